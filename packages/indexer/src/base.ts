import {
  compareEdges,
  compareSymbols,
  type FileRow,
  type FileUnit,
  type Generation,
  groupBy,
  NO_GENERATION,
  type Pin,
  type Snapshot,
  type Store,
  type StoreReader,
} from "@codereach/model";
import { entryOfRow } from "./files/intake.js";
import { differingPaths, type Tree } from "./files/tree.js";
import type { IndexerOptions } from "./port.js";
import { type Recipe, recipeOf } from "./recipe.js";
import { editsExpiry, latestOverlayId } from "./retention.js";

/** A stored state that a new one is worked out from. */
export interface Base {
  pin: Pin;
  reader: StoreReader;
  recipe: Recipe;
  rows: ReadonlyMap<string, FileRow>;
  memos(): Promise<Map<string, string>>;
}

export const pinOf = (repo: string, generation: Generation, overlay: string | null = null): Pin => ({
  repo,
  generation: generation.number,
  overlay,
});

export async function loadBase(store: Store, pin: Pin, snapshot: Snapshot): Promise<Base> {
  const reader = store.read([pin]);
  let memos: Promise<Map<string, string>> | undefined;
  return {
    pin,
    reader,
    recipe: recipeOf(snapshot),
    rows: new Map((await reader.files(pin.repo)).map((row) => [row.path, row])),
    memos: () => {
      memos ??= reader.memos(pin.repo);
      return memos;
    },
  };
}

/** The rows that these files own in a base. */
export async function unitsIn(base: Base, files: readonly FileRow[]): Promise<FileUnit[]> {
  if (files.length === 0) return [];
  const refs = files.map(({ repo, path }) => ({ repo, path }));
  const symbols = groupBy(await base.reader.symbolsIn(refs), (symbol) => symbol.path);
  const edges = groupBy(await base.reader.edgesIn(refs), (edge) => edge.path);
  const keys = groupBy(await base.reader.keysIn(refs), (key) => key.path);
  const memos = await base.memos();
  return files.map((file) => ({
    file,
    symbols: (symbols.get(file.path) ?? []).sort(compareSymbols),
    edges: (edges.get(file.path) ?? []).sort(compareEdges),
    keys: keys.get(file.path) ?? [],
    memo: memos.get(file.path) ?? "",
  }));
}

async function latestOverlay(
  { store, settings }: IndexerOptions,
  { repo, generation }: Omit<Pin, "overlay">,
  lineage: string,
): Promise<Base | null> {
  const id = await latestOverlayId(store, repo, lineage);
  const overlay = id === null ? null : await store.overlay(id, editsExpiry(settings));
  return overlay?.base === generation ? loadBase(store, { repo, generation, overlay: overlay.id }, overlay) : null;
}

/** The last preview of the same checkout or branch, from which the next one copies the files that have not changed. */
export const latestPreview = (options: IndexerOptions, repo: string, lineage: string): Promise<Base | null> =>
  latestOverlay(options, { repo, generation: NO_GENERATION }, lineage);

/**
 * The generation, or the latest overlay of the same checkout or branch if that is closer to the tree. So an edit costs
 * what it changed since the last query, not since the last commit, and committing what was queried costs no analysis.
 */
export async function closestBase(
  options: IndexerOptions,
  generation: Base,
  lineage: string,
  tree: Tree,
): Promise<Base> {
  const latest = await latestOverlay(options, generation.pin, lineage);
  if (latest === null) return generation;
  const distance = ({ rows }: Base): number => differingPaths(tree.entries, [...rows.values()].map(entryOfRow)).length;
  return distance(latest) <= distance(generation) ? latest : generation;
}
