import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { commit, git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { DEFAULT_INDEXER_SETTINGS } from "../port.js";
import { Worktrees } from "./worktrees.js";

const worktrees = new Worktrees();

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function seen(folder: string) {
  const tree = await worktrees.list((await worktrees.find(folder))!, { limits: DEFAULT_INDEXER_SETTINGS, cache: null });
  return { head: tree.commit, paths: tree.entries.map(({ path }) => path) };
}

function byGit(folder: string) {
  const listed = git(folder, "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  const deleted = git(folder, "ls-files", "--deleted").split("\n");
  const paths = listed.filter((path) => !deleted.includes(path)).map((path) => path.replace(/\/$/, ""));
  return { head: git(folder, "rev-parse", "HEAD"), paths: paths.sort() };
}

/** Lists the folder until that works with no git to be found. */
async function settle(folder: string) {
  const path = process.env.PATH;
  for (let tries = 0; ; tries++) {
    await seen(folder);
    vi.stubEnv("PATH", scratch());
    const failure = await seen(folder).then(
      () => null,
      (error) => error,
    );
    vi.stubEnv("PATH", path);
    if (failure === null) return;
    if (tries === 8) throw failure;
  }
}

test.each(["the main worktree", "a linked worktree"])(
  "in %s, an unchanged tree is listed without git, and every kind of change shows at once",
  async (kind) => {
    const [home, elsewhere] = [scratch(), scratch()];
    vi.stubEnv("XDG_CONFIG_HOME", home);
    // Files that were written a moment ago are never trusted, so the clock is put forward.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
    const main = newRepo({ ".gitignore": "build/\n*.log\n", "a.ts": "", "src/b.ts": "" });
    const folder = kind === "the main worktree" ? main : join(scratch(), "linked");
    if (folder !== main) git(main, "worktree", "add", "-q", folder);
    writeFiles(folder, { "build/out.ts": "", "logs/old.log": "", "nested/c.ts": "" });
    mkdirSync(join(folder, "empty/deeper"), { recursive: true });

    const changes = {
      "a new file": () => writeFiles(folder, { "src/new.ts": "" }),
      "one in an empty folder": () => writeFiles(folder, { "empty/deeper/new.ts": "" }),
      "one among ignored files": () => writeFiles(folder, { "logs/new.ts": "" }),
      "a renamed folder": () => renameSync(join(folder, "empty"), join(folder, "full")),
      "an ignored file that is added": () => git(folder, "add", "-f", "build/out.ts"),
      "a rule that goes": () => writeFiles(folder, { "build/more.ts": "", ".gitignore": "*.log\n" }),
      "a file where that rule was": () => writeFiles(folder, { "build/later.ts": "" }),
      "a nested rule": () => writeFiles(folder, { "src/.gitignore": "new.ts\n" }),
      "a rule of the repository": () => writeFiles(main, { ".git/info/exclude": "full/\n" }),
      "a rule of the user": () => writeFiles(home, { "git/ignore": "later.ts\n" }),
      "another file of rules": () => git(folder, "config", "core.excludesFile", join(elsewhere, "rules")),
      "a rule in that file": () => writeFiles(elsewhere, { rules: "more.ts\n" }),
      "a commit": () => commit(folder),
      "packed refs": () => git(folder, "pack-refs", "--all"),
      "a branch that is moved": () => git(folder, "update-ref", git(folder, "symbolic-ref", "HEAD"), "HEAD~"),
      "another branch": () => git(folder, "checkout", "-q", "-b", "other"),
      "a commit on it": () => commit(folder, { "a.ts": null, "inner/d.ts": "" }),
    };
    for (const [name, change] of Object.entries(changes)) {
      await settle(folder);
      change();
      expect(await seen(folder), name).toEqual(byGit(folder));
    }

    await settle(join(folder, "inner"));
    git(join(folder, "inner"), "init", "-q");
    expect((await worktrees.find(join(folder, "inner")))?.root).toBe(join(folder, "inner"));
  },
);
