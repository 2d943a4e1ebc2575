import { join } from "node:path";
import { addressOf } from "@codereach/indexer/git/urls";
import { expect, test } from "vitest";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { currentRepositoryIn, findPlace, isProject, sharedBase } from "./current-repository.js";

const known = (name, kind, location, commit = null) => ({ name, kind, location, commit });

function cloneOf(origin) {
  const clone = join(scratch(), "clone");
  git(origin, "clone", "-q", origin, clone);
  return clone;
}

test("the spellings of one git address are equal, and other addresses are not", () => {
  const spellings = [
    "https://example.com/Acme/app.git",
    "git@example.com:acme/app",
    "ssh://git@example.com:22/acme/app/",
  ];
  expect(new Set(spellings.map(addressOf)).size).toBe(1);
  expect(addressOf("file:///srv/app")).toBe(addressOf("/srv/app/.git"));
  expect(addressOf("https://example.com/other/app")).not.toBe(addressOf(spellings[0]));
});

test("any worktree, and any folder in it, belongs to the repository", async () => {
  const app = newRepo({ "src/a.txt": "a" });
  const second = join(scratch(), "second");
  git(app, "worktree", "add", "-q", second);
  const place = await findPlace(join(second, "src"));
  expect(await currentRepositoryIn(place, [known("app", "git", join(app, ".git"))], false)).toMatchObject({
    repository: { name: "app" },
    root: second,
    folder: "src",
    sameSource: true,
  });
});

test("the innermost plain folder wins, and a repository inside one is its own", async () => {
  const outer = writeFiles(scratch(), { "inner/deep/a.txt": "a", "checkout/b.txt": "b" });
  git(join(outer, "checkout"), "init", "-q");
  const folders = [known("outer", "folder", outer), known("inner", "folder", join(outer, "inner"))];
  expect((await currentRepositoryIn(await findPlace(join(outer, "inner/deep")), folders, false))?.repository.name).toBe(
    "inner",
  );
  expect(await currentRepositoryIn(await findPlace(join(outer, "checkout")), folders, false)).toBeNull();
});

test("a clone is found by its remote, or for a shared index by the indexed commit", async () => {
  const origin = newRepo({ "a.txt": "a" });
  const head = git(origin, "rev-parse", "HEAD");
  const place = await findPlace(cloneOf(origin));
  const unrelated = known("app", "url", "https://example.com/app.git", "1".repeat(40));
  const elsewhere = known("mirror", "url", "https://example.com/mirror.git", head);

  expect(await currentRepositoryIn(place, [elsewhere, known("x", "url", `file://${origin}`)], true)).toMatchObject({
    repository: { name: "x" },
    remote: "origin",
  });
  expect((await currentRepositoryIn(place, [unrelated, elsewhere], true))?.repository.name).toBe("mirror");
  expect(await currentRepositoryIn(place, [unrelated, elsewhere], false)).toBeNull();
});

test("a project that fetched or merged another one is no clone of it", async () => {
  const library = newRepo({ "library.txt": "a" });
  const indexed = known("library", "url", "https://example.com/library.git", git(library, "rev-parse", "HEAD"));
  const nameAt = async (folder) =>
    (await currentRepositoryIn(await findPlace(folder), [indexed], true))?.repository.name;
  const app = newRepo({ "app.txt": "b" });

  git(app, "fetch", "-q", library);
  expect(await nameAt(app)).toBeUndefined();
  git(app, "merge", "-q", "--allow-unrelated-histories", "-m", "Take in the library", "FETCH_HEAD");
  expect(await nameAt(app)).toBeUndefined();

  const withPages = cloneOf(library);
  git(withPages, "checkout", "-q", "--orphan", "pages");
  commit(withPages, { "index.html": "c" });
  expect(await nameAt(withPages)).toBe("library");

  git(library, "branch", "indexed");
  commit(library, { "library.txt": "d" });
  const shallow = join(scratch(), "shallow");
  git(library, "clone", "-q", "--depth", "1", "--no-single-branch", `file://${library}`, shallow);
  expect(await nameAt(shallow)).toBe("library");
});

test("the base of a patch is the newest commit that the indexed remote has", async () => {
  const origin = newRepo({ "a.txt": "a" });
  const indexed = known("app", "url", `file://${origin}`, git(origin, "rev-parse", "HEAD"));
  const pushed = commit(origin, { "a.txt": "b" });
  const clone = cloneOf(origin);
  const base = async () =>
    git(clone, "rev-parse", await sharedBase(await currentRepositoryIn(await findPlace(clone), [indexed], true)));
  expect(await base()).toBe(pushed);

  git(clone, "update-ref", "refs/remotes/fork/topic", commit(clone, { "a.txt": "only in a fork" }));
  commit(clone, { "a.txt": "only here" });
  expect(await base()).toBe(pushed);
});

test("a plain folder is indexed unasked only if it looks like a project", async () => {
  const looks = async (files, nothingIndexed) =>
    isProject(await findPlace(writeFiles(scratch(), files)), nothingIndexed);
  expect(await looks({ "go.mod": "" }, false)).toBe(true);
  expect(await looks({ "a.py": "" }, true)).toBe(true);
  expect(await looks({ "a.py": "" }, false)).toBe(false);
  expect(await looks({ "holiday.jpg": "" }, true)).toBe(false);
});
