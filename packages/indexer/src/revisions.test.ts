import { readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { filesOf, indexProject, install } from "../../../test/support/indexed.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../test/support/projects.js";
import { StatCache } from "./files/stat-cache.js";
import { checkFreshness } from "./index.js";

const WORKTREE = { kind: "worktree" } as const;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const later = (seconds: number) => {
  const now = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => now() + seconds * 1000);
};

test("a query straight after an edit sees it, and nobody else does", async () => {
  const app = await indexProject({ "a.md": "one", "b.md": "two" });
  expect(await checkFreshness(app, "app", WORKTREE)).toMatchObject({ fresh: true, pin: { overlay: null } });

  writeFiles(app.folder, { "a.md": "ONE", "b.md": null, "c.md": "new" });
  expect(await checkFreshness(app, "app", WORKTREE)).toEqual({ fresh: false, stalePaths: ["a.md", "b.md", "c.md"] });
  const edited = await app.at();
  const { generation, overlay, dirty, snapshot } = edited.pin("app");
  expect(await filesOf(edited)).toEqual({ "a.md": "ONE", "c.md": "new" });
  expect([dirty, snapshot.commit]).toEqual([true, app.summary.generation.commit]);
  expect(await checkFreshness(app, "app", WORKTREE)).toEqual({
    fresh: true,
    pin: { repo: "app", generation, overlay },
  });
  expect(await filesOf(await app.at({ kind: "indexed" }))).toEqual({ "a.md": "one", "b.md": "two" });
  expect((await app.indexer.sync("app")).changed).toBe(false);

  writeFiles(app.folder, { "a.md": "one", "b.md": "two", "c.md": null });
  expect((await app.at()).pin("app")).toMatchObject({ overlay: null, dirty: false });
});

test("an edit that keeps a file's size and modification time is noticed", async () => {
  const app = await indexProject({ "a.md": "one" });
  const file = join(app.folder, "a.md");
  utimesSync(file, 1e9, 1e9);
  later(60);
  await app.at();
  expect(readdirSync(join(app.settings.home, "stat-cache"))).toHaveLength(1);
  const { ctimeMs } = statSync(file);
  while (statSync(file).ctimeMs === ctimeMs) writeFiles(app.folder, { "a.md": "two" });
  utimesSync(file, 1e9, 1e9);
  expect(await filesOf(await app.at())).toEqual({ "a.md": "two" });
});

test("a file is remembered only once it could no longer change within the same tick", () => {
  const folder = writeFiles(scratch(), { a: "a" });
  const stats = statSync(join(folder, "a"));
  const remembered = (age: number) => {
    vi.spyOn(Date, "now").mockReturnValue(stats.ctimeMs + age);
    const cache = new StatCache(join(folder, "cache/file"));
    cache.set("a", stats, "blob");
    cache.save();
    return new StatCache(join(folder, "cache/file")).get("a", stats);
  };
  expect([remembered(100), remembered(10_000)]).toEqual([undefined, "blob"]);
});

test("a file saved again while it is indexed is not stored under the earlier state's id", async () => {
  const app = await indexProject({ "a.md": "one" });
  writeFiles(app.folder, { "a.md": "two" });
  await app.indexer.pin("app", WORKTREE, () => writeFiles(app.folder, { "a.md": "three" }));
  expect((await checkFreshness(app, "app", WORKTREE)).fresh).toBe(true);
  writeFiles(app.folder, { "a.md": "two" });
  expect(await filesOf(await app.at())).toEqual({ "a.md": "two" });
});

test("a commit or a branch switch publishes a generation, as does an edit in a plain folder", async () => {
  const app = await indexProject({ "a.md": "main" });
  git(app.folder, "checkout", "-q", "-b", "side");
  const side = commit(app.folder, { "a.md": "side" });
  expect((await app.at()).pin("app")).toMatchObject({ overlay: null, snapshot: { commit: side } });
  git(app.folder, "checkout", "-q", "main");
  expect(await checkFreshness(app, "app", WORKTREE)).toEqual({ fresh: false, stalePaths: ["a.md"] });
  expect(await filesOf(await app.at())).toEqual({ "a.md": "main" });

  const plain = await indexProject(writeFiles(scratch(), { "a.md": "one" }), { name: "plain" });
  writeFiles(plain.folder, { "a.md": "two" });
  await plain.at();
  expect(await filesOf(await plain.at({ kind: "indexed" }))).toEqual({ "a.md": "two" });
  await expect(plain.at("main")).rejects.toThrow(/plain folder/);
  rmSync(plain.folder, { recursive: true });
  await expect(plain.at()).rejects.toThrow(/no longer exists/);
});

test("branches, tags, pull requests and staged changes are overlays with ids of their state", async () => {
  const app = await indexProject({ "a.md": "1" });
  git(app.folder, "tag", "-a", "v1", "-m", "One");
  git(app.folder, "update-ref", "refs/pull/7/head", "HEAD");
  git(app.folder, "branch", "old");
  commit(app.folder, { "a.md": "2" });
  await app.at();
  const ids = new Set();
  for (const rev of ["v1", "old", "HEAD~1", "#7", "pull/7", app.summary.generation.commit!.slice(0, 8)]) {
    const graph = await app.at(rev);
    expect(await filesOf(graph)).toEqual({ "a.md": "1" });
    expect(graph.pin("app").dirty).toBe(false);
    ids.add(graph.pin("app").overlay);
  }
  expect(ids.size).toBe(1);

  git(writeFiles(app.folder, { "a.md": "staged" }), "add", "a.md");
  writeFiles(app.folder, { "a.md": "unstaged", "b.md": "untracked" });
  expect(await filesOf(await app.at({ kind: "staged" }))).toEqual({ "a.md": "staged" });
  for (const rev of ["nope", "#8", "--all", "HEAD:a.md", "v1..HEAD", "^v1", ""]) {
    await expect(app.at(rev)).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });
  }
});

