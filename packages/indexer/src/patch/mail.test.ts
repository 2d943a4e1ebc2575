import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { git, newRepo, writeFiles } from "../../../../test/support/projects.js";
import { parseChanges } from "./parse.js";

test("a patch from `git format-patch` is read whatever its messages hold", () => {
  const cwd = newRepo({ "a.txt": "0\n" });
  const messages = [
    "@@ -1 +1 @@ is a hunk\n--- not a file\n+++ nor this\nIndex: none\ndiff --cc x",
    "---\n b | 1 +\n 1 file changed\n\ndiff --git a/b b/b\n--- a/b\n+++ b/b\n@@ -1 +1 @@\n-x\n+y",
  ];
  for (const [index, message] of messages.entries()) {
    writeFiles(cwd, { "a.txt": `${index + 1}\n` });
    git(cwd, "commit", "-am", `Count\n\n${message}`);
  }
  const patch = execFileSync("git", ["format-patch", "--stdout", "-2"], { cwd, encoding: "utf8" });
  expect(parseChanges(patch, () => true).map(({ hunks }) => hunks[0].lines)).toEqual([
    ["-0", "+1"],
    ["-1", "+2"],
  ]);
});
