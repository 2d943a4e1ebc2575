import { once } from "node:events";
import { existsSync, readdirSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { filesOf, indexProject, install } from "../../../../test/support/indexed.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { folderFor } from "../home.js";
import { checkFreshness } from "../index.js";

afterEach(() => vi.unstubAllEnvs());

function mirrorIn(home: string) {
  const folder = folderFor(home, "mirrors", "app");
  return join(folder, readdirSync(folder)[0]);
}

async function mirrored() {
  const origin = newRepo({ "a.md": "1" });
  const app = await indexProject(pathToFileURL(origin).href);
  return { ...app, origin, mirror: mirrorIn(app.settings.home) };
}

test("a URL follows its default branch through pushes, rewrites and a change of default", async () => {
  const { origin, indexer, at, mirror, store } = await mirrored();
  expect((await indexer.sync("app")).changed).toBe(false);
  commit(origin, { "a.md": "2" });
  expect(await filesOf(await at())).toEqual({ "a.md": "1" });
  expect((await at("main")).pin("app").overlay).toBeNull();
  expect(await filesOf(await at())).toEqual({ "a.md": "2" });

  git(origin, "reset", "-q", "--hard", "HEAD~1");
  git(origin, "branch", "-m", "main/next");
  commit(origin, { "a.md": "3" });
  await indexer.sync("app");
  expect(await filesOf(await at())).toEqual({ "a.md": "3" });
  expect(await indexer.history("app", { kind: "defaultBranch" })).toEqual({ rev: "main/next" });
  await expect(at("main")).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });

  await indexer.remove("app");
  expect([existsSync(mirror), await store.repositories()]).toEqual([false, []]);
});

test("branches, tags and pull requests are fetched when asked for", async () => {
  const { origin, at } = await mirrored();
  git(origin, "checkout", "-q", "--detach");
  git(origin, "branch", "side", commit(origin, { "a.md": "side" }));
  git(origin, "tag", "v2", commit(origin, { "a.md": "tag" }));
  git(origin, "update-ref", "refs/pull/1/head", commit(origin, { "a.md": "first" }));
  const fork = commit(origin, { "a.md": "fork" });
  git(origin, "update-ref", "refs/pull/2/head", fork);
  git(origin, "checkout", "-q", "main");
  const text = async (rev: string) => (await filesOf(await at(rev)))["a.md"];
  for (const [rev, expected] of Object.entries({
    side: "side",
    "origin/side": "side",
    "v2^": "side",
    v2: "tag",
    "#1": "first",
    [fork]: "fork",
    HEAD: "1",
  })) {
    expect(await text(rev), rev).toBe(expected);
  }
  git(origin, "update-ref", "refs/pull/1/head", fork);
  expect(await text("refs/pull/1/head")).toBe("fork");
  for (const rev of ["#3", "1".repeat(40)]) await expect(at(rev)).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
});

test("a gateway with no mirror finds the overlay of a commit, and a new worker needs no fetch to do nothing", async () => {
  const app = await mirrored();
  const old = app.summary.generation.commit!;
  commit(app.origin, { "a.md": "2" });
  await app.indexer.sync("app");
  const { overlay } = (await app.at(old)).pin("app");
  const other = install({}, app.store);
  expect(await checkFreshness(other, "app", { kind: "commit", rev: old })).toMatchObject({ pin: { overlay } });
  expect(await checkFreshness(other, "app", { kind: "commit", rev: "main" })).toMatchObject({ fresh: false });
  expect((await other.indexer.sync("app")).changed).toBe(false);
  expect(readdirSync(mirrorIn(other.settings.home))).toEqual([]);
});

test("a lock that a killed fetch left does not block the mirror", async () => {
  const { origin, indexer, mirror } = await mirrored();
  writeFiles(mirror, { "refs/heads/main.lock": "" });
  const head = commit(origin, { "a.md": "2" });
  expect((await indexer.sync("app")).generation.commit).toBe(head);
});

test("a remote that is empty, lacks the branch or has gone is named, and the last graph stays", async () => {
  const { origin, indexer, store, at, add } = await mirrored();
  const empty = scratch();
  git(empty, "init", "-q", "--bare");
  await expect(add(pathToFileURL(empty).href, "empty")).rejects.toThrow(/is empty/);
  await store.register("side", { kind: "url", location: pathToFileURL(origin).href, branch: "side" });
  await expect(indexer.sync("side")).rejects.toThrow(/has no branch "side"/);
  renameSync(origin, join(scratch(), "moved"));
  await expect(indexer.sync("app")).rejects.toMatchObject({ code: "BAD_SOURCE" });
  expect(await filesOf(await at())).toEqual({ "a.md": "1" });
});

test("a refusal is lasting and an outage is passing, and neither shows a token from git's settings", async () => {
  let status = 403;
  const server = createServer((_, response) => response.writeHead(status).end());
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  vi.stubEnv("no_proxy", "127.0.0.1");
  vi.stubEnv("GIT_CONFIG_COUNT", "1");
  vi.stubEnv("GIT_CONFIG_KEY_0", `url.http://user:hunter2@${host}/.insteadOf`);
  vi.stubEnv("GIT_CONFIG_VALUE_0", `http://${host}/`);
  const failure = () =>
    install()
      .add(`http://${host}/app.git`)
      .catch((error) => error);
  try {
    const refusal = await failure();
    status = 503;
    const outage = await failure();
    expect([refusal.code, outage.code]).toEqual(["BAD_SOURCE", "UNAVAILABLE"]);
    expect(refusal.message).toContain("credential helper");
    expect(refusal.message + outage.message).not.toContain("hunter2");
  } finally {
    server.close();
  }
});

test.each(["git", "ssh", "http"])("a host that says nothing over %s is given up on, and hung up on", async (scheme) => {
  const host = createTcpServer((socket) => socket.on("error", () => {}).resume());
  await once(host.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("no_proxy", "127.0.0.1");
  vi.stubEnv("GIT_SSH_COMMAND", "ssh -F none");
  const url = `${scheme}://127.0.0.1:${(host.address() as AddressInfo).port}/app.git`;
  await expect(install({ gitStallSeconds: 0.5 }).add(url)).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringContaining("sent nothing for 0.5 s"),
  });
  // A server closes only when its connections have.
  await once(host.close(), "close");
});

test("mirrors work where git must be told of each bare repository, and a user's own is refused with the way round", async () => {
  const bare = join(scratch(), "bare.git");
  git(scratch(), "clone", "-q", "--bare", newRepo({ "a.md": "1" }), bare);
  vi.stubEnv(
    "GIT_CONFIG_GLOBAL",
    join(writeFiles(scratch(), { config: "[safe]\nbareRepository = explicit\n" }), "config"),
  );
  const app = await indexProject(pathToFileURL(bare).href);
  expect(await filesOf(await app.at("main"))).toEqual({ "a.md": "1" });
  await expect(install().add(bare)).rejects.toThrow(`Index it as ${pathToFileURL(bare)}`);
});