test("inside a git hook, other repositories are still read, and the hook's index is what is staged", async () => {
  const app = await indexProject({ "a.md": "1" });
  const other = await indexProject({ "b.md": "b" });
  vi.stubEnv("GIT_INDEX_FILE", join(app.folder, ".git/next-index"));
  git(writeFiles(app.folder, { "a.md": "2" }), "add", "a.md");
  vi.stubEnv("GIT_DIR", join(app.folder, ".git"));
  expect(await filesOf(await app.at({ kind: "staged" }))).toEqual({ "a.md": "2" });
  expect(await filesOf(await other.at({ kind: "staged" }))).toEqual({ "b.md": "b" });
});

test("worktrees share one generation, and a removed one leaves the main one tracked", async () => {
  const app = await indexProject({ "a.md": "main" });
  const directory = join(scratch(), "feature");
  git(app.folder, "worktree", "add", "-q", directory);
  const { generation } = app.graph.pin("app");
  expect((await app.at({ kind: "worktree", directory })).pin("app")).toMatchObject({ generation, overlay: null });
  const head = commit(directory, { "b.md": "feature" });
  const graph = await app.at({ kind: "worktree", directory });
  expect(graph.pin("app")).toMatchObject({ generation, dirty: false, snapshot: { commit: head } });
  expect(await filesOf(graph)).toEqual({ "a.md": "main", "b.md": "feature" });
  await expect(app.at({ kind: "worktree", directory: newRepo({}) })).rejects.toThrow(/not a checkout of app/);

  expect((await app.add(directory)).generation.commit).toBe(head);
  git(app.folder, "worktree", "remove", directory);
  expect(await filesOf(await app.at())).toEqual({ "a.md": "main" });
});

test("a merge in conflict is served as it is on disk, and has no staged state", async () => {
  const app = await indexProject({ "a.md": "base\n" });
  git(app.folder, "checkout", "-q", "-b", "side");
  commit(app.folder, { "a.md": "theirs\n" });
  git(app.folder, "checkout", "-q", "main");
  commit(app.folder, { "a.md": "ours\n" });
  expect(() => git(app.folder, "merge", "side")).toThrow();
  expect((await filesOf(await app.at()))["a.md"]).toContain("<<<<<<<");
  await expect(app.at({ kind: "staged" })).rejects.toThrow("A conflict has left a.md unmerged");
});

test("other file settings take effect by themselves", async () => {
  const app = await indexProject({ "a.md": "a", "b.txt": "b" });
  const narrower = install({ home: app.settings.home, exclude: ["*.txt"] });
  expect(await checkFreshness(narrower, "app", WORKTREE)).toEqual({ fresh: false, stalePaths: ["b.txt"] });
  expect(await filesOf(await narrower.open("app"))).toEqual({ "a.md": "a", "b.txt": "EXCLUDED" });
});

test("old generations, expired overlays and their text are collected", async () => {
  const app = await indexProject({ "a.md": "first" });
  writeFiles(app.folder, { "a.md": "draft" });
  const graphs = [app.graph, await app.at()];
  const pins = graphs.map((graph) => graph.pin("app"));
  const hashes = await Promise.all(graphs.map(async ({ reader }) => (await reader.files("app"))[0].contentHash!));
  commit(app.folder, { "a.md": "second" });
  await app.at();
  expect(await filesOf(graphs[1])).toEqual({ "a.md": "draft" });

  later(2 * 24 * 3600);
  commit(app.folder, { "a.md": "third" });
  await app.at();
  expect(await app.store.snapshots(pins)).toEqual([null, null]);
  expect((await app.store.contents(hashes)).size).toBe(0);
});

test("history questions are answered, or say why not", async () => {
  const folder = newRepo({ "a[1].md": "one\ntwo\n" });
  const start = git(folder, "rev-parse", "HEAD");
  commit(folder, { "a[1].md": "one\n2\n" }, "Change line two");
  git(folder, "checkout", "-q", "-b", "side", start);
  commit(folder, { "a1.md": "b" }, "Add ü");
  const { indexer } = await indexProject(folder);
  const subjects = async (question) =>
    (await indexer.history<"log">("app", { kind: "log", rev: "main", limit: 9, ...question })).commits.map(
      (it) => it.subject,
    );

  expect(await indexer.history("app", { kind: "defaultBranch" })).toEqual({ rev: "main" });
  expect(await indexer.history("app", { kind: "resolve", rev: "main^" })).toEqual({ commit: start });
  expect(await indexer.history("app", { kind: "mergeBase", left: "main", right: "HEAD" })).toEqual({ commit: start });
  expect(await subjects({ rev: "side", limit: 1 })).toEqual(["Add ü"]);
  expect(await subjects({ rev: "side", path: "a[1].md" })).toEqual(["Start"]);
  expect(await subjects({ path: "a[1].md", lines: { start: 1, end: 1 } })).toEqual(["Start"]);
  expect(await subjects({ path: "a[1].md", lines: { start: 2, end: 2 } })).toEqual(["Change line two", "Start"]);
  await expect(subjects({ path: "nope", lines: { start: 1, end: 1 } })).rejects.toMatchObject({ code: "UNKNOWN_PATH" });
  await expect(subjects({ path: "../x" })).rejects.toMatchObject({ code: "BAD_INPUT" });
});
