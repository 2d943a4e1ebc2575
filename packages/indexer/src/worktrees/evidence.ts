import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { hashOf } from "@codereach/model";
import { installedFolders } from "../files/selection.js";
import type { Ignored } from "../files/worktree.js";
import { type Checkout, pathInside } from "../git/checkout.js";
import { stampFiles, stampOf } from "../git/stamps.js";

/** A text, found without git, that changes whenever an answer of git's could. Null when that cannot be promised. */
export type Evidence = string | null;

const FOLDERS_PER_TURN = 200;
/** With more names than twice the listed files and this many, git is the faster one. */
const SPARE_NAMES = 5000;

/** The user's own configuration and ignore rules, where git looks for them. */
function userFiles(): string[] {
  const folder = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git");
  return [
    process.env.GIT_CONFIG_GLOBAL || join(homedir(), ".gitconfig"),
    join(folder, "config"),
    join(folder, "ignore"),
  ];
}

/** The stamps of the files that say which repository holds a folder and where its HEAD is. */
export function checkoutEvidence(directory: string, { root, bare, location, gitDirectory }: Checkout): Evidence {
  if (bare || pathInside(root, directory) === null) return null;
  const files = [join(root, ".git"), join(gitDirectory, "config.worktree"), join(gitDirectory, "reftable/tables.list")];
  for (const name of ["config", "packed-refs", "reftable/tables.list"]) files.push(join(location, name));
  for (let folder = directory; folder.length > root.length; folder = dirname(folder)) {
    files.push(join(folder, ".git"), join(folder, "HEAD"));
  }
  // A ref may name another, and git follows five.
  for (let ref: string | null = join(gitDirectory, "HEAD"), steps = 0; ref !== null && steps <= 5; steps++) {
    files.push(ref);
    const target = targetOf(ref);
    if (target !== null && !target.startsWith("refs/heads/")) return null;
    ref = target && join(location, target);
  }
  return stampFiles([...files, ...userFiles()]);
}

function targetOf(ref: string): string | null {
  try {
    return /^ref:\s*(\S+)/.exec(readFileSync(ref, "utf8"))?.[1] ?? null;
  } catch {
    // A packed ref has no file.
    return null;
  }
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
      if (!entry.isDirectory() || name === ".git" || installedFolders().includes(name)) continue;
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

/** What decides a checkout's files from outside its working tree, where no watch sees it. */
export function outsideEvidence(checkout: Checkout, ignored: Ignored): Evidence {
  const stamps = stampFiles([...ruleFiles(checkout, ignored), join(checkout.gitDirectory, "index")]);
  return stamps && `${checkout.head} ${stamps}`;
}

/**
 * What decides the ignore rules, and what decides the list of tracked and untracked files. Folders are read, since
 * not every file system dates a change to one.
 */
export async function listEvidence(
  checkout: Checkout,
  ignored: Ignored,
  listed: number,
): Promise<{ rules: Evidence; files: Evidence }> {
  const found = await walk(checkout.root, ignored, 2 * listed + SPARE_NAMES).catch(() => null);
  const rules = found && stampFiles([...ruleFiles(checkout, ignored), ...found.deciding]);
  const index = stampFiles([join(checkout.gitDirectory, "index")]);
  return { rules, files: found && rules && index && hashOf(rules + index + found.names) };
}
