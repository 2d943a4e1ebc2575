import { isDeepStrictEqual } from "node:util";
import { folderOf } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { MOST_KEPT } from "../git/answers.js";
import type { Checkout } from "../git/checkout.js";
import type { DiskOptions } from "./disk.js";
import { INSTALLED_FOLDERS } from "./selection.js";
import { ignoredFolders, stampsOutside } from "./survey.js";
import { digestOf, type Tree } from "./tree.js";
import { Watch } from "./watch.js";

/** A write through a memory map, or through a hard link in another folder, raises no event, and shows after this. */
const MAX_AGE_MS = 3000;
/** Fewer files are looked at in a millisecond or two. */
const MIN_FILES = 200;
const RETRY_MS = 60_000;

export interface Listing {
  tree: Tree;
  /** The files that were looked for, deleted ones too. */
  paths: string[];
  /** A survey vouched for the ignore rules. */
  surveyed: boolean;
}

interface Memory extends Listing {
  /** The tree was the same the time before, so it may well stay so. */
  steady: boolean;
  /** No watch is tried before this, because the last one failed. */
  unwatchableUntil: number;
  kept?: { watch: Watch; look: string; ignored: ReadonlySet<string> | undefined; at: number };
}

const memories = new LRUCache<string, Memory>({
  max: MOST_KEPT,
  noDisposeOnSet: true,
  dispose: ({ kept }) => kept?.watch.close(),
});

/** The folders that hold the files of a tree, which git tracks even where it would ignore new ones. */
function foldersOf({ paths }: Listing): Set<string> {
  const folders = new Set([""]);
  for (const path of paths) {
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  return folders;
}

const isSame = (one: Listing, other: Listing): boolean =>
  digestOf(one.tree.entries) === digestOf(other.tree.entries) && isDeepStrictEqual(one.paths, other.paths);

function startWatch(root: string, last: Listing, ignored: ReadonlySet<string>): Promise<Watch | null> {
  const listed = foldersOf(last);
  return Watch.start(
    root,
    (folder, name) =>
      listed.has(folder) || !(name === ".git" || INSTALLED_FOLDERS.includes(name) || ignored.has(folder)),
  );
}

/**
 * Listing a working tree looks at each of its files. A large one that is not being edited is watched instead, and
 * listed again when something happens in it or to git's own files.
 */
export async function unlessQuiet(
  checkout: Checkout,
  options: DiskOptions,
  list: () => Promise<Listing>,
): Promise<Tree> {
  const { root, head } = checkout;
  const key = JSON.stringify([root, options]);
  const before = memories.get(key);
  const at = Date.now();
  const stamps = before?.steady ? stampsOutside(checkout) : null;
  const look = stamps && `${head} ${stamps}`;
  const quiet = before?.kept?.look === look && (await before.kept.watch.isQuiet()) ? before.kept : undefined;
  if (before && quiet && Math.abs(at - quiet.at) < MAX_AGE_MS) return before.tree;

  const ignored = ignoredFolders(root);
  // Somebody may be waiting for an edit to show, so a watch that has just ended is not started again at once.
  const tries = before && look && ignored && at >= before.unwatchableUntil && !before.kept;
  if (!quiet) before?.kept?.watch.close();
  const watch = tries ? await startWatch(root, before, ignored) : quiet?.watch;
  const listing = await list().catch((error: unknown) => {
    watch?.close();
    throw error;
  });
  const steady = listing.surveyed && before !== undefined && isSame(before, listing);
  const unwatchableUntil = tries && !watch ? at + RETRY_MS : (before?.unwatchableUntil ?? 0);
  const holds = steady && ignored === ignoredFolders(root) && (!quiet || quiet.ignored === ignored);
  const kept = watch && look && holds ? { watch, look, ignored, at } : undefined;
  if (!kept) watch?.close();
  const replaced = memories.get(key)?.kept?.watch;
  if (replaced !== watch) replaced?.close();
  if (listing.paths.length < MIN_FILES) memories.delete(key);
  else memories.set(key, { ...listing, steady, unwatchableUntil, kept });
  return listing.tree;
}
