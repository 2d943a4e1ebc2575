import {
  batchesOf,
  counted,
  groupBy,
  hashOf,
  isOldIndex,
  listSome,
  type Pin,
  type Store,
  unique,
} from "@codereach/model";
import { byPath } from "../files/tree.js";

const BATCH_FILES = 200;

/** The faults of a stored graph, each kind as one sentence. A rebuild repairs every one of them. */
export async function checkGraph(store: Store, pin: Pin): Promise<string[]> {
  const { repo } = pin;
  const [snapshot] = await store.snapshots([pin]);
  if (!snapshot) return [`The index of ${repo} has been collected or removed.`];
  const reader = store.read([pin]);
  const files = (await reader.files(repo)).sort(byPath);

  const faults = new Map<string, Set<string>>();
  const note = (fault: string, example: string): void =>
    void faults.set(fault, (faults.get(fault) ?? new Set()).add(example));
  const ids = new Set<string>();
  /** Ids that an edge or a symbol names, which may be declared in a later batch. */
  const named = new Set<string>();

  for (const [index, { path }] of files.entries())
    if (files[index - 1]?.path === path) note("Files are stored twice", path);
  for (const batch of batchesOf(files, BATCH_FILES)) {
    const refs = batch.map(({ path }) => ({ repo, path }));
    const texts = await store.contents(unique(batch.flatMap(({ contentHash }) => contentHash ?? [])));
    const symbols = await reader.symbolsIn(refs);
    const symbolsByPath = groupBy(symbols, (symbol) => symbol.path);
    for (const { path, contentHash, language, counts } of batch) {
      if (contentHash === null) continue;
      const text = texts.get(contentHash);
      if (text === undefined) note("Files have no stored text", path);
      else if (hashOf(text) !== contentHash) note("Files have damaged text", path);
      // An index from before there were keys has no symbol for a file that is not code.
      const expected = language === null && isOldIndex(snapshot) ? 0 : counts.symbols + 1;
      if ((symbolsByPath.get(path)?.length ?? 0) !== expected) note("Files have lost or gained symbols", path);
    }
    for (const { id, parent } of symbols) {
      if (ids.has(id)) note("Symbols share an id", id);
      ids.add(id);
      if (parent !== null) named.add(parent);
    }
    for (const { from, resolution, to } of await reader.edgesIn(refs)) {
      named.add(from);
      if (resolution === "resolved") named.add(to);
    }
    for (const { from } of await reader.keysIn(refs)) named.add(from);
  }
  for (const id of named) if (!ids.has(id)) note("Dangling edges name symbols that do not exist", id);

  const sentences = [...faults].map(
    ([fault, examples]) => `${fault} in ${repo} (${examples.size}): ${listSome([...examples].sort())}.`,
  );
  if (files.length === snapshot.totals.files) return sentences;
  return [`${repo} has ${counted(files.length, "file")} where ${snapshot.totals.files} were indexed.`, ...sentences];
}
