import { overriding } from "@codereach/api/access/overriding";
import {
  type FileRef,
  type FileRow,
  fileId,
  groupBy,
  hashOf,
  type Pin,
  type PinnedRepository,
  repoOfId,
  type Store,
  type StoreReader,
  type SymbolRow,
} from "@codereach/model";
import { LRUCache } from "lru-cache";

/** In bytes, roughly. */
const ROOM = { rows: 48 * 2 ** 20, texts: 16 * 2 ** 20 };
const ENTRY_BYTES = 250;

type Row = FileRow | SymbolRow | FileRef;

const bytesOf = (row: Row): number =>
  "signature" in row ? 900 + row.signature.length + row.doc.length : "digest" in row ? 700 : 100;

const isDescribed = (pin: Pin): pin is PinnedRepository => "snapshot" in pin;

/** Generation numbers repeat in a store that was emptied or restored, but not with the same time. */
const stateOf = ({ generation, overlay, snapshot }: PinnedRepository): string =>
  `${generation} ${overlay} ${snapshot.indexedAt}`;

const idOfFile = ({ repo, path }: FileRef): string => fileId(repo, path);

function rememberingReader(store: Store, pins: readonly PinnedRepository[], cache: LRUCache<string, Row[]>) {
  const reader = store.read(pins);
  const pinOf = new Map(pins.map((pin) => [pin.repo, pin]));

  /** The rows of each item, of which only the unknown are read. A name tells items of all repositories apart. */
  async function recall<Item, Found extends Row>(
    call: keyof StoreReader,
    items: Iterable<[repo: string, name: string, item: Item]>,
    read: (missing: Item[]) => Promise<Found[]>,
    nameOf: (row: Found) => string,
  ): Promise<Found[]> {
    const known = new Map<string, Row[]>();
    const missing = new Map<string, { key: string; item: Item }>();
    for (const [repo, name, item] of items) {
      const pin = pinOf.get(repo);
      if (!pin) continue;
      const key = `${call} ${stateOf(pin)} ${name}`;
      const rows = cache.get(key);
      if (rows) known.set(name, rows);
      else missing.set(name, { key, item });
    }
    if (missing.size > 0) {
      const found = groupBy(await read([...missing.values()].map(({ item }) => item)), nameOf);
      for (const [name, { key }] of missing) {
        const rows = found.get(name) ?? [];
        cache.set(key, rows);
        known.set(name, rows);
      }
    }
    return [...known.values()].flat() as Found[];
  }

  const ofFiles = (refs: readonly FileRef[]) =>
    refs.map((ref): [string, string, FileRef] => [ref.repo, idOfFile(ref), ref]);

  return overriding(reader, {
    files(repo, under = "") {
      const name = fileId(repo, under);
      return recall(
        "files",
        [[repo, name, null]],
        () => reader.files(repo, under),
        () => name,
      );
    },
    filesAt: (refs) => recall("filesAt", ofFiles(refs), (missing) => reader.filesAt(missing), idOfFile),
    problemFiles: () =>
      recall(
        "problemFiles",
        pins.map((pin): [string, string, Pin] => [pin.repo, pin.repo, pin]),
        (missing) => (missing.length === pins.length ? reader : store.read(missing)).problemFiles(),
        ({ repo }) => repo,
      ),
    symbols: (ids) =>
      recall(
        "symbols",
        ids.map((id): [string, string, string] => [repoOfId(id), id, id]),
        (missing) => reader.symbols(missing),
        ({ id }) => id,
      ),
    symbolsIn: (refs) => recall("symbolsIn", ofFiles(refs), (missing) => reader.symbolsIn(missing), idOfFile),
    async filesWithTerms(terms, limit) {
      const view = hashOf(pins.map((pin) => `${pin.repo} ${stateOf(pin)}`).join("\n"));
      const keyOf = (term: string): string => `filesWithTerms ${view} ${limit} ${term}`;
      const known = new Map(terms.map((term) => [term, cache.get(keyOf(term))]));
      const missing = [...known].flatMap(([term, refs]) => (refs ? [] : term));
      const found = missing.length > 0 ? await reader.filesWithTerms(missing, limit) : undefined;
      for (const term of missing) {
        const refs = found?.get(term) ?? [];
        cache.set(keyOf(term), refs);
        known.set(term, refs);
      }
      return new Map([...known].flatMap(([term, refs = []]) => (refs.length > 0 ? [[term, [...refs]]] : [])));
    },
  });
}

/**
 * For a process that answers many questions: keeps the files, symbols, postings and texts that they share. What a view
 * pins never changes, so nothing is invalidated. Edges are always read, and so is all of a pin without its snapshot.
 */
export function cachingStore(store: Store): Store {
  const rows = new LRUCache<string, Row[]>({
    maxSize: ROOM.rows,
    maxEntrySize: ROOM.rows / 2,
    // A key holds a caller's text, which may be long and name nothing.
    sizeCalculation: (found, key) => found.reduce((sum, row) => sum + bytesOf(row), ENTRY_BYTES + key.length),
  });
  const texts = new LRUCache<string, string>({
    maxSize: ROOM.texts,
    sizeCalculation: (text) => text.length + ENTRY_BYTES,
  });
  return overriding(store, {
    read: (pins) => (pins.every(isDescribed) ? rememberingReader(store, pins, rows) : store.read(pins)),
    async contents(hashes) {
      const found = new Map<string, string>();
      for (const hash of hashes) {
        const text = texts.get(hash);
        if (text !== undefined) found.set(hash, text);
      }
      const missing = hashes.filter((hash) => !found.has(hash));
      for (const [hash, text] of missing.length > 0 ? await store.contents(missing) : []) {
        found.set(hash, text);
        // A damaged text must not outlive its repair.
        if (hashOf(text) === hash) texts.set(hash, text);
      }
      return found;
    },
  });
}
