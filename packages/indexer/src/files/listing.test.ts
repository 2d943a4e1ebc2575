import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { filesOf, indexProject, install } from "../../../../test/support/indexed.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { checkFreshness, localChanges } from "../index.js";

function clone(origin: string, ...flags: string[]) {
  git(origin, "config", "uploadpack.allowFilter", "true");
  const folder = join(scratch(), "app");
  git(origin, "clone", "-q", ...flags, pathToFileURL(origin).href, folder);
  return folder;
}

const committed = (folder: string) => {
  git(folder, "init", "-q", "-b", "main");
  commit(folder);
};

describe.each([
  ["a plain folder", () => {}],
  ["a repository with no commit", (folder: string) => git(folder, "init", "-q")],
  ["a commit", committed],
])("%s", (_, prepare) => {
  const index = (files, settings?, arrange = (_folder: string) => {}) => {
    const folder = writeFiles(scratch(), files);
    arrange(folder);
    prepare(folder);
    return indexProject(folder, { name: "app", settings });
  };

  test("gives each file its text or its reason", async () => {
    const outside = writeFiles(scratch(), { "secret.txt": "outside" });
    const { graph, summary } = await index(
      {
        ".gitignore": "*.log\n/out/\n",
        ".env": "TOKEN=1\n",
        "a b/ü 日本#%.md": "# Title\r\nno final newline",
        'build/"q"\n.txt': "odd",
        "big.txt": "x".repeat(2000),
        "empty.txt": "",
        "logo.png": Buffer.from([0x89, 0x50, 0, 0, 0, 1]),
        "lib.min.js": "a()",
        "debug.log": "ignored",
        "out/a.txt": "ignored",
        "sub/.gitignore": "!keep.log\nlocal.txt\n",
        "sub/keep.log": "kept",
        "sub/local.txt": "ignored",
        "wide.txt": Buffer.from("\ufeffwide\n", "utf16le"),
      },
      { maxFileBytes: 1000 },
      (folder) => {
        symlinkSync(".", join(folder, "loop"));
        symlinkSync(join(outside, "secret.txt"), join(folder, "out.txt"));
        writeFileSync(Buffer.from(`${folder}/caf\xe9.txt`, "latin1"), "latin");
        execFileSync("mkfifo", [join(folder, "pipe")]);
      },
    );
    expect(await filesOf(graph)).toEqual({
      ".env": "CREDENTIALS",
      ".gitignore": "*.log\n/out/\n",
      "a b/ü 日本#%.md": "# Title\r\nno final newline",
      'build/"q"\n.txt': "odd",
      "big.txt": "OVERSIZED",
      "café.txt": "latin",
      "empty.txt": "",
      "lib.min.js": "MINIFIED",
      "logo.png": "BINARY",
      loop: "LINK",
      "out.txt": "LINK",
      "sub/.gitignore": "!keep.log\nlocal.txt\n",
      "sub/keep.log": "kept",
      "wide.txt": "wide\n",
    });
    expect(graph.pin("app")).toMatchObject({ overlay: null, dirty: false });
    expect(summary.problems).toHaveLength(6);
  });

  test("never reads installed dependencies", async () => {
    const { graph } = await index({
      "node_modules/a/index.txt": "x",
      "web/node_modules/b/index.txt": "x",
      "env/pyvenv.cfg": "x",
      "env/bin/activate": "x",
      "api/vendor/modules.txt": "x",
      "api/vendor/c/c.txt": "x",
      "vendor/ours.txt": "ours",
    });
    const files = Object.entries(await filesOf(graph));
    expect(files.filter(([, text]) => text !== "EXCLUDED")).toEqual([["vendor/ours.txt", "ours"]]);
  });

  test("follows include and exclude patterns, keeping manifests", async () => {
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`other/deep/${n}.md`, "x"]));
    const { graph } = await index(
      { "src/a.md": "a", "src/b.tmp": "b", "src/.env": "c", "top.md": "d", "package.json": "{}", ...many },
      { include: ["./src/"], exclude: ["*.{tmp,bak}"], indexCredentials: true, maxFiles: 5 },
    );
    expect(await filesOf(graph)).toEqual({
      other: "EXCLUDED",
      "package.json": "{}",
      "src/.env": "c",
      "src/a.md": "a",
      "src/b.tmp": "EXCLUDED",
      "top.md": "EXCLUDED",
    });
  });

  test("is refused past a limit, which the message names", async () => {
    const files = { a: "12345", b: "12345", c: "12345" };
    await expect(index(files, { maxFiles: 2 })).rejects.toThrow(/more than 2 files.*CODEREACH_MAX_FILES/);
    await expect(index(files, { maxTreeBytes: 10 })).rejects.toThrow(/more than 10 bytes/);
  });
});

