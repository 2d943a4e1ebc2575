import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, realpathSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { batchesOf, folderOf } from "@codereach/model";
import { type ObjectFormat, pathInside } from "../git/checkout.js";
import { blobIdOf } from "../git/objects.js";
import { fileNameFor, folderFor } from "../home.js";
import { StatCache } from "./stat-cache.js";
import {
  checkTreeBytes,
  type Entry,
  type FileLimits,
  linkEntry,
  NO_BYTES,
  oversizedEntry,
  type ReadFile,
  skipped,
  submoduleEntry,
} from "./tree.js";

export interface DiskOptions {
  limits: FileLimits;
  /** The data folder and the repository's name in it. Without them, nothing is remembered between scans. */
  cache: { home: string; repo: string } | null;
}

/** The event loop gets a turn after this many files, since a gateway scans before each query. */
const FILES_PER_TURN = 500;
/** A file that became a link or a pipe since it was listed must be neither followed nor waited for. */
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "unknown error";
export const isGone = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(codeOf(error));

export const unreadableEntry = (path: string, error: unknown): Entry =>
  skipped(path, "UNREADABLE", `It could not be read (${codeOf(error)}). Check its permissions.`);

/** The files below one folder, as their bytes are now. No link is followed. */
export class Disk {
  readonly root: string;
  readonly limits: FileLimits;
  readonly #format: ObjectFormat;
  readonly #cacheFile: string | null;
  readonly #dataFolder: string | null;
  readonly #folders = new Map<string, boolean>([["", true]]);

  constructor(root: string, format: ObjectFormat, { limits, cache }: DiskOptions) {
    this.root = root;
    this.limits = limits;
    this.#format = format;
    this.#cacheFile = cache && join(folderFor(cache.home, "stat-cache", cache.repo), fileNameFor(root));
    const hasHome = cache !== null && lstatSync(cache.home, { throwIfNoEntry: false }) !== undefined;
    this.#dataFolder = hasHome ? pathInside(root, realpathSync.native(cache.home)) : null;
  }

  /** Indexing our own data folder would change it, and so never end. */
  isOurs(path: string): boolean {
    return this.#dataFolder !== null && `${path}/`.startsWith(`${this.#dataFolder}/`);
  }

  /** Runs a file system call, trying a path that is not found again as the Latin-1 that `nameOf` may have read. */
  at<T>(path: string, call: (file: string | Buffer) => T): T {
    try {
      return call(join(this.root, path));
    } catch (error) {
      if (!isGone(error) || !/[\u0080-\u00ff]/.test(path)) throw error;
      return call(Buffer.concat([Buffer.from(`${this.root}/`), Buffer.from(path, "latin1")]));
    }
  }

  /** Describes the paths that exist, hashing the files that the stat cache does not know. */
  async scan(paths: readonly string[]): Promise<Entry[]> {
    const cache = new StatCache(this.#cacheFile);
    const entries: Entry[] = [];
    const files: { path: string; stats: Stats }[] = [];
    for (const batch of batchesOf(paths, FILES_PER_TURN)) {
      for (const path of batch) {
        try {
          const stats = this.#stat(path);
          if (stats?.isFile()) files.push({ path, stats });
          else if (stats?.isSymbolicLink()) entries.push(linkEntry(path));
          else if (stats?.isDirectory() && this.#stat(`${path}/.git`)) entries.push(submoduleEntry(path));
        } catch (error) {
          entries.push(unreadableEntry(path, error));
        }
      }
      await nextTurn();
    }
    const sizes = files.map(({ stats }) => stats.size);
    checkTreeBytes(this.root, sizes, this.limits);
    for (const batch of batchesOf(files, FILES_PER_TURN)) {
      for (const { path, stats } of batch) {
        const blobId = cache.get(path, stats);
        const known = blobId === undefined ? null : { path, blobId, bytes: stats.size, skip: null };
        const entry = oversizedEntry(path, stats.size, this.limits) ?? known ?? this.read(path)?.entry;
        if (entry) entries.push(entry);
        if (entry && !entry.skip && !known) cache.set(path, stats, entry.blobId);
      }
      await nextTurn();
    }
    cache.save();
    return entries;
  }

  /** Null when the file is gone. */
  read(path: string): ReadFile | null {
    let descriptor: number | undefined;
    try {
      descriptor = this.at(path, (file) => openSync(file, OPEN_FLAGS));
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return null;
      const oversized = oversizedEntry(path, stats.size, this.limits);
      if (oversized) return { entry: oversized, bytes: NO_BYTES };
      const bytes = readFileSync(descriptor);
      return { entry: { path, blobId: blobIdOf(bytes, this.#format), bytes: bytes.length, skip: null }, bytes };
    } catch (error) {
      if (isGone(error)) return null;
      return { entry: codeOf(error) === "ELOOP" ? linkEntry(path) : unreadableEntry(path, error), bytes: NO_BYTES };
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  #stat(path: string): Stats | undefined {
    // A tracked file whose folder was replaced by a link is gone; what the link leads to is not ours to read.
    if (!this.#isFolder(folderOf(path)) || /(^|\/)\.\.(\/|$)/.test(path)) return undefined;
    try {
      return this.at(path, (file) => lstatSync(file));
    } catch (error) {
      if (isGone(error)) return undefined;
      throw error;
    }
  }

  #isFolder(path: string): boolean {
    let known = this.#folders.get(path);
    if (known === undefined) {
      known = this.#stat(path)?.isDirectory() ?? false;
      this.#folders.set(path, known);
    }
    return known;
  }
}
