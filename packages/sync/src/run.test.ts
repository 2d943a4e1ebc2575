import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openRuntime, type Runtime } from "@codereach/runtime/runtime";
import { readSettings } from "@codereach/settings";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Github, startGithub, TOKEN } from "../../../test/support/github.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../test/support/projects.js";
import { parseSyncFile, readSyncFile } from "./file.js";
import { runSync, type SyncOptions, type SyncReport } from "./run.js";
import { operationsOf, startSchedule } from "./schedule.js";

const FILES = { "notes.txt": "one\n" };

let github: Github;
let runtime: Runtime;
let last: SyncReport;

function open(home: string): Promise<Runtime> {
  const env = { CODEREACH_GITHUB_URL: github.url, CODEREACH_GITHUB_TOKEN: TOKEN };
  return openRuntime(readSettings({ home }, env), { lifetime: "command" });
}

beforeEach(async () => {
  github = await startGithub();
  runtime = await open(scratch());
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await runtime.close();
});

async function sync(entries: string[], options: Partial<SyncOptions> = {}) {
  const file = parseSyncFile(`repositories:\n${entries.map((entry) => `  - ${entry}\n`).join("")}`, "sync.yaml");
  last = await runSync(file, operationsOf(runtime), { forges: runtime.settings, ...options });
  return Object.fromEntries(last.repositories.map(({ name, outcome }) => [name, outcome]));
}

const withoutToken = () => ({ ...runtime.settings, githubToken: null });
const held = async () => (await runtime.store.repositories()).map(({ name }) => name);

test("a sync adds, updates and carries on past failures, and a dry run changes nothing", async () => {
  const api = github.add("api", FILES);
  github.list("gone");
  const blank = scratch();
  git(blank, "init", "-q");
  github.serve("blank", blank);
  github.list("blank", { size: 0 });
  const entries = [join(scratch(), "missing"), "github: acme", newRepo(FILES, "tools")];

  expect(await sync(entries, { dryRun: true })).toMatchObject({ api: "ADDED", tools: "ADDED" });
  expect(await held()).toEqual([]);
  const rest = { blank: "EMPTY", gone: "FAILED", missing: "FAILED" };
  expect(await sync(entries)).toEqual({ api: "ADDED", tools: "ADDED", ...rest });
  const head = commit(api, { "notes.txt": "two\n" });
  expect(await sync(entries)).toEqual({ api: "UPDATED", tools: "UNCHANGED", ...rest });
  expect(last.repositories[0]).toMatchObject({ name: "api", commit: head, line: 3 });
  expect(await held()).toEqual(["api", "tools"]);
});

test("only a prune removes, and never on the strength of a doubtful listing", async () => {
  for (const name of ["api", "old"]) github.add(name, FILES);
  github.add("vault", FILES, { private: true });
  await sync(["github: acme"]);
  const narrowed = ["{ github: acme, exclude: old }"];

  expect(await sync(narrowed)).toMatchObject({ old: "UNLISTED" });
  expect(await sync(narrowed, { prune: true, dryRun: true })).toMatchObject({ api: "UNCHECKED", old: "REMOVED" });
  for (const intercept of [
    (url) => (url.search === "?page=2" ? { status: 403 } : undefined),
    () => ({ status: 200, body: "[]" }),
  ]) {
    github.intercept = intercept;
    expect(await sync(narrowed, { prune: true })).toEqual({ api: "UNLISTED", old: "UNLISTED", vault: "UNLISTED" });
    expect(last.listingFailures).toMatchObject([{ line: 2, code: "BAD_SOURCE" }]);
  }
  expect(await held()).toEqual(["api", "old", "vault"]);

  github.intercept = (url) => (url.pathname.startsWith("/acme/api.git") ? { status: 404 } : undefined);
  expect(await sync(narrowed, { prune: true, forges: withoutToken() })).toEqual({
    api: "FAILED",
    old: "REMOVED",
    vault: "UNLISTED",
  });
  expect(last.repositories[2].keptBecause).toMatch(/without a token/);
  expect(await held()).toEqual(["api", "vault"]);
});

test("a source keeps its name, and a name changes hands only in a prune", async () => {
  git(github.add("api", FILES), "branch", "next");
  const url = github.cloneUrl("api");
  expect(
    await sync(["github: acme", `{ url: "${url}", name: core }`, `{ url: "${url}", name: next, branch: next }`]),
  ).toEqual({ core: "ADDED", next: "ADDED" });
  expect(await sync([url.replace(/\.git$/, "")], { prune: true })).toEqual({ core: "UNCHANGED", next: "REMOVED" });

  const namesake = newRepo(FILES, "core");
  expect(await sync([namesake, url], { prune: true })).toEqual({ core: "UNCHANGED" });
  expect(last.listingFailures).toMatchObject([{ line: 2, code: "NAME_TAKEN" }]);
  expect(await sync([namesake])).toEqual({ core: "FAILED" });
  expect(await sync([namesake, "{ github: acme, prefix: acme/ }"], { prune: true })).toEqual({
    "acme/api": "ADDED",
    core: "ADDED",
  });
  expect((await runtime.store.repositories(["core"]))[0].source).toMatchObject({ worktree: namesake });
});

