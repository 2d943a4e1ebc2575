import { existsSync, realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { folderOf } from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { DiskOptions } from "../files/disk.js";
import { installedFolders } from "../files/selection.js";
import { digestOf, type Tree } from "../files/tree.js";
import {
  type Ignored,
  type IndexFile,
  type Listing,
  listFiles,
  listIgnored,
  scanWorkingTree,
} from "../files/worktree.js";
import { type Checkout, findCheckout } from "../git/checkout.js";
import { checkoutEvidence, type Evidence, listEvidence, outsideEvidence } from "./evidence.js";
import { type Watch, Watches } from "./watch.js";

/** Git's system-wide and included configuration is in no evidence, so a change of it shows after this. */
const KEPT_MS = 60_000;
/** A write through a memory map, or through a hard link in another folder, raises no event, and shows after this. */
const WATCHED_MS = 3000;
/** A command lists a tree once or twice, and gathering evidence would only cost it time. */
const LISTINGS_WITHOUT_EVIDENCE = 3;
/** Fewer files are looked at in a millisecond or two. */
const MIN_WATCHED_FILES = 200;
const WATCH_RETRY_MS = 60_000;
const MOST_FOLDERS = 200;

/** An answer, with the evidence that was taken just before it, so that a change meanwhile shows the next time. */
interface Kept<T> {
  answer: T;
  evidence: Evidence;
  at: number;
}

const isRecent = ({ at }: Kept<unknown>, maxAgeMs: number): boolean => Math.abs(Date.now() - at) < maxAgeMs;

const holds = <T>(kept: Kept<T> | undefined, evidence: Evidence, maxAgeMs: number): kept is Kept<T> =>
  kept !== undefined && evidence !== null && kept.evidence === evidence && isRecent(kept, maxAgeMs);

async function keep<T>(evidence: Evidence, ask: () => Promise<T>): Promise<Kept<T>> {
  return { evidence, at: Date.now(), answer: await ask() };
}

interface Scan extends Kept<Listing> {
  /** The limits that it was made under. */
  options: string;
  /** It equals the scan before it, so the tree may well stay as it is. */
  steady: boolean;
  /** The watch began before the scan, and left out these folders. */
  watched?: { watch: Watch; ignored: Ignored };
}

/** All that is remembered of one folder. Only the top of a working tree has more than its checkout. */
interface Memory {
  checkout?: Kept<Checkout | null>;
  ignored?: Kept<Ignored>;
  files?: Kept<IndexFile[]>;
  scan?: Scan;
  listings: number;
  unwatchableUntil: number;
}

const NOTHING_IGNORED: Ignored = { folders: new Set(), excludesFile: [] };

const isSame = (one: Listing, other: Listing): boolean =>
  digestOf(one.tree.entries) === digestOf(other.tree.entries) && isDeepStrictEqual(one.paths, other.paths);

/**
 * The working trees that one process reads. Starting git and looking at every file take longer than most queries, so
 * answers are remembered. Every rule for that stands in this file:
 *
 * | Answer                   | Holds while these look the same                         | At most    |
 * |--------------------------|---------------------------------------------------------|------------|
 * | A folder's checkout      | HEAD, its refs, git's configuration                     | KEPT_MS    |
 * | The ignored folders      | every file with ignore rules                            | KEPT_MS    |
 * | The list of files        | those files, git's index, the names in each folder      | KEPT_MS    |
 * | The scan of those files  | HEAD, git's index, the rules outside; and a quiet watch | WATCHED_MS |
 *
 * A scan reads only the files whose stamps changed; `StatCache` keeps those on disk, since they outlive a process.
 */
export class Worktrees {
  readonly #watches = new Watches();
  readonly #memories = new LRUCache<string, Memory>({
    max: MOST_FOLDERS,
    dispose: ({ scan }) => scan?.watched?.watch.close(),
  });

  /** As `findCheckout`. */
  async find(folder: string): Promise<Checkout | null> {
    if (!existsSync(folder)) return null;
    const directory = realpathSync.native(folder);
    const memory = this.#memoryOf(directory);
    const evidence = memory.checkout?.answer ? checkoutEvidence(directory, memory.checkout.answer) : null;
    if (holds(memory.checkout, evidence, KEPT_MS)) return memory.checkout.answer;
    memory.checkout = await keep(evidence, () => findCheckout(directory));
    return memory.checkout.answer;
  }

  /** The tracked files and the untracked ones that are not ignored, with the bytes that they have on disk. */
  async list(checkout: Checkout, options: DiskOptions): Promise<Tree> {
    const memory = this.#memoryOf(checkout.root);
    const [at, key, ignored] = [Date.now(), JSON.stringify(options), memory.ignored?.answer];
    const last = memory.scan?.options === key ? memory.scan : undefined;
    const evidence = last?.steady && ignored ? outsideEvidence(checkout, ignored) : null;
    const quiet = last?.evidence === evidence && (await last.watched?.watch.isQuiet()) ? last.watched : undefined;
    if (quiet && holds(last, evidence, WATCHED_MS)) return last.answer.tree;

    // Somebody may be waiting for an edit to show, so a watch that has just ended is not started again at once.
    const mayStart = last && !last.watched && evidence && ignored && at >= memory.unwatchableUntil;
    const watched = mayStart ? await this.#watch(checkout.root, memory, last.answer, ignored) : quiet;
    let scan: Scan | undefined;
    try {
      const files = await this.#files(checkout, memory);
      const answer = await scanWorkingTree(checkout, files.answer, options);
      const steady =
        files.evidence !== null && !answer.hasInclusions && last !== undefined && isSame(last.answer, answer);
      const isWatched = steady && watched?.ignored === memory.ignored?.answer;
      scan = { answer, evidence, at, options: key, steady, watched: isWatched ? watched : undefined };
      return answer.tree;
    } finally {
      if (scan && scan.answer.paths.length < MIN_WATCHED_FILES) scan = undefined;
      const isForgotten = this.#memories.peek(checkout.root) !== memory;
      for (const other of [memory.scan?.watched, watched]) {
        if (isForgotten || other !== scan?.watched) other?.watch.close();
      }
      memory.scan = scan;
    }
  }

  close(): void {
    this.#memories.clear();
  }

  #memoryOf(folder: string): Memory {
    const memory = this.#memories.get(folder) ?? { listings: 0, unwatchableUntil: 0 };
    this.#memories.set(folder, memory);
    return memory;
  }

  async #files(checkout: Checkout, memory: Memory): Promise<Kept<IndexFile[]>> {
    const evidence = ++memory.listings > LISTINGS_WITHOUT_EVIDENCE ? await this.#filesEvidence(checkout, memory) : null;
    if (!holds(memory.files, evidence, KEPT_MS)) memory.files = await keep(evidence, () => listFiles(checkout.root));
    return memory.files;
  }

  /** The walk leaves out the ignored folders, so it proves nothing when the rules have changed since git named them. */
  async #filesEvidence(checkout: Checkout, memory: Memory): Promise<Evidence> {
    const { ignored } = memory;
    const { rules, files } = await listEvidence(
      checkout,
      ignored?.answer ?? NOTHING_IGNORED,
      memory.files?.answer.length ?? 0,
    );
    if (ignored && isRecent(ignored, KEPT_MS) && (rules === null || rules === ignored.evidence)) return files;
    memory.ignored = await keep(rules, () => listIgnored(checkout.root));
    return null;
  }

  /** Git tracks files even in folders where it would ignore new ones, so the folders of the last scan are watched too. */
  async #watch(root: string, memory: Memory, last: Listing, ignored: Ignored): Promise<Scan["watched"]> {
    const listed = new Set([""]);
    for (const path of last.paths) {
      for (let folder = folderOf(path); !listed.has(folder); folder = folderOf(folder)) listed.add(folder);
    }
    const watch = await this.#watches.start(
      root,
      (folder, name) =>
        listed.has(folder) || !(name === ".git" || installedFolders().includes(name) || ignored.folders.has(folder)),
    );
    if (!watch) memory.unwatchableUntil = Date.now() + WATCH_RETRY_MS;
    return watch ? { watch, ignored } : undefined;
  }
}