test("a data folder inside the indexed one is left out", async () => {
  const folder = newRepo({ "a.md": "a" });
  mkdirSync(join(folder, "data"));
  const { graph } = await indexProject(folder, { settings: { home: join(folder, "data") } });
  expect(await filesOf(graph)).toEqual({ "a.md": "a" });
});

test("a folder that became a link is not read through", async () => {
  const { folder, at } = await indexProject({ "docs/a.md": "inside" });
  rmSync(join(folder, "docs"), { recursive: true });
  symlinkSync(writeFiles(scratch(), { "a.md": "outside" }), join(folder, "docs"));
  expect(await filesOf(await at())).toEqual({ docs: "LINK" });
});

test("submodules and nested repositories are named and not entered", async () => {
  const folder = newRepo({ "a.md": "a" });
  git(folder, "-c", "protocol.file.allow=always", "submodule", "add", "-q", newRepo({ "b.md": "b" }), "lib");
  commit(folder);
  for (const checkout of [folder, clone(folder)]) {
    const { graph } = await indexProject(checkout);
    expect(await filesOf(graph)).toMatchObject({ lib: "SUBMODULE" });
    expect(graph.pin("app").overlay).toBeNull();
  }
  committed(writeFiles(join(folder, "nested"), { "c.md": "c" }));
  expect(await filesOf((await indexProject(folder)).graph)).toMatchObject({ nested: "SUBMODULE" });
});

test("a sparse checkout is read whole, from git's objects", async () => {
  const folder = clone(newRepo({ "in/a.md": "a", "out/b.md": "b" }));
  git(folder, "sparse-checkout", "set", "--sparse-index", "in");
  const { graph, at } = await indexProject(folder);
  expect(graph.pin("app").overlay).toBeNull();
  writeFiles(folder, { "in/a.md": "edited" });
  expect(await filesOf(await at())).toEqual({ "in/a.md": "edited", "out/b.md": "b" });
});

test("a partial clone fetches nothing, names what it lacks, and takes it in once it is there", async () => {
  const folder = clone(newRepo({ "a.md": "a", "out/b.md": "b" }), "--filter=blob:none", "--sparse");
  const packs = () => readdirSync(join(folder, ".git/objects/pack"));
  const before = packs();
  const { graph, indexer, at } = await indexProject(folder);
  expect(await filesOf(graph)).toEqual({ "a.md": "a", "out/b.md": "MISSING" });
  expect(graph.pin("app").overlay).toBeNull();
  expect((await indexer.sync("app")).changed).toBe(false);
  expect(packs()).toEqual(before);

  git(folder, "sparse-checkout", "disable");
  expect(await filesOf(await at())).toEqual({ "a.md": "a", "out/b.md": "b" });
  expect((await indexer.sync("app")).generation.totals.problems).toEqual({});
});

test("a revision of a partial clone is read again once its files are there", async () => {
  const origin = newRepo({ "a.md": "old", "out/b.md": "b" });
  const old = git(origin, "rev-parse", "HEAD");
  commit(origin, { "a.md": "new" });
  const folder = clone(origin, "--filter=blob:none", "--sparse");
  const app = await indexProject(folder);
  expect(await filesOf(await app.at(old))).toEqual({ "a.md": "MISSING", "out/b.md": "MISSING" });
  expect((await checkFreshness(app, app.repo, { kind: "commit", rev: "HEAD~1" })).fresh).toBe(true);

  git(folder, "show", `${old}:a.md`, `${old}:out/b.md`);
  for (const rev of [old, "HEAD~1", "HEAD"]) {
    expect((await checkFreshness(app, app.repo, { kind: "commit", rev })).fresh, rev).toBe(false);
  }
  expect(await filesOf(await app.at(old))).toEqual({ "a.md": "old", "out/b.md": "b" });
  expect(await filesOf(await app.at("HEAD"))).toEqual({ "a.md": "new", "out/b.md": "b" });
});

