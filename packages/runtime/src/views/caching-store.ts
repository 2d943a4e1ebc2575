import { overriding } from "@codereach/api/access/overriding";
import {
  type BulkReader,
  type EdgeFilter,
  hashOf,
  Lines,
  type Pin,
  type PinnedRepository,
  perObject,
  type Store,
  type StoreReader,
} from "@codereach/model";
import { LRUCache } from "lru-cache";
import { cachedEdges } from "./cache/edges.js";
import { cachedFiles } from "./cache/files.js";
import { cachedKeys } from "./cache/keys.js";
import { usersOfKeys } from "./cache/package-users.js";
import { readAhead } from "./cache/read-ahead.js";
import { createRowCache, ENTRY_BYTES, Memory } from "./cache/row-cache.js";
import { heldGraphs, smallGraphs } from "./cache/small-graphs.js";
import { cachedSymbols } from "./cache/symbols.js";
import { MAX_REPOSITORIES } from "./cache/wholesale.js";

/** In bytes, roughly. */
const ROOM_FOR_TEXTS = 16 * 2 ** 20;
const LINE_BYTES = 12;

const areDescribed = perObject((pins: readonly Pin[]) => pins.every((pin) => "snapshot" in pin));

/** A wide view is narrowed to the users of a package before their uses are read. */
function rememberingReader(store: Store, memory: Memory, isWide = memory.pins.length > MAX_REPOSITORIES): StoreReader {
  const { pins } = memory;
  const { readInBulk } = store;
  // Most readers find all that they are asked for in the cache, and never open the store's.
  let opened: StoreReader | undefined;
  let openedInBulk: BulkReader | undefined;
  function reader(some: readonly Pin[] = pins): StoreReader {
    if (some.length < pins.length) return store.read(some);
    opened ??= store.read(pins);
    return opened;
  }
  const bulk =
    readInBulk &&
    ((): BulkReader => {
      openedInBulk ??= readInBulk(pins);
      return openedInBulk;
    });
  const small = bulk && smallGraphs(memory, reader);
  const graph = small ? () => small : reader;
  const piecemeal = { ...cachedSymbols(memory, graph), ...cachedEdges(memory, graph, bulk) };
  const rows = bulk ? heldGraphs(memory, () => piecemeal) : piecemeal;
  async function externalUses(inBulk: () => BulkReader, keys: readonly string[], filter?: EdgeFilter) {
    const users = await usersOfKeys(memory, inBulk, keys);
    if (users.pins.length === 0) return [];
    return (users === memory ? rows : rememberingReader(store, users, false)).edgesTo("external", keys, filter);
  }
  return {
    memos: (repo) => reader().memos(repo),
    names: (prefixes, limit) => reader().names(prefixes, limit),
    edgesToPackage: (prefix, filter) => reader().edgesToPackage(prefix, filter),
    edgesIn: (refs, filter) => reader().edgesIn(refs, filter),
    filesContaining: (literals) => reader().filesContaining(literals),
    keysOfKind: (kind, filter) => reader().keysOfKind(kind, filter),
    keysIn: (refs, filter) => reader().keysIn(refs, filter),
    keysFrom: (ids, filter) => reader().keysFrom(ids, filter),
    keysWithTerms: (terms, filter) => reader().keysWithTerms(terms, filter),
    ...cachedFiles(memory, reader, bulk !== undefined),
    ...rows,
    edgesTo: (resolution, targets, filter) =>
      bulk && isWide && resolution === "external"
        ? externalUses(bulk, targets, filter)
        : rows.edgesTo(resolution, targets, filter),
    readAhead: async (ids, steps, names) =>
      (await small?.reach(ids, steps)) ?? (bulk ? readAhead(memory, bulk, ids, steps, names) : []),
    ...(bulk && cachedKeys(memory, reader, bulk)),
  };
}

/**
 * Keeps the files, symbols, edges, keys, postings and texts that questions share. What a view pins never changes, so
 * nothing is invalidated. A pin without its snapshot, such as an indexer's, is always read from the store.
 */
export function cachingStore(store: Store, { isLasting = false } = {}): Store {
  const rows = createRowCache();
  const texts = new LRUCache<string, Lines>({
    maxSize: ROOM_FOR_TEXTS,
    sizeCalculation: ({ text, count }) => text.length + LINE_BYTES * count + ENTRY_BYTES,
  });

  async function lines(hashes: readonly string[]): Promise<Map<string, Lines>> {
    const found = new Map<string, Lines>();
    for (const hash of hashes) {
      const known = texts.get(hash);
      if (known) found.set(hash, known);
    }
    const missing = hashes.filter((hash) => !found.has(hash));
    for (const [hash, text] of missing.length > 0 ? await store.contents(missing) : []) {
      const read = new Lines(text);
      found.set(hash, read);
      // A damaged text must not outlive its repair.
      if (hashOf(text) === hash) texts.set(hash, read);
    }
    return found;
  }

  return overriding(store, {
    read: (pins) =>
      areDescribed(pins)
        ? rememberingReader(store, new Memory(rows, pins as readonly PinnedRepository[], isLasting))
        : store.read(pins),
    lines,
    contents: async (hashes) => new Map([...(await lines(hashes))].map(([hash, { text }]) => [hash, text])),
  });
}
