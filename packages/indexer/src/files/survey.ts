import { lstatSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { hashOf } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { KEPT_MS, MOST_KEPT, userFiles } from "../git/answers.js";
import type { Checkout } from "../git/checkout.js";
import { recordsOf } from "../git/objects.js";
import { askGit, git, tryGit } from "../git/run.js";
import { stampFiles, stampOf } from "../git/stamps.js";
import { INSTALLED_FOLDERS } from "./selection.js";

/** Makes git leave out the untracked files that we would. */
export const IGNORE_FLAGS = ["--exclude-standard", ...INSTALLED_FOLDERS.map((folder) => `--exclude=${folder}`)];

/** What git said of a checkout's ignore rules. */
interface Ignored {
  /** The stamps of the files with rules, from before git was asked. */
  rules: string | null;
  at: number;
  folders: ReadonlySet<string>;
  excludesFile: string[];
}

/** A command lists a tree once or twice, and a survey would only cost it time. */
const LISTINGS_WITHOUT = 3;
const FOLDERS_PER_TURN = 200;
/** With more names than twice the listed files and this many, git is the faster one. */
const SPARE_NAMES = 5000;

const known = new LRUCache<string, { listings: number; ignored: Ignored }>({ max: MOST_KEPT });

async function askWhatIsIgnored(root: string, rules: string | null): Promise<Ignored> {
  const at = Date.now();
  const [listed, file] = await Promise.all([
    git(root, ["ls-files", "-z", "--others", "--ignored", "--directory", ...IGNORE_FLAGS]),
    askGit(root, ["config", "--path", "core.excludesFile"]),
  ]);
  // The list also has folders that merely hold nothing else, where a new file would count.
  const input = recordsOf(listed).flatMap((path) => (path.endsWith("/") ? `./${path.slice(0, -1)}\0` : []));
  const { stdout } = await tryGit(root, ["check-ignore", "-z", "--stdin"], { input: input.join("") });
  const folders = new Set(recordsOf(stdout).map((path) => path.slice("./".length)));
  return { rules, at, folders, excludesFile: file === null ? [] : [resolve(root, file)] };
}

/** The names in every folder that git would search, and the files there that decide what it lists. */
async function walk(root: string, { folders }: Ignored, most: number): Promise<{ names: string; deciding: string[] }> {
  const queue = [""];
  const deciding: string[] = [];
  let names = "";
  let left = most;
  for (const [index, folder] of queue.entries()) {
    if (index % FOLDERS_PER_TURN === FOLDERS_PER_TURN - 1) await nextTurn();
    const place = join(root, folder);
    names += `\0\0${folder}\0${stampOf(lstatSync(place))}`;
    for (const entry of readdirSync(place, { withFileTypes: true })) {
      if (--left < 0) throw new RangeError("The tree holds too much that git does not list.");
      const { name } = entry;
      names += `\0${name}${entry.isDirectory() ? "/" : ""}`;
      if (name === ".gitignore" || (name === ".git" && folder)) deciding.push(join(place, name));
      if (!entry.isDirectory() || name === ".git" || INSTALLED_FOLDERS.includes(name)) continue;
      if (!folders.has(folder + name)) queue.push(`${folder}${name}/`);
    }
  }
  return { names, deciding };
}

const ruleFiles = ({ location, gitDirectory }: Checkout, { excludesFile }: Ignored): string[] => [
  ...[join(location, "config"), join(location, "info/exclude"), join(gitDirectory, "config.worktree")],
  ...userFiles(),
  ...excludesFile,
];

/** As git last told. It is the same set for as long as git is not asked again. */
export const ignoredFolders = (root: string): ReadonlySet<string> | undefined => known.get(root)?.ignored.folders;

/** The stamps of the files that decide a checkout's list from outside its working tree. */
export function stampsOutside(checkout: Checkout): string | null {
  const state = known.get(checkout.root);
  return state ? stampFiles([...ruleFiles(checkout, state.ignored), join(checkout.gitDirectory, "index")]) : null;
}

/**
 * A text that changes whenever git's list of a checkout's tracked and untracked files could, found without git.
 * Null when it cannot be told. Folders are read, since not every file system dates a change to one.
 */
export async function survey(checkout: Checkout, listed: number): Promise<string | null> {
  const { root, gitDirectory } = checkout;
  const state = known.get(root) ?? {
    listings: 0,
    ignored: { rules: null, at: 0, folders: new Set(), excludesFile: [] },
  };
  known.set(root, state);
  if (++state.listings <= LISTINGS_WITHOUT) return null;

  const { ignored } = state;
  const found = await walk(root, ignored, 2 * listed + SPARE_NAMES).catch(() => null);
  const rules = found && stampFiles([...ruleFiles(checkout, ignored), ...found.deciding]);
  const isOld = Math.abs(Date.now() - ignored.at) >= KEPT_MS;
  if (isOld || (rules !== null && rules !== ignored.rules)) {
    state.ignored = await askWhatIsIgnored(root, rules);
    return null;
  }
  const index = stampFiles([join(gitDirectory, "index")]);
  return found && rules && index && hashOf(rules + index + found.names);
}