test("a prune keeps a repository whose successor is missing or fails, or that may be private", async () => {
  github.add("api", FILES);
  github.add("vault", FILES, { private: true });
  await sync(["github: acme", newRepo(FILES, "tools")]);
  github.intercept = (url) => (url.pathname.startsWith("/acme/api.git") ? { status: 404 } : undefined);
  const entries = ["{ github: acme, prefix: acme/ }", join(scratch(), "tools"), newRepo(FILES, "vault")];

  expect(await sync(entries, { prune: true, forges: withoutToken() })).toEqual({
    "acme/api": "FAILED",
    api: "UNLISTED",
    tools: "FAILED",
    vault: "FAILED",
  });
  expect(last.repositories[1].keptBecause).toMatch(/another name/);
  expect(last.repositories[3].error?.message).toMatch(/without a token/);
  expect(await held()).toEqual(["api", "tools", "vault"]);
});

test("a private repository is fetched, and the token is in no file, argument, report or other host", async () => {
  const user = scratch();
  writeFiles(user, { config: `[credential]\nhelper = store --file ${user}/stored\n` });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(user, "config"));
  const other = await startGithub();
  other.add("theirs", FILES, { private: true });
  github.add("vault", FILES, { private: true });
  github.list("moved");
  let commands = "";
  github.intercept = (url, { headers }) => {
    if (headers.authorization?.startsWith("Basic")) commands += execFileSync("ps", ["-ww", "-eo", "args"]);
    if (!url.pathname.startsWith("/acme/moved.git")) return undefined;
    if (!headers.authorization) return { status: 401, headers: { "www-authenticate": "Basic" } };
    return { status: 301, headers: { location: `${other.cloneUrl("theirs")}/info/refs${url.search}` } };
  };

  expect(await sync(["github: acme", other.cloneUrl("theirs")])).toEqual({
    moved: "FAILED",
    theirs: "FAILED",
    vault: "ADDED",
  });
  expect(other.requests.length).toBeGreaterThan(1);
  expect(other.requests.filter(({ authorization }) => authorization)).toEqual([]);
  expect(commands).toContain(github.cloneUrl("vault"));
  expect(existsSync(join(user, "stored"))).toBe(false);
  const files = readdirSync(runtime.settings.home, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const texts = [
    commands,
    JSON.stringify(last),
    ...files.map((it) => readFileSync(join(it.parentPath, it.name), "latin1")),
  ];
  expect(texts.some((text) => text.includes(TOKEN) || text.includes(btoa(`x-access-token:${TOKEN}`)))).toBe(false);
});

test("of several schedules one syncs, again when the file changes or its time has come, and none prunes", async () => {
  github.add("api", FILES);
  await sync([newRepo(FILES, "unlisted")]);
  const folder = scratch();
  const second = await open(runtime.settings.home);
  const said: string[] = [];
  const note = (fields, message = fields) => void said.push(message);
  const finished = () => said.filter((message) => message === "sync finished").length;
  async function runBoth(every: string, until: () => boolean): Promise<void> {
    writeFiles(folder, { "sync.yaml": `every: ${every}\nrepositories: [{ github: acme }]` });
    const file = await readSyncFile(join(folder, "sync.yaml"));
    const schedules = [runtime, second].map((it) => startSchedule(file, it, { info: note, warn: note }));
    await vi.waitUntil(until, { timeout: 60_000 });
    await Promise.all(schedules.map((schedule) => schedule.stop()));
  }

  await runBoth("1h", () => finished() === 1);
  await runBoth("1h", () => true);
  expect(said).toEqual(["sync started", "sync finished"]);
  await runBoth("1s", () => finished() >= 3);
  expect(said.slice(0, 6)).toEqual(Array(3).fill(["sync started", "sync finished"]).flat());
  expect(await held()).toEqual(["api", "unlisted"]);
  await second.close();
});

test("a list that is changed and then put back is synced at once", async () => {
  const folder = scratch();
  const [first, second] = ["first", "second"].map((name) => newRepo(FILES, name));
  const write = (entry: string) => writeFiles(folder, { "sync.yaml": `repositories: [${entry}]` });
  let finished = 0;
  const note = (_, message?) => void (message === "sync finished" && finished++);
  write(first);
  let file = await readSyncFile(join(folder, "sync.yaml"));
  for (const [round, entry] of [first, second, first].entries()) {
    write(entry);
    // It starts from the list before, as one that was running would.
    const schedule = startSchedule(file, runtime, { info: note, warn: note });
    await vi.waitUntil(() => finished > round, { timeout: 30_000 });
    await schedule.stop();
    file = await readSyncFile(file.path);
  }
  expect(finished).toBe(3);
});
