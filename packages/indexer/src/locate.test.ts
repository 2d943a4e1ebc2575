import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isRepoName } from "@codereach/model";
import { expect, test } from "vitest";
import { git, newRepo, scratch, writeFiles } from "../../../test/support/projects.js";
import { withoutCredentials } from "./git/run.js";
import { locateSource } from "./index.js";

test("any folder of a checkout gives its root, and worktrees share a location and a name", async () => {
  const root = newRepo({ "src/a.md": "a", ".gitignore": "out\n" }, "shop");
  const source = { kind: "git", location: join(root, ".git"), worktree: root };
  for (const folder of ["", "src", ".git", ".git/refs"]) {
    expect(await locateSource(join(root, folder))).toEqual({ source, defaultName: "shop" });
  }
  const worktree = join(scratch(), "feature");
  git(root, "worktree", "add", "-q", worktree);
  expect(await locateSource(worktree)).toEqual({ source: { ...source, worktree }, defaultName: "shop" });

  writeFiles(root, { "out/b.md": "b" });
  expect((await locateSource(join(root, "out"))).source).toEqual({ kind: "folder", location: join(root, "out") });
  expect((await locateSource(root, { branch: "main" })).source).toEqual({
    kind: "url",
    location: pathToFileURL(root).href,
    branch: "main",
  });
});

test.each(["my project (old)", ".config", "--x", "a..b", "проект", "!!!"])(
  "the folder %j gets a valid name",
  async (name) => {
    const folder = join(scratch(), name);
    mkdirSync(folder);
    expect(isRepoName((await locateSource(folder)).defaultName)).toBe(true);
  },
);

test.each([
  ["https://example.com/team/shop.git", "shop"],
  ["https://example.com/team/my%20shop/", "my-shop"],
  ["git@example.com:team/shop.git", "shop"],
  ["ssh://git@example.com:2222/shop", "shop"],
])("%s is a URL named %s", async (url, defaultName) => {
  const location = url.replace(/\/$/, "");
  expect(await locateSource(url)).toEqual({ source: { kind: "url", location, branch: null }, defaultName });
});

test.each([
  "https://user:hunter2@example.com/a.git",
  "https://hunter2@example.com/a.git",
  "https://example.com/a.git?token=hunter2",
  "ssh://git:hunter2@example.com/a.git",
  "user:hunter2@example.com:a.git",
])("%s is refused without being repeated", async (url) => {
  const error = await locateSource(url).catch((caught) => caught);
  expect(error).toMatchObject({ code: "BAD_SOURCE", message: expect.stringContaining("credential helper") });
  expect(error.message).not.toContain("hunter2");
});

test.each(["ext::true", "fd::3", "ftp://example.com/a", "ssh://-x/a", "-x:a", "--upload-pack=true", "https://", " "])(
  "%j is no source",
  (input) => expect(locateSource(input)).rejects.toMatchObject({ code: "BAD_SOURCE" }),
);

test.each(["--all", "a:b", "a*", "+a", "a..b", ""])("%j is no branch", (branch) =>
  expect(locateSource("https://example.com/a", { branch })).rejects.toMatchObject({ code: "BAD_INPUT" }),
);

test("the home folder, the root and a file are refused", async () => {
  await expect(locateSource(homedir())).rejects.toThrow(/home folder/);
  await expect(locateSource("/")).rejects.toThrow(/home folder/);
  await expect(locateSource(join(writeFiles(scratch(), { a: "" }), "a"))).rejects.toThrow(/is a file/);
});

test("what git prints loses its credentials", () => {
  expect(withoutCredentials("unable to access 'https://x:p@ss@example.com/a?t=1': no")).toBe(
    "unable to access 'https://example.com/a': no",
  );
});