test("a shallow clone on a detached head works, and names the remedy for what it lacks", async () => {
  const origin = newRepo({ "a.md": "1" });
  git(origin, "checkout", "-q", "-b", "side");
  commit(origin, { "b.md": "side" });
  git(origin, "checkout", "-q", "main");
  commit(origin, { "a.md": "2" });
  const folder = clone(origin, "--depth=1", "--no-single-branch");
  git(folder, "checkout", "-q", "--detach");
  const { graph, at, indexer } = await indexProject(folder);
  expect(await filesOf(graph)).toEqual({ "a.md": "2" });
  expect(await filesOf(await at("side"))).toEqual({ "a.md": "1", "b.md": "side" });
  await expect(at("HEAD~1")).rejects.toThrow(/shallow.*git fetch --unshallow/);
  const question = { kind: "mergeBase", left: "HEAD", right: "side" } as const;
  await expect(indexer.history("app", question)).rejects.toThrow(/shallow.*git fetch --unshallow/);
});

test("bare and SHA-256 repositories work", async () => {
  const folder = writeFiles(scratch(), { "a.md": "a" });
  git(folder, "init", "-q", "--object-format=sha256");
  commit(folder);
  for (const source of [folder, clone(folder, "--bare"), pathToFileURL(folder).href]) {
    const { graph } = await indexProject(source, { name: "app" });
    expect(await filesOf(graph)).toEqual({ "a.md": "a" });
    expect(graph.pin("app").overlay).toBeNull();
  }
});

test("files that git converted are served as on disk, and are no edits", async () => {
  const origin = newRepo({
    ".gitattributes": "*.txt text eol=crlf\n*.id ident\n",
    "a.txt": "a\nb\n",
    "b.id": "$Id$\n",
  });
  const { graph, folder, at } = await indexProject(clone(origin));
  expect(await filesOf(graph)).toMatchObject({ "a.txt": "a\r\nb\r\n", "b.id": expect.stringMatching(/^\$Id: \w+/) });
  expect(graph.pin("app").dirty).toBe(false);
  expect(await filesOf(await at("HEAD"))).toMatchObject({ "a.txt": "a\nb\n" });
  writeFiles(folder, { "a.txt": "a\r\nb\r\n" });
  expect((await localChanges(folder)).patch).toBe("");
  writeFiles(folder, { "a.txt": "a\r\nc\r\n" });
  expect((await at()).pin("app").dirty).toBe(true);
});

test("no program that a repository configures is run, and nothing is written into it", async () => {
  const folder = newRepo({ ".gitattributes": "* filter=spy diff=spy\n", "a.md": "one\n" });
  commit(folder, { "a.md": "two\n" });
  const trace = join(scratch(), "ran");
  const spy = join(writeFiles(scratch(), { spy: `#!/bin/sh\necho "$0" >> ${trace}\ncat\n` }), "spy");
  chmodSync(spy, 0o755);
  for (const hook of ["post-index-change", "reference-transaction", "post-checkout", "pre-auto-gc"]) {
    symlinkSync(spy, join(folder, ".git/hooks", hook));
  }
  const programs = ["core.fsmonitor", "core.pager", "filter.spy.clean", "filter.spy.smudge", "diff.spy.textconv"];
  for (const key of [...programs, "diff.spy.command", "diff.external", "gpg.program", "uploadpack.packObjectsHook"]) {
    git(folder, "config", key, spy);
  }
  git(folder, "config", "log.showSignature", "true");
  writeFiles(folder, { "a.md": "three\n", "new.md": "new\n" });
  const stamps = () =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => [
      name,
      statSync(join(folder, name)).mtimeMs,
    ]);
  const before = stamps();

  const installation = install();
  const { at, indexer } = await indexProject(folder, { into: installation });
  await installation.add(pathToFileURL(folder).href, "mirrored");
  await checkFreshness(installation, "app", { kind: "worktree" });
  await at({ kind: "staged" });
  await at("HEAD~1");
  await at({ kind: "commit", rev: "HEAD", patch: (await localChanges(folder)).patch });
  await indexer.history("app", { kind: "log", rev: "HEAD", path: "a.md", lines: { start: 1, end: 1 }, limit: 5 });
  await indexer.history("app", { kind: "log", rev: "HEAD", path: "a.md", limit: 5 });
  expect(existsSync(trace)).toBe(false);
  expect(stamps()).toEqual(before);

  git(folder, "diff");
  expect(existsSync(trace), "plain git does run them").toBe(true);
});
