import { renameSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Gateway, Product, until } from "../support/product.js";
import { commit, git, newRepo, scratch, writeFiles } from "../support/projects.js";

const READ = `query ($repo: String, $path: String!, $rev: String) {
  read(repo: $repo, path: $path, rev: $rev) { slices { text } describes { repo commit dirty } caveats { code message } }
}`;

const textOf = ({ read }) => read.slices[0].text;

describe("a running gateway", () => {
  const product = new Product({ CODEREACH_FRESH_WAIT_SECONDS: "600" });
  let gateway: Gateway;
  const read = (repo, path, rev?) => gateway.query(READ, { repo, path, rev });

  async function index(source) {
    const { indexRepository } = await gateway.query(
      `mutation ($source: String) { indexRepository(source: $source) { id } }`,
      { source },
    );
    await until(
      async () => (await gateway.query(`{ job(id: "${indexRepository.id}") { state } }`)).job.state === "DONE",
    );
  }

  beforeAll(async () => {
    gateway = await product.serve();
  });

  test("answers with the new source straight after an edit, a new file, a deletion and a branch switch", async () => {
    const app = newRepo({ "a.ts": "export const a = 1;\n" });
    const main = git(app, "rev-parse", "HEAD");
    await index(app);

    for (const value of [2, 3]) {
      writeFiles(app, { "a.ts": `export const a = ${value};\n` });
      const answer = await read("app", "a.ts");
      expect(textOf(answer)).toBe(`export const a = ${value};\n`);
      expect(answer.read).toMatchObject({ describes: [{ commit: main, dirty: true }], caveats: [] });
    }

    writeFiles(app, { "a.ts": null, "b.ts": "\nexport const a = 4;\n" });
    const { symbol } = await gateway.query(`{ symbol(target: "a", repo: "app") { target { path startLine } } }`);
    expect(symbol.target).toEqual({ path: "b.ts", startLine: 2 });
    await expect(read("app", "a.ts")).rejects.toMatchObject({ code: "UNKNOWN_PATH" });

    git(app, "switch", "-qc", "topic");
    const topic = commit(app);
    expect((await read("app", "b.ts")).read.describes).toEqual([{ repo: "app", commit: topic, dirty: false }]);
    git(app, "switch", "-q", "main");
    expect(textOf(await read("app", "a.ts"))).toBe("export const a = 1;\n");
    expect(textOf(await read("app", "b.ts", "topic"))).toBe("\nexport const a = 4;\n");
  });

  test("a commit in a library shows at once in an answer about its dependent", async () => {
    const lib = newRepo({ "package.json": '{ "name": "lib", "main": "lib.ts" }', "lib.ts": "export {};\n" }, "lib");
    const user = {
      "package.json": '{ "dependencies": { "lib": "*" } }',
      "use.ts": 'import { wave } from "lib";\nwave();\n',
    };
    await index(lib);
    await index(newRepo(user, "user"));
    commit(lib, { "lib.ts": "export function wave() {}\n" });
    const { export: calls } = await gateway.query(`{ export(kind: CALLS, repo: "user") { text } }`);
    expect(JSON.parse(calls.text)).toMatchObject({ file: "use.ts", toRepo: "lib", toFile: "lib.ts" });
  });

  test("a folder that has vanished gives a caveat, and breaks no query", async () => {
    const gone = writeFiles(join(scratch(), "gone"), { "note.txt": "kept\n" });
    await index(gone);
    await index(newRepo({ "note.txt": "here\n" }, "stays"));
    renameSync(gone, `${gone}-moved`);

    const answer = await read("gone", "note.txt");
    expect([textOf(answer), answer.read.caveats[0].code]).toEqual(["kept\n", "SOURCE_UNREACHABLE"]);
    expect(textOf(await read("stays", "note.txt"))).toBe("here\n");

    const { status, stdout } = await product.run(["doctor", "--repo", "gone"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("codereach remove gone")]);
    await product.cli(["remove", "gone"]);
    await expect(read("gone", "note.txt")).rejects.toMatchObject({ code: "UNKNOWN_REPOSITORY" });
  });
});

test("an update that is too late gives the last generation with its stale files, and goes on", async () => {
  const product = new Product({ CODEREACH_FRESH_WAIT_SECONDS: "0" });
  const app = newRepo({ "a.txt": "old\n", "b.txt": "same\n" });
  const [gateway] = await Promise.all([product.serve(), product.cli(["index", app])]);
  writeFiles(app, { "a.txt": "new\n" });
  const read = () => gateway.query(READ, { repo: "app", path: "a.txt" });

  const stale = await read();
  expect(textOf(stale)).toBe("old\n");
  expect(stale.read.caveats).toEqual([{ code: "STALE", message: expect.stringMatching(/ a\.txt\./) }]);
  await until(async () => textOf(await read()) === "new\n");
});

test("processes in several worktrees share one data folder and one index, made on first use", async () => {
  const product = new Product();
  const app = newRepo({ "docs/a.txt": "committed\n", "logo.bin": new Uint8Array([0, 1, 0, 0]) });
  const others = ["one", "two"].map((name) => {
    const worktree = join(scratch(), name);
    git(app, "worktree", "add", "-q", worktree);
    return writeFiles(worktree, { "docs/a.txt": `${name}\n` });
  });

  const read = async (folder) => textOf(await product.json(["read", "a.txt"], { cwd: join(folder, "docs") }));
  expect(await Promise.all([app, ...others].map(read))).toEqual(["committed\n", "one\n", "two\n"]);

  for (const folder of [app, ...others]) writeFiles(folder, { "new.txt": "new\n" });
  const status = await product.cli(["status"]);
  expect(status.match(/^\S+/gm)).toEqual(["app"]);
  expect(status).toMatch(/stale.*Changed: .*new\.txt.*binary: 1\n +logo\.bin/s);
  expect(await product.cli(["index", app])).toMatch(/^Indexed app at \w+ with uncommitted edits/);
  expect(await product.cli(["status"])).toMatch(/^app +fresh/);
});

test("a command that gives up on an update says what finishes it", async () => {
  const product = new Product({ CODEREACH_FRESH_WAIT_SECONDS: "0" });
  const cwd = newRepo({ "a.txt": "old\n" });
  await product.cli(["index", cwd]);
  writeFiles(cwd, { "a.txt": "new\n" });
  const stale = await product.json(["read", "a.txt"], { cwd });
  expect(textOf(stale)).toBe("old\n");
  expect(JSON.stringify(stale.read.caveats)).toMatch(/ a\.txt\..*`codereach index`/);
  await product.cli(["index", cwd]);
  expect(textOf(await product.json(["read", "a.txt"], { cwd }))).toBe("new\n");
});

test("a plain folder keeps its name when it becomes a repository", async () => {
  const product = new Product();
  const cwd = writeFiles(scratch(), { "a.txt": "plain\n" });
  await product.cli(["index", cwd, "--name", "notes"]);
  git(cwd, "init", "-q");
  commit(cwd, { "a.txt": "committed\n" });
  expect(textOf(await product.json(["read", "a.txt", "--rev", "HEAD"], { cwd }))).toBe("committed\n");
  expect((await product.cli(["status"])).match(/^\S+/gm)).toEqual(["notes"]);
});
