import { existsSync, readdirSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CodereachError, PROJECT_FILE } from "@codereach/model";
import type { Ignore } from "ignore";
import { nameOf } from "../git/objects.js";
import { Disk, type DiskOptions, isGone, unreadableEntry } from "./disk.js";
import { ownSettings, startOf } from "./own-settings.js";
import { excludedEntry, installedFolders, matcherOf, ownMatcherOf, select } from "./selection.js";
import { byPath, checkFileCount, type Entry, type Tree } from "./tree.js";

const isNeverEntered = (name: string): boolean =>
  [".git", ".hg", ".svn", ".jj"].includes(name) || installedFolders().includes(name);

/** The rules of one .gitignore, which apply to the paths that start with the prefix. */
interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

/** The innermost file that has a say decides. */
function isIgnored(files: readonly IgnoreFile[], path: string): boolean {
  for (const { prefix, rules } of files) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A folder that is no repository, without what its .gitignore files name. */
export async function folderTree(root: string, options: DiskOptions): Promise<Tree> {
  if (!existsSync(root)) {
    throw new CodereachError(
      "BAD_SOURCE",
      `The folder ${root} no longer exists. Restore it, or remove it from the index.`,
    );
  }
  const { limits } = options;
  const disk = new Disk(root, "sha1", options);
  const { default: ignore } = await import("ignore");
  const [excluded, included] = await Promise.all([matcherOf(limits.exclude), matcherOf(limits.include)]);
  const settings = await ownSettings(limits, async () => disk.read(PROJECT_FILE));
  const [isLeftOut, isAdded] = await Promise.all([ownMatcherOf(settings.exclude), ownMatcherOf(settings.include)]);
  const starts = settings.include.map(startOf).map((start) => start && `${start}/`);
  const mayHoldAdded = (prefix: string): boolean => starts.some((it) => it.startsWith(prefix) || prefix.startsWith(it));
  const paths: string[] = [];
  const unopened: Entry[] = [];
  let wanted = 0;

  const pending: { folder: string; outer: IgnoreFile[]; ignored?: boolean }[] = [{ folder: "", outer: [] }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { folder, outer } = next;
    const prefix = folder && `${folder}/`;
    let children: { name: string; isFolder: boolean }[];
    try {
      const found = disk.at(folder, (file) => readdirSync(file, { withFileTypes: true, encoding: "buffer" }));
      children = found.map((child) => ({ name: nameOf(child.name), isFolder: child.isDirectory() }));
    } catch (error) {
      if (folder === "") throw new CodereachError("BAD_SOURCE", `${root} cannot be read. Check its permissions.`);
      if (!isGone(error)) unopened.push(unreadableEntry(folder, error));
      continue;
    }
    const own = children.some(({ name }) => name === ".gitignore") ? disk.read(`${prefix}.gitignore`) : null;
    const rules = own && ignore({ ignorecase: false, allowRelativePaths: true }).add(own.bytes.toString());
    const ignoreFiles = rules ? [{ prefix, rules }, ...outer] : outer;
    for (const { name, isFolder } of children) {
      const path = prefix + name;
      if (isNeverEntered(name) || disk.isOurs(path)) continue;
      const ignored = path !== PROJECT_FILE && (next.ignored || isIgnored(ignoreFiles, isFolder ? `${path}/` : path));
      if (ignored && !(isFolder ? mayHoldAdded(`${path}/`) : isAdded(path))) continue;
      if (excluded(path) || (isFolder && isLeftOut(path))) unopened.push(excludedEntry(path));
      else if (isFolder) pending.push({ folder: path, outer: ignoreFiles, ignored });
      else {
        paths.push(path);
        if (limits.include.length === 0 || included(path)) wanted++;
      }
    }
    checkFileCount(root, wanted, limits);
    await nextTurn();
  }

  const candidates = paths.map((path) => ({ path, tracked: false }));
  const { kept, left } = await select(root, candidates, limits, settings.exclude);
  const scanned = await disk.scan(kept.map(({ path }) => path));
  return {
    commit: null,
    exclude: settings.exclude,
    entries: [...scanned, ...left, ...unopened].sort(byPath),
    read: async (entries) => entries.flatMap(({ path }) => disk.read(path) ?? []),
  };
}
