import { existsSync, lstatSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { CodereachError, listSome, PROJECT_FILE } from "@codereach/model";
import { type Checkout, pathInside } from "../git/checkout.js";
import { blobIdOf, recordsOf } from "../git/objects.js";
import { askGit, git, tryGit } from "../git/run.js";
import { describeBlobs, type GitFile, LINK_MODE, objectTree, readFromObjects, SUBMODULE_MODE } from "./commit.js";
import { Disk, type DiskOptions } from "./disk.js";
import { ownSettings, startOf } from "./own-settings.js";
import { installedFolders, ownMatcherOf, select } from "./selection.js";
import { byPath, type Entry, type FileLimits, linkEntry, readInBatches, type Tree } from "./tree.js";

export interface IndexFile extends GitFile {
  /** Outside a sparse checkout: absent from the disk without being deleted. */
  sparse: boolean;
  /** In conflict, so that no version of it is staged. */
  unmerged?: boolean;
}

async function listIndex(root: string, flags: string[], env?: Record<string, string>): Promise<IndexFile[]> {
  const files = new Map<string, IndexFile>();
  for (const record of recordsOf(await git(root, ["ls-files", "-z", "-t", "--stage", ...flags], { env }))) {
    if (record.startsWith("? ")) {
      const path = record.slice(2).replace(/\/$/, "");
      files.set(path, { path, tracked: false, mode: "", blobId: "", sparse: false });
      continue;
    }
    const tab = record.indexOf("\t");
    const path = record.slice(tab + 1);
    const [tag, mode = "", blobId = "", stage] = record.slice(0, tab).split(" ");
    // Of the sides of a conflict, ours is kept.
    if (stage !== "3" || !files.has(path))
      files.set(path, { path, tracked: true, mode, blobId, sparse: tag === "S", unmerged: stage !== "0" });
  }
  return [...files.values()];
}

/** What is staged. During `git commit -a`, a hook is told of another index file, which is then the one meant. */
export async function stagedTree({ root, location, head }: Checkout, limits: FileLimits): Promise<Tree> {
  const named = process.env.GIT_INDEX_FILE && resolve(root, process.env.GIT_INDEX_FILE);
  const isOurs = named && existsSync(named) && pathInside(location, realpathSync.native(named)) !== null;
  const files = await listIndex(root, [], isOurs ? { GIT_INDEX_FILE: named } : undefined);
  const unmerged = files.flatMap(({ path, unmerged }) => (unmerged ? path : []));
  if (unmerged.length > 0) {
    throw new CodereachError(
      "BAD_INPUT",
      `A conflict has left ${listSome(unmerged)} unmerged, so what is staged is incomplete. Resolve it and run \`git add\`.`,
    );
  }
  return objectTree(root, head, files, limits);
}

/** Makes git leave out the untracked files that we would. */
const ignoreFlags = (): string[] => ["--exclude-standard", ...installedFlags()];

const installedFlags = (): string[] => installedFolders().map((folder) => `--exclude=${folder}`);

/** The untracked files that some patterns match, whether git ignores them or not. */
async function listIncluded(root: string, patterns: readonly string[]): Promise<IndexFile[]> {
  if (patterns.length === 0) return [];
  const matches = await ownMatcherOf(patterns);
  const starts = patterns.map((pattern) => `./${startOf(pattern)}`);
  return (await listIndex(root, ["--others", ...installedFlags(), "--", ...starts])).filter(({ path }) =>
    matches(path),
  );
}

/** The tracked files, and the untracked ones that are not ignored. */
export const listFiles = (root: string): Promise<IndexFile[]> =>
  listIndex(root, ["--cached", "--others", ...ignoreFlags()]);

/** What git says of a checkout's ignore rules. */
export interface Ignored {
  /** Those in which no new file would count. */
  folders: ReadonlySet<string>;
  excludesFile: string[];
}

export async function listIgnored(root: string): Promise<Ignored> {
  const [listed, file] = await Promise.all([
    git(root, ["ls-files", "-z", "--others", "--ignored", "--directory", ...ignoreFlags()]),
    askGit(root, ["config", "--path", "core.excludesFile"]),
  ]);
  // The list also has folders that merely hold nothing else, where a new file would count.
  const input = recordsOf(listed).flatMap((path) => (path.endsWith("/") ? `./${path.slice(0, -1)}\0` : []));
  const { stdout } = await tryGit(root, ["check-ignore", "-z", "--stdin"], { input: input.join("") });
  const folders = new Set(recordsOf(stdout).map((path) => path.slice("./".length)));
  return { folders, excludesFile: file === null ? [] : [resolve(root, file)] };
}

export interface Listing {
  tree: Tree;
  /** The files that were looked for, deleted ones too. */
  paths: string[];
  /** The repository's settings include files that git may ignore, in folders that no watch covers. */
  hasInclusions: boolean;
}

/** The listed files, with the bytes that they have on disk. */
export async function scanWorkingTree(checkout: Checkout, listed: IndexFile[], options: DiskOptions): Promise<Listing> {
  const { root, head, format } = checkout;
  const disk = new Disk(root, format, options);
  const { include, exclude } = await ownSettings(options.limits, async () =>
    listed.some(({ path }) => path === PROJECT_FILE) ? disk.read(PROJECT_FILE) : null,
  );
  const added = await listIncluded(root, include);
  const files = added.length > 0 ? [...new Map([...added, ...listed].map((it) => [it.path, it])).values()] : listed;
  const candidates = files.filter(({ path, tracked }) => tracked || !disk.isOurs(path));
  const { kept, left } = await select(root, candidates, options.limits, exclude);
  const scanned = new Map((await disk.scan(kept.map(({ path }) => path))).map((entry) => [entry.path, entry]));
  for (const { path, mode, blobId } of kept) {
    // Where the file system has no links, git writes a link's target into an ordinary file.
    if (mode === LINK_MODE && scanned.get(path)?.blobId === blobId) scanned.set(path, linkEntry(path));
  }
  const absent = kept.filter(({ path, sparse, mode }) => (sparse || mode === SUBMODULE_MODE) && !scanned.has(path));
  const fromObjects = await describeBlobs(root, head, absent, options.limits);
  const tree: Tree = {
    commit: head,
    exclude,
    entries: [...scanned.values(), ...fromObjects, ...left].sort(byPath),
    async read(entries) {
      const stored = entries.filter(({ path }) => !scanned.has(path));
      const onDisk = entries.flatMap(({ path }) => (scanned.has(path) && disk.read(path)) || []);
      return [...onDisk, ...(await readFromObjects(root, stored))];
    },
  };
  return { tree, paths: kept.map(({ path }) => path), hasInclusions: include.length > 0 };
}

const INDEX_STAT = /\d+ (\w+) 0\t([^\0]*)\0 {2}ctime: .*\n {2}mtime: (\d+):(\d+)\n.*\n.*\n {2}size: (\d+)/g;

/**
 * The paths at which a working tree differs from a commit only because git converted the file on checkout. Line ends
 * are converted back here. A filter may not be run, so there the proof is that the file is as git last saw it.
 */
export async function convertedPaths(
  { root, format }: Checkout,
  tree: Tree,
  base: readonly Entry[],
): Promise<Set<string>> {
  const committed = new Map(base.map((entry) => [entry.path, entry]));
  const resized = (entry: Entry): boolean => (committed.get(entry.path) ?? entry).bytes !== entry.bytes;
  const suspects = new Map(tree.entries.filter(resized).map((entry) => [entry.path, entry]));
  const converted = new Set<string>();
  if (suspects.size === 0) return converted;

  const index = (await git(root, ["ls-files", "-z", "--stage", "--debug"])).toString();
  for (const [, blobId, path = "", seconds, nanoseconds, size] of index.matchAll(INDEX_STAT)) {
    if (committed.get(path)?.blobId !== blobId || suspects.get(path)?.bytes !== Number(size)) continue;
    const modified = lstatSync(join(root, path), { bigint: true, throwIfNoEntry: false })?.mtimeNs;
    if (modified === BigInt(`${seconds}${nanoseconds?.padStart(9, "0")}`)) converted.add(path);
  }
  const unproven = [...suspects.values()].filter(({ path, skip }) => !skip && !converted.has(path));
  for await (const batch of readInBatches(tree, unproven)) {
    for (const { entry, bytes } of batch) {
      const normal = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
      if (blobIdOf(normal, format) === committed.get(entry.path)?.blobId) converted.add(entry.path);
    }
  }
  return converted;
}
