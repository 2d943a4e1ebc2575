import { readdirSync, readFileSync, statSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startGithub, TOKEN } from "../../../../test/support/github.js";
import { filesOf, indexProject, install } from "../../../../test/support/indexed.js";
import { commit, git } from "../../../../test/support/projects.js";

test("a private repository is fetched over HTTP with the host's token, which is stored nowhere", async () => {
  vi.stubEnv("no_proxy", "127.0.0.1");
  vi.stubEnv("GIT_CONFIG_GLOBAL", devNull);
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const github = await startGithub();
  const remote = github.add("app", { "a.md": "1" }, { private: true });
  const url = github.cloneUrl("app");
  await expect(install().add(url)).rejects.toThrow(/CODEREACH_GITHUB_TOKEN/);

  const app = await indexProject(url, {
    settings: { hostTokens: [{ origin: github.url, tokenFor: async () => TOKEN }] },
  });
  expect(await filesOf(app.graph)).toEqual({ "a.md": "1" });
  commit(remote, { "a.md": "2" });
  git(remote, "checkout", "-q", "--detach");
  git(remote, "update-ref", "refs/pull/1/head", commit(remote, { "a.md": "proposed" }));
  git(remote, "checkout", "-q", "main");
  expect(await filesOf(await app.at("#1"))).toEqual({ "a.md": "proposed" });
  expect(await filesOf(await app.at("main"))).toEqual({ "a.md": "2" });
  await expect(app.at("#2")).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });

  const stored = readdirSync(app.settings.home, { recursive: true }).map((name) => join(app.settings.home, `${name}`));
  expect(stored.filter((file) => statSync(file).isFile() && readFileSync(file).includes(TOKEN))).toEqual([]);
});
