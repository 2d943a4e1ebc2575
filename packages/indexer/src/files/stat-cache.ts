import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSettled, stampOf } from "../git/stamps.js";

const UNUSED_MS = 30 * 24 * 3600 * 1000;

function load(file: string | null): Map<string, string> {
  try {
    return new Map(file === null ? [] : JSON.parse(readFileSync(file, "utf8")));
  } catch {
    // Absent or damaged: either way the files are hashed again.
    return new Map();
  }
}

/** The blob ids of one folder's files, for one scan, so that only files whose metadata changed are read. */
export class StatCache {
  readonly #file: string | null;
  readonly #known: Map<string, string>;
  readonly #seen = new Map<string, string>();
  readonly #started = Date.now();
  #learned = false;

  constructor(file: string | null) {
    this.#file = file;
    this.#known = load(file);
  }

  get(path: string, stats: Stats): string | undefined {
    const known = this.#known.get(path);
    const stamp = stampOf(stats);
    if (typeof known !== "string" || !known.startsWith(stamp)) return undefined;
    this.#seen.set(path, known);
    return known.slice(stamp.length);
  }

  /** `stats` must have been taken before the file was read. */
  set(path: string, stats: Stats, blobId: string): void {
    if (!isSettled(stats, this.#started)) return;
    this.#seen.set(path, stampOf(stats) + blobId);
    this.#learned = true;
  }

  save(): void {
    if (this.#file === null || !this.#learned) return;
    const folder = dirname(this.#file);
    const draft = join(folder, randomUUID());
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(draft, JSON.stringify([...this.#seen]));
      renameSync(draft, this.#file);
      for (const name of readdirSync(folder)) {
        if (statSync(join(folder, name)).mtimeMs < Date.now() - UNUSED_MS) rmSync(join(folder, name));
      }
    } catch {
      // A data folder that is full or read-only makes the next scan slower, and no less right.
    }
  }
}
