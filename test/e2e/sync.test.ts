import { createHmac } from "node:crypto";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { type Github, startGithub, TOKEN } from "../support/github.js";
import { type Gateway, Product, until } from "../support/product.js";
import { commit, git, scratch, writeFiles } from "../support/projects.js";

const SECRET = "webhook secret é";
const FILES = { "notes.txt": "one\n" };

let github: Github;
let api: string;
let settings: Record<string, string>;
let gateway: Gateway;

const fileOf = (text: string) => join(writeFiles(scratch(), { "codereach.yaml": text }), "codereach.yaml");
const commitOf = async (repo: string) =>
  (await gateway.query(`{ repositories(repo: "${repo}") { nodes { commit } } }`)).repositories.nodes[0].commit;

beforeAll(async () => {
  github = await startGithub();
  api = github.add("api", FILES, { private: true });
  github.add("web", FILES);
  settings = { CODEREACH_GITHUB_URL: github.url, CODEREACH_GITHUB_TOKEN: TOKEN };
  gateway = await new Product({
    ...settings,
    CODEREACH_GITHUB_WEBHOOK_SECRET: SECRET,
    CODEREACH_MAX_BODY_BYTES: "4096",
    CODEREACH_SYNC_FILE: fileOf("repositories: [{ github: acme }]"),
  }).serve();
  await gateway.process.says(/"added":2.*sync finished/);
});

test("the command shows progress, names what failed, and ends with 3", async () => {
  const file = fileOf(`repositories:\n  - ${github.cloneUrl("typo")}\n  - github: acme\n  - github: nobody\n`);
  const { status, stdout, stderr } = await new Product(settings).run(["sync"], { cwd: join(file, "..") });
  expect(stderr).toMatch(/\[\d\/3\] added +api at [0-9a-f]{7}\n/);
  expect(stdout.trimEnd().split("\n")).toEqual([
    expect.stringContaining(`failed ${file}:4: The organisation nobody cannot be listed`),
    expect.stringMatching(/^failed typo: .*cannot be fetched/),
    "Synced: 2 added, 1 failed, 1 listing failure",
  ]);
  expect(status).toBe(3);
});

test("a mistake in the file keeps a gateway from starting", async () => {
  const file = fileOf("repositories:\n  - folder: a\n    nme: b\n");
  const { status, stderr } = await new Product({ CODEREACH_SYNC_FILE: file }).run(["serve", "--port", "0"]);
  expect([status, stderr]).toEqual([2, `error: ${file}:3: \`nme\` is unknown. Did you mean \`name\`?\n`]);
});

test("with --server, the gateway's index is synced and pruned", async () => {
  const file = fileOf("repositories: [{ github: acme, exclude: web }]");
  expect(await new Product(settings).json(["sync", file, "--prune", "--server", gateway.url])).toMatchObject({
    dryRun: false,
    repositories: [
      { name: "api", outcome: "UNCHANGED", commit: git(api, "rev-parse", "HEAD") },
      { name: "web", outcome: "REMOVED" },
    ],
    listingFailures: [],
  });
  await expect(commitOf("web")).rejects.toMatchObject({ code: "UNKNOWN_REPOSITORY" });
});

const signatureOf = (body: string, secret = SECRET) =>
  `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;

const pushOf = (more = {}, name = "api") =>
  JSON.stringify(
    { ref: "refs/heads/main", repository: { clone_url: github.cloneUrl(name), default_branch: "main" }, ...more },
    null,
    3,
  );

async function deliver(body: string, headers = {}, init = {}): Promise<number> {
  const response = await fetch(`${gateway.url}/webhooks/github`, {
    method: "POST",
    body,
    headers: {
      "x-github-event": "push",
      "x-github-delivery": "1",
      "x-hub-signature-256": signatureOf(body),
      ...headers,
    },
    ...init,
  });
  return response.status;
}

const jobsDone = () => gateway.process.logs.filter(({ msg, kind }) => msg === "job done" && kind === "sync").length;

test("only a signed push to the tracked branch of an indexed repository is acted on", async () => {
  const push = pushOf();
  const large = pushOf({ padding: "x".repeat(5000) });
  const statuses = {
    unsigned: await deliver(push, { "x-hub-signature-256": "" }),
    otherSecret: await deliver(push, { "x-hub-signature-256": signatureOf(push, "other") }),
    respaced: await deliver(JSON.stringify(JSON.parse(push)), { "x-hub-signature-256": signatureOf(push) }),
    large: await deliver(large),
    streamed: await deliver(large, {}, { body: new Blob([large]).stream(), duplex: "half" }),
    damaged: await deliver("{"),
    ping: await deliver("{}", { "x-github-event": "ping" }),
    branch: await deliver(pushOf({ ref: "refs/heads/topic" })),
    tag: await deliver(pushOf({ ref: "refs/tags/main" })),
    deleted: await deliver(pushOf({ deleted: true })),
    stranger: await deliver(pushOf({}, "stranger")),
  };
  expect(Object.values(statuses)).toEqual([401, 401, 401, 413, 413, 400, 200, 200, 200, 200, 200]);
  expect(gateway.process.logs.flatMap(({ jobIds }) => jobIds ?? [])).toEqual([]);
});

test("a push updates the index, and the same push again changes nothing", async () => {
  const head = commit(api, { "notes.txt": "two\n" });
  const state = () => gateway.query("{ repositories { nodes { name commit indexedAt } } }");
  const before = jobsDone();
  expect(await deliver(pushOf())).toBe(202);
  await until(() => jobsDone() === before + 1);
  expect(await commitOf("api")).toBe(head);

  const once = await state();
  const form = new URLSearchParams({ payload: pushOf() }).toString();
  expect(await deliver(form, { "content-type": "application/x-www-form-urlencoded" })).toBe(202);
  await until(() => jobsDone() === before + 2);
  expect(await state()).toEqual(once);
  expect(gateway.process.stderr).not.toMatch(new RegExp(`${TOKEN}|${SECRET}|\\[hidden\\]`));
});
