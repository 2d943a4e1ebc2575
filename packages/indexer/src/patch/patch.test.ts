import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { filesOf, type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { localChanges } from "../index.js";
import { applyHunks } from "./hunks.js";
import { parseChanges } from "./parse.js";
import { writeDiff } from "./write.js";

const numbered = (count: number, word = "line") =>
  Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join("");
const BEFORE = {
  "a/edit.txt": numbered(30),
  "crlf.txt": "one\r\ntwo\r\n",
  "gone.txt": "gone\n",
  "logo.png": "\0\0\0\x01",
  "marked.txt": "\ufefffirst\nsecond\n",
  "moved.txt": numbered(20, "moved"),
  "same.txt": numbered(20, "same"),
  "tail.txt": "no newline",
  ".env": "TOKEN=old\n",
};
const CHANGES = {
  "a/edit.txt": numbered(30).replace("line 2\n", "").replace("line 25\n", "-- new\n\n"),
  "crlf.txt": "one\r\n2\r\n",
  "gone.txt": null,
  "logo.png": "\0\0\0\x02",
  "marked.txt": "\ufeff1st\nsecond\n",
  "moved.txt": null,
  "to ü/moved.txt": `${numbered(20, "moved")}more\n`,
  "same.txt": null,
  "same too.txt": numbered(20, "same"),
  "tail.txt": "no newline\nstill none",
  "empty.txt": "",
  ".env": "TOKEN=hunter2\n",
};

describe("a diff on a commit", () => {
  let app: Indexed;
  const patched = async (patch: string) => filesOf(await app.at({ kind: "commit", rev: "HEAD~1", patch }));
  beforeAll(async () => {
    const folder = newRepo(BEFORE);
    symlinkSync("a", join(folder, "link"));
    commit(folder, CHANGES);
    app = await indexProject(folder);
  });

  test.each([
    "diff HEAD~1 HEAD",
    "diff -U0 --no-renames HEAD~1 HEAD",
    "diff --binary --no-prefix --no-renames HEAD~1 HEAD",
    "-c diff.mnemonicPrefix=true diff -C HEAD~1",
    "-c core.quotePath=false show HEAD",
    "format-patch --stdout -1",
  ])("from `git %s` gives the next commit", async (command) => {
    const patch = execFileSync("git", command.split(" "), { cwd: app.folder, encoding: "utf8" });
    expect(await patched(patch)).toEqual(await filesOf(app.graph));
  });

  test("from `diff -ruN` or `diff -u` works", async () => {
    const cwd = writeFiles(scratch(), {
      "old/gone.txt": "gone\n",
      "new/x/added.txt": "added\n",
      "gone.txt": "gone\n",
      next: "b\n",
    });
    const diff = (...args: string[]) => spawnSync("diff", args, { cwd, encoding: "utf8" }).stdout;
    const files = await patched(diff("-ruN", "old", "new"));
    expect([files["gone.txt"], files["x/added.txt"]]).toEqual([undefined, "added\n"]);
    expect(await patched(diff("-u", "gone.txt", "next"))).toMatchObject({ "gone.txt": "b\n" });
  });

  test("keeps each file's line ends, whatever those of the diff, and finds a hunk that moved", async () => {
    const patch = [
      "--- a/crlf.txt\n+++ b/crlf.txt\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n",
      "--- a/a/edit.txt\n+++ b/a/edit.txt\n@@ -3,2 +3,2 @@\n line 9\n-line 10\n+ten\n",
    ].join("");
    const expected = { "crlf.txt": "one\r\n2\r\n", "a/edit.txt": numbered(30).replace("line 10", "ten") };
    expect(await patched(patch)).toMatchObject(expected);
    expect(await patched(`\ufeff${patch.replaceAll("\n", "\r\n")}`)).toMatchObject(expected);
  });

  test.each([
    ["--- a/tail.txt\n+++ b/tail.txt\n@@ -7 +7 @@\n-other\n+text\n", /Hunk 1 of tail.txt, for line 7/],
    ["--- a/tail.txt\n+++ b/tail.txt\n@@ -1,3 +1,3 @@\n-cut\n", /malformed in tail.txt.*line 3/],
    ["--- a/nope.txt\n+++ b/nope.txt\n@@ -1 +1 @@\n-a\n+b\n", /changes nope.txt, which does not exist/],
    ["--- /dev/null\n+++ b/tail.txt\n@@ -0,0 +1 @@\n+b\n", /creates tail.txt, which exists/],
    ["--- /dev/null\n+++ b/../out.txt\n@@ -0,0 +1 @@\n+b\n", /outside the repository/],
    ["please review this", /names no file/],
  ])("that is wrong is refused: %j", (patch, message) =>
    expect(patched(patch)).rejects.toMatchObject({ code: "BAD_PATCH", message: expect.stringMatching(message) }),
  );
});

test("local changes rebuild the checkout from a pushed commit, without its secrets", async () => {
  const origin = newRepo({ ...BEFORE, "big.txt": numbered(1500) });
  const folder = join(scratch(), "app");
  git(origin, "clone", "-q", origin, folder);
  expect(await localChanges(folder)).toEqual({ commit: git(origin, "rev-parse", "HEAD"), patch: "" });
  commit(folder, { "unpushed.txt": "mine\n" });
  writeFiles(folder, { "staged.txt": "staged\n" });
  git(folder, "add", "staged.txt");
  const key = ["-----BEGIN", `PRIVATE KEY-----\nhunter2${"A".repeat(57)}\n`].join(" ");
  writeFiles(folder, { ...CHANGES, "big.txt": numbered(1500, "other"), 'q"\t.txt': "odd\n", "tls.pem": key });
  symlinkSync("a", join(folder, "link"));

  const local = await indexProject(folder);
  const remote = await indexProject(origin);
  for (const kind of ["worktree", "staged"] as const) {
    const { commit: rev, patch } = await localChanges(folder, { staged: kind === "staged" });
    const { "tls.pem": _unsent, ...expected } = await filesOf(await local.at({ kind }));
    expect(patch).not.toContain("hunter2");
    expect(await filesOf(await remote.at({ kind: "commit", rev, patch }))).toEqual(expected);
  }
  expect((await localChanges(folder, { base: "HEAD" })).patch).not.toContain("unpushed");
  expect((await localChanges(folder, { rev: "HEAD" })).patch.match(/^\+\+\+ .*/gm)).toEqual(["+++ b/unpushed.txt"]);
});

test("any two texts survive being written as a diff and applied", () => {
  const line = fc.constantFrom("a\n", "a\r\n", "b\n", "\n", "\r\n", "-- a\n", "++ b\n", "\\ x\n", "@@ c\n", "d", "\r");
  const text = fc.array(line, { maxLength: 14 }).map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      fc.pre(before !== after);
      const [change] = parseChanges(writeDiff("f", { text: before }, { text: after }), () => true);
      expect(applyHunks("f", before, change.hunks)).toBe(after);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
