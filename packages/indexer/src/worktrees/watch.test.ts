import { appendFileSync, linkSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { git, newRepo, scratch, writeFiles } from "../../../../test/support/projects.js";
import { digestOf } from "../files/tree.js";
import { DEFAULT_INDEXER_SETTINGS } from "../port.js";
import { Watches } from "./watch.js";
import { Worktrees } from "./worktrees.js";

const worktrees = new Worktrees();

afterEach(() => vi.useRealTimers());

const onLinux = test.runIf(process.platform === "linux");

const list = async (folder: string, maxFiles = DEFAULT_INDEXER_SETTINGS.maxFiles) =>
  worktrees.list((await worktrees.find(folder))!, { limits: { ...DEFAULT_INDEXER_SETTINGS, maxFiles }, cache: null });

/** Lists the folder until the listing is kept. */
async function settle(folder: string) {
  for (let tries = 0, last = await list(folder); tries < 12; tries++) {
    const tree = await list(folder);
    if (tree === last) return tree;
    last = tree;
  }
  throw new Error("The listing is never kept.");
}

onLinux("a quiet tree is not listed again, and every kind of change shows at once", async () => {
  // Files that were written a moment ago are never trusted, so the clock is put forward.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
  const many = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`many/${index}.ts`, ""]));
  const folder = newRepo({ ...many, ".gitignore": "build/\nout/\n", "a.ts": "", "src/deep/b.ts": "" });
  writeFiles(folder, { "build/deep/forced.ts": "", "out/made.ts": "" });
  git(folder, "add", "-f", "build");
  mkdirSync(join(folder, "empty/deeper"), { recursive: true });
  const link = join(scratch(), "link");
  linkSync(join(folder, "many/0.ts"), link);

  const changes = {
    "an edit": () => appendFileSync(join(folder, "src/deep/b.ts"), "1"),
    "an edit to a tracked file in an ignored folder": () => appendFileSync(join(folder, "build/deep/forced.ts"), "1"),
    "its deletion": () => rmSync(join(folder, "build/deep/forced.ts")),
    "its return": () => writeFiles(folder, { "build/deep/forced.ts": "" }),
    "a file in an empty folder": () => writeFiles(folder, { "empty/deeper/new.ts": "" }),
    "a renamed folder": () => renameSync(join(folder, "src"), join(folder, "lib")),
    "an edit there": () => appendFileSync(join(folder, "lib/deep/b.ts"), "2"),
    "a deleted file": () => rmSync(join(folder, "a.ts")),
    "a rule that goes": () => writeFiles(folder, { ".gitignore": "build/\n" }),
    "an edit where that rule was": () => appendFileSync(join(folder, "out/made.ts"), "1"),
    "a rule outside the tree": () => writeFiles(folder, { ".git/info/exclude": "out/\n" }),
    "an edit through a hard link, after a few seconds": () => {
      appendFileSync(link, "1");
      vi.setSystemTime(Date.now() + 3000);
    },
    "an ignored file that is added": () => git(folder, "add", "-f", "out"),
  };
  for (const [number, [name, change]] of Object.entries(changes).entries()) {
    const before = await settle(folder);
    change();
    const { entries } = await list(folder);
    expect(digestOf(entries), name).not.toBe(digestOf(before.entries));
    // Under other limits, nothing is kept.
    expect(entries, name).toEqual((await list(folder, 1000 + number)).entries);
  }
});

onLinux(
  "a flood of events in one folder ends the watch of every other, whose events may have been dropped",
  async () => {
    const [busy, calm] = [newRepo({ "a.ts": "" }), newRepo({ "a.ts": "" })];
    const watches = new Watches();
    const start = async (folder: string) => (await watches.start(folder, () => false))!;
    const other = await start(calm);
    for (const [files, quiet] of [
      [1, true],
      [600, false],
    ] as const) {
      const watch = await start(busy);
      writeFiles(busy, Object.fromEntries(Array.from({ length: files }, (_, index) => [`${index}.ts`, "1"])));
      expect([await watch.isQuiet(), await other.isQuiet()]).toEqual([false, quiet]);
    }
  },
);
