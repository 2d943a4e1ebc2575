import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { commit, git, writeFiles } from "../../../../../test/support/projects.js";
import { reviewEdits } from "../../../../../test/support/review.js";

const pointerTo = (text: string) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash("sha256").update(text).digest("hex")}\nsize ${text.length}\n`;

test("what a checkout converts is no change, and an edit beside it still is", async () => {
  const indexed = await indexProject({
    "run.bat": "call build\n",
    "same.csv": pointerTo("a,b\n"),
    "edited.csv": pointerTo("a,b\n"),
    "model.bin": pointerTo("\0\0\0\0"),
  });
  writeFiles(indexed.folder, {
    "run.bat": "call build\r\n",
    "same.csv": "a,b\n",
    "edited.csv": "a,c\n",
    "model.bin": "\0\0\0\0",
  });
  const { changedPaths, caveats } = await reviewEdits(indexed);
  expect(changedPaths).toEqual(["edited.csv"]);
  expect(caveats).toContainEqual({ code: "NOT_COMPARED", message: expect.stringContaining("model.bin") });
});

test("during a conflict, what is staged is refused with the unmerged files", async () => {
  const { folder, repo, open } = await indexProject({ "a.py": "a = 0\n" });
  git(folder, "checkout", "-qb", "topic");
  writeFiles(folder, { "a.py": "a = 1\n" });
  commit(folder);
  git(folder, "checkout", "-q", "-");
  writeFiles(folder, { "a.py": "a = 2\n" });
  commit(folder);
  expect(() => git(folder, "merge", "topic")).toThrow();
  await expect(open(repo, { kind: "staged" })).rejects.toThrow("A conflict has left a.py unmerged");
});
