import { join } from "node:path";
import { openStore } from "@codereach/runtime/stores";
import { readSettings } from "@codereach/settings";
import { expect, test, vi } from "vitest";
import { startGithub } from "../support/github.js";
import { type Gateway, type Process, Product } from "../support/product.js";
import { commit, git, newRepo, scratch, writeFiles } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

// Each has its own data folder, as on three machines. The gateway has no git.
const servers = sharedServers();
const gatewayHost = new Product({ ...servers, PATH: scratch() });
const workerHost = new Product(servers);
const laptop = new Product();

const origin = newRepo({
  "package.json": JSON.stringify({ name: "lib", main: "index.ts" }),
  "index.ts": "export function greet() {}\n",
  "note.txt": "first\n",
});
const host = await startGithub();
host.serve("lib", origin);
const url = host.cloneUrl("lib");

let gateway: Gateway;
let worker: Process;

const note = async (rev?) =>
  (
    await gateway.query(`query ($rev: String) { read(repo: "lib", path: "note.txt", rev: $rev) { slices { text } } }`, {
      rev,
    })
  ).read.slices[0].text;

test("index says that it waits for a worker, and returns once one has published", async () => {
  gateway = await gatewayHost.serve();
  laptop.env.CODEREACH_SERVER = gateway.url;
  const indexing = laptop.start(["index", url, "--name", "lib"]);
  await indexing.says(/Waiting for a worker/);
  await expect(note()).rejects.toMatchObject({ code: "NOT_INDEXED" });

  worker = await workerHost.worker(["--port", "0"]);
  expect(await indexing.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Indexed lib") });
  expect(await note()).toBe("first\n");
});

test("a gateway without git answers for the tracked commit, and for any revision through a job", async () => {
  git(origin, "switch", "-qc", "topic");
  commit(origin, { "note.txt": "topic\n" });
  git(origin, "switch", "-q", "main");
  expect([await note("topic"), await note()]).toEqual(["topic\n", "first\n"]);
  await expect(note("no-such-branch")).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
});

test("a clone's unpushed commits and edits travel as a patch, and nobody else sees them", async () => {
  const clone = join(scratch(), "clone");
  // The git server runs in this process, and could not answer a clone that blocks it.
  git(origin, "clone", "-q", origin, clone);
  git(clone, "remote", "set-url", "origin", url);
  commit(clone, { "note.txt": "unpushed\n" });
  writeFiles(clone, { "draft.txt": "untracked\n" });
  const { grep } = await laptop.json(["grep", "un", "*.txt"], { cwd: clone });
  expect(grep.hits.nodes.map(({ text }) => text)).toEqual(["untracked", "unpushed"]);
  expect(grep.describes).toEqual([{ repo: "lib", commit: git(origin, "rev-parse", "HEAD"), dirty: true }]);
  expect(await note()).toBe("first\n");
});

test("a source question has a worker make a preview, and linking follows it", async () => {
  const large = newRepo({ "a.py": `def leaf(): pass\ndef root(): leaf()\n"""${"Filler.\n".repeat(70_000)}"""\n` });
  // As after a crash, the repository is registered and has neither an index nor a job.
  const store = await openStore(readSettings({ home: scratch() }, servers));
  await store.register("large", { kind: "folder", location: large }).finally(() => store.close());
  const callers = () => gateway.query(`{ callers(repo: "large", target: "leaf") { uses { totalCount } } }`);
  await expect(callers()).rejects.toMatchObject({ code: "NOT_INDEXED" });

  const { symbol } = await gateway.query(
    `{ symbol(repo: "large", target: "root") { target { id } caveats { code message } } }`,
  );
  expect(symbol).toEqual({
    target: { id: "large:a.py#root" },
    caveats: [{ code: "NOT_LINKED", message: expect.stringContaining("Linking is under way") }],
  });
  expect(await vi.waitFor(callers, { timeout: 120_000, interval: 200 })).toEqual({
    callers: { uses: { totalCount: 1 } },
  });
  await laptop.cli(["remove", "large"]);
});

test("index and remove return only when dependents are relinked", async () => {
  const app = newRepo({
    "package.json": JSON.stringify({ name: "app", dependencies: { lib: "*" } }),
    "main.ts": 'import { wave } from "lib";\nwave();\n',
  });
  const calls = async () => (await gateway.query(`{ export(kind: CALLS, repo: "app") { text } }`)).export.text;
  await laptop.cli(["index", app]);
  expect(await calls()).toBe("");

  commit(origin, { "index.ts": "export function wave() {}\n" });
  await laptop.cli(["index", "--repo", "lib"]);
  expect(JSON.parse(await calls())).toMatchObject({ file: "main.ts", line: 2, toRepo: "lib", toFile: "index.ts" });

  await gateway.query(`mutation { removeRepository(name: "lib") }`);
  expect(await calls()).toBe("");
  expect((await laptop.json(["index", app])).indexRepository.summary.changed).toBe(false);
});

test("a lasting fault fails with its cause, shows in status, and the last graph still answers", async () => {
  await laptop.cli(["index", url, "--name", "lib"]);
  const failed = await laptop.run(["index", "--repo", "lib", "--branch", "missing"]);
  expect([failed.status > 1, failed.stderr]).toEqual([true, expect.stringContaining("missing")]);
  expect(await note()).toBe("first\n");
  const { repositories } = await gateway.query(`{ repositories(repo: "lib") { nodes { error { message } } } }`);
  expect(repositories.nodes[0].error.message).toContain("missing");
});

test("a worker is ready, counts its jobs, logs no secret and stops cleanly", async () => {
  const { url: address } = worker.logs.find(({ msg }) => msg === "worker started");
  expect((await fetch(`${address}/readyz`)).status).toBe(200);
  expect(await (await fetch(`${address}/metrics`)).text()).toMatch(/_count\{kind="pin",outcome="done"\} \d/);

  const secrets = [servers.CODEREACH_NEO4J_PASSWORD, new URL(servers.CODEREACH_REDIS_URL).password];
  for (const { status, stderr } of await Promise.all([worker.stop(), gateway.process.stop()])) {
    expect(status).toBe(0);
    for (const secret of secrets) expect(stderr).not.toContain(secret);
  }
  const { status, stdout } = await workerHost.run(["doctor", "--repo", "app"]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/ok +store: Neo4j.*fault +workers: None.*ok +repository app/s),
  ]);
});
