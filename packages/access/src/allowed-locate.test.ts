import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { locateSource } from "@codereach/indexer/locate";
import { readSettings } from "@codereach/settings";
import { expect, test } from "vitest";
import { git, newRepo } from "../../../test/support/projects.js";
import { locateAllowed } from "./allowed-locate.js";
import { allowedSourcesOf } from "./allowed-sources.js";

const inside = newRepo({ "a.txt": "a" });
const outside = newRepo({ "sub/a.txt": "a" });
const root = dirname(inside);
symlinkSync(outside, join(root, "link"));
mkdirSync(`${inside}-sibling`);
git(outside, "worktree", "add", "-q", join(root, "worktree"));

/** Locating fetches nothing, so no URL here is contacted. */
function verdict(input, { folders = root, branch = undefined as string | undefined, indexed = [] as never[] } = {}) {
  const env = { CODEREACH_ALLOWED_FOLDERS: folders, CODEREACH_ALLOWED_HOSTS: "git.test, *.corp.test, port.test:8443" };
  const locate = (text, branch) => locateSource(text, { branch });
  return locateAllowed(locate, allowedSourcesOf(readSettings({}, env), true), indexed, input, branch).then(
    () => "allowed",
    (error) => error.code,
  );
}

test.each([
  ["https://git.test/a/b.git", "allowed"],
  ["https://GIT.test:444/a", "allowed"],
  ["git@git.test:a/b.git", "allowed"],
  ["ssh://git@a.corp.test/b", "allowed"],
  ["https://port.test:8443/a", "allowed"],
  ["https://port.test/a", "FORBIDDEN"],
  ["https://git.test.other.test/a", "FORBIDDEN"],
  ["https://othercorp.test/a.corp.test", "FORBIDDEN"],
  ["git.test@other.test:a", "FORBIDDEN"],
  ["ssh://git.test@other.test/a", "FORBIDDEN"],
  ["https://git.test@other.test/a", "BAD_SOURCE"],
  ["ssh://other.test%2f.corp.test/a", "BAD_SOURCE"],
  ["ssh://git.test/a@[other.test]/b", "BAD_SOURCE"],
  ["ssh://git.test/a@%5Bother.test%5D/b", "BAD_SOURCE"],
  ["ssh://-oProxyCommand=x.corp.test/a", "BAD_SOURCE"],
  ["git.test:--upload-pack=x", "BAD_SOURCE"],
  ["ext::git.test", "BAD_SOURCE"],
])("%s: %s", async (url, expected) => {
  expect(await verdict(url)).toBe(expected);
});

test("a branch cannot be an option", async () => {
  expect(await verdict("https://git.test/a", { branch: "--upload-pack=x" })).toBe("BAD_INPUT");
});

test("no path leads out of an allowed folder", async () => {
  for (const input of [inside, `file://${inside}`]) expect(await verdict(input)).toBe("allowed");
  expect(await verdict(inside, { branch: "main" })).toBe("allowed");
  const ways = [outside, `${outside}/absent`, `${root}/..`, `${root}/link`, `${root}/link/sub/..`, `${root}/worktree`];
  for (const path of ways) expect(await verdict(path), path).toBe("FORBIDDEN");
  for (const path of [outside, `${root}/link`, `${root}/worktree`]) {
    expect([await verdict(`file://${path}`), await verdict(path, { branch: "main" })]).toEqual([
      "FORBIDDEN",
      "FORBIDDEN",
    ]);
  }
  expect(await verdict(`file://${root}/link/%2e%2e/app`)).toBe("BAD_SOURCE");
  expect(await verdict(`${inside}-sibling`, { folders: inside })).toBe("FORBIDDEN");
  expect(await verdict(`${outside}/sub`, { folders: `${outside}/sub` })).toBe("FORBIDDEN");
});

test("a file URL of a plain folder cannot stand for the repository beside it", async () => {
  const plain = join(dirname(outside), "plain");
  mkdirSync(plain);
  git(outside, "clone", "-q", "--bare", outside, `${plain}.git`);
  expect(git(outside, "ls-remote", `file://${plain}`)).toContain("HEAD");
  expect(await verdict(`file://${plain}`, { folders: plain })).toBe("BAD_SOURCE");
});

test("a source that is indexed already may be given again", async () => {
  const { source } = await locateSource(outside);
  expect(await verdict(outside, { folders: "none", indexed: [source as never] })).toBe("allowed");
});

test("by default only a gateway on loopback has a folder: its own", () => {
  const settings = readSettings({}, { CODEREACH_GITHUB_URL: "https://github.corp.test" });
  expect(allowedSourcesOf(settings, false).folders).toEqual([process.cwd()]);
  expect(allowedSourcesOf(settings, true)).toEqual({
    folders: [],
    hosts: ["github.com", "gitlab.com", "bitbucket.org", "github.corp.test"],
  });
});
