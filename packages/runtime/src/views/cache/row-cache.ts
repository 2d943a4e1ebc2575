import {
  type EdgeRow,
  type FileRef,
  type FileRow,
  groupBy,
  type KeyRow,
  type PinnedRepository,
  perObject,
  pinsByRepo,
  type SymbolRow,
  shortHashOf,
} from "@codereach/model";
import { LRUCache } from "lru-cache";

export type Row = FileRow | SymbolRow | EdgeRow | KeyRow | FileRef;
export type RowCache = LRUCache<string, readonly Row[]>;

/** Sizes are in bytes of the heap, roughly. */
export const ENTRY_BYTES = 250;
const ROOM = 48 * 2 ** 20;

function bytesOf(row: Row): number {
  if ("sites" in row) return 300 + row.from.length + row.to.length + 100 * row.sites.length;
  if ("signature" in row) return 900 + row.signature.length + row.doc.length;
  if ("terms" in row) return 1200 + 150 * row.terms.length;
  return "digest" in row ? 700 : 100;
}

export const createRowCache = (): RowCache =>
  new LRUCache({
    maxSize: ROOM,
    maxEntrySize: ROOM / 2,
    // A key holds a caller's text, which may be long and name nothing.
    sizeCalculation: (rows, key) => rows.reduce((sum, row) => sum + bytesOf(row), ENTRY_BYTES + key.length),
  });

/** Generation numbers repeat in a store that was emptied or restored, but not with the same time. */
const stateOf = perObject(({ repo, generation, overlay, snapshot }: PinnedRepository): string =>
  shortHashOf(`${repo} ${generation} ${overlay} ${snapshot.indexedAt}`),
);

const stateOfAll = perObject((pins: readonly PinnedRepository[]): string => shortHashOf(pins.map(stateOf).join()));

/** One kind of read, whose result is the sum of the results for each thing that it is given. */
export interface Lookup<Found extends Row> {
  /** Tells it from every other kind. */
  call: string;
  /** The repository whose state alone decides the rows of a name. Without it, the whole view does. */
  repoOf?(name: string): string;
  /** The name under which a row is found. */
  nameOf(row: Found): string;
}

/** The part of the cache that one view may see. */
export class Memory {
  readonly pins: readonly PinnedRepository[];
  /** Whether the cache outlives the question, as that of a service does. */
  readonly isLasting: boolean;
  readonly #cache: RowCache;
  readonly #pinOf: ReadonlyMap<string, PinnedRepository>;

  constructor(cache: RowCache, pins: readonly PinnedRepository[], isLasting: boolean) {
    this.pins = pins;
    this.isLasting = isLasting;
    this.#cache = cache;
    this.#pinOf = pinsByRepo(pins);
  }

  pin(repo: string): PinnedRepository | undefined {
    return this.#pinOf.get(repo);
  }

  /** What a view of only these of its repositories sees. They must be in the order of the pins. */
  within(repos: readonly string[]): Memory {
    const pins = repos.map((repo) => this.pin(repo)).filter((pin) => pin !== undefined);
    return pins.length === this.pins.length ? this : new Memory(this.#cache, pins, this.isLasting);
  }

  /** A name of a repository outside the view is known to have no rows. */
  get<Found extends Row>(lookup: Lookup<Found>, name: string): readonly Found[] | undefined {
    const key = this.#keyOf(lookup, name);
    return key === undefined ? [] : (this.#cache.get(key) as readonly Found[] | undefined);
  }

  set<Found extends Row>(lookup: Lookup<Found>, name: string, rows: readonly Found[]): void {
    const key = this.#keyOf(lookup, name);
    if (key !== undefined) this.#cache.set(key, rows);
  }

  /** The rows must be all that these names have. */
  keep<Found extends Row>(lookup: Lookup<Found>, names: Iterable<string>, rows: readonly Found[]): void {
    const found = groupBy(rows, lookup.nameOf);
    for (const name of names) this.set(lookup, name, found.get(name) ?? []);
  }

  /** The rows of the names that are known, and the other names. */
  split<Found extends Row>(lookup: Lookup<Found>, names: Iterable<string>): { known: Found[]; missing: string[] } {
    const known: Found[] = [];
    const missing: string[] = [];
    for (const name of new Set(names)) {
      const rows = this.get(lookup, name);
      if (rows) for (const row of rows) known.push(row);
      else missing.push(name);
    }
    return { known, missing };
  }

  /** The rows of each name, of which only the unknown are read. */
  async recall<Found extends Row>(
    lookup: Lookup<Found>,
    names: Iterable<string>,
    read: (missing: string[]) => Promise<Found[]>,
  ): Promise<Found[]> {
    const { known, missing } = this.split(lookup, names);
    if (missing.length === 0) return known;
    const found = await read(missing);
    this.keep(lookup, missing, found);
    return known.concat(found);
  }

  #keyOf({ call, repoOf }: Pick<Lookup<Row>, "call" | "repoOf">, name: string): string | undefined {
    if (!repoOf) return `${stateOfAll(this.pins)}${call} ${name}`;
    const pin = this.#pinOf.get(repoOf(name));
    return pin && `${stateOf(pin)}${call} ${name}`;
  }
}

/** A read whose result is kept in one piece, under a name that stands for its arguments. */
export const wholeCall = <Found extends Row>(call: string, repoOf?: Lookup<Found>["repoOf"]): Lookup<Found> => ({
  call,
  repoOf,
  nameOf: () => "",
});

export async function recallWhole<Found extends Row>(
  memory: Memory,
  lookup: Lookup<Found>,
  name: string,
  read: () => Promise<readonly Found[]>,
): Promise<readonly Found[]> {
  const known = memory.get(lookup, name);
  if (known) return known;
  const found = await read();
  memory.set(lookup, name, found);
  return found;
}
