import {
  compareSymbols,
  type EdgeRow,
  type FileRow,
  type Graph,
  groupBy,
  isOldIndex,
  type Lines,
  pathOfId,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { isRoute } from "../../graph/keys/routes.js";
import { conversionsOf } from "./conversions.js";
import { type LineMap, mapLines, NO_COMMON_LINES, SAME_LINES } from "./line-map.js";
import { type Matching, matchSymbols } from "./matching.js";

/** One side of a change: all of its files, and the rows and text of those whose rows differ. */
export interface Side {
  graph: Graph;
  files: Map<string, FileRow>;
  symbols: Map<SymbolId, SymbolRow>;
  edges: EdgeRow[];
  texts: Map<string, Lines>;
}

export interface Comparison {
  repo: string;
  base: Side;
  head: Side;
  /** Paths whose bytes differ, sorted. The other loaded files were only linked anew. */
  edited: Set<string>;
  /** Paths that a checkout filled in from Git LFS, and of which only the size could be compared. */
  unverified: Set<string>;
  /** Paths whose rows differ, and are known on both sides. */
  comparable: string[];
  matching: Matching;
  /** What a symbol of the base is called in the head; undefined when it is gone. */
  headIdOf(baseId: SymbolId): SymbolId | undefined;
  baseIdOf(headId: SymbolId): SymbolId | undefined;
  lineMap(basePath: string, headPath: string): LineMap;
}

export async function compare(baseGraph: Graph, headGraph: Graph, repo: string): Promise<Comparison> {
  const [baseFiles, headFiles] = await Promise.all([filesByPath(baseGraph, repo), filesByPath(headGraph, repo)]);
  const paths = unique([...baseFiles.keys(), ...headFiles.keys()]).sort();
  const differing = paths.filter((path) => baseFiles.get(path)?.digest !== headFiles.get(path)?.digest);
  const edited = new Set(differing.filter((path) => !sameContent(baseFiles.get(path), headFiles.get(path))));
  const pairs = [...edited].flatMap((path): [FileRow, FileRow][] => {
    const [before, after] = [baseFiles.get(path), headFiles.get(path)];
    return before && after ? [[before, after]] : [];
  });
  const { same, alike } = await conversionsOf(baseGraph, headGraph, pairs);
  for (const path of [...same, ...alike]) edited.delete(path);
  const isPristine =
    !headGraph.pin(repo).dirty && headGraph.pin(repo).snapshot.commit === baseGraph.pin(repo).snapshot.commit;
  // What is missing from a file that was skipped on one side is unknown, not removed.
  const comparable = differing.filter((path) => !isSkipped(baseFiles.get(path)) && !isSkipped(headFiles.get(path)));
  const code = comparable.filter((path) => {
    const sides = [baseFiles.get(path), headFiles.get(path)];
    return sides.some((file) => file?.language) || isContract(sides);
  });
  const [base, head] = await Promise.all([loadSide(baseGraph, baseFiles, code), loadSide(headGraph, headFiles, code)]);
  // The routes of an index from before there were keys are unknown, so none is added or removed.
  if ([baseGraph, headGraph].some((graph) => isOldIndex(graph.pin(repo).snapshot))) {
    for (const { symbols } of [base, head]) for (const [id, symbol] of symbols) if (isRoute(symbol)) symbols.delete(id);
  }
  const matching = matchSymbols(base, head);
  const lineMaps = new Map<string, LineMap>();
  return {
    repo,
    base,
    head,
    edited,
    unverified: isPristine ? new Set() : alike,
    comparable,
    matching,
    headIdOf: (id) => (base.symbols.has(id) ? matching.afterOf.get(id)?.id : id),
    baseIdOf: (id) => (head.symbols.has(id) ? matching.beforeOf.get(id)?.id : id),
    lineMap(basePath, headPath) {
      if (basePath === headPath && !edited.has(headPath)) return SAME_LINES;
      const key = `${basePath}\0${headPath}`;
      const [before, after] = [base.texts.get(basePath), head.texts.get(headPath)];
      const map = lineMaps.get(key) ?? (before && after ? mapLines(before, after) : NO_COMMON_LINES);
      lineMaps.set(key, map);
      return map;
    },
  };
}

const filesByPath = async (graph: Graph, repo: string): Promise<Map<string, FileRow>> =>
  new Map((await graph.reader.files(repo)).map((file) => [file.path, file]));

const sameContent = (a: FileRow | undefined, b: FileRow | undefined): boolean =>
  a !== undefined && b !== undefined && (a.contentHash ?? a.blobId) === (b.contentHash ?? b.blobId);

/** A file of no language in which a framework found declarations, on each side that has it. */
export const isContract = (sides: readonly (FileRow | undefined)[]): boolean =>
  sides.every((file) => !file || (file.language === null && file.counts.symbols > 0));

const isSkipped = (file: FileRow | undefined): boolean => Boolean(file?.problem) && file?.problem?.code !== "SYNTAX";

async function loadSide(graph: Graph, files: Map<string, FileRow>, paths: string[]): Promise<Side> {
  const code = paths
    .flatMap((path) => files.get(path) ?? [])
    .filter((file) => file.language !== null || isContract([file]));
  const [symbols, edges, texts] = await Promise.all([
    graph.reader.symbolsIn(code),
    graph.edgesIn(code),
    graph.texts(code),
  ]);
  return {
    graph,
    files,
    symbols: new Map(symbols.sort(compareSymbols).map((symbol) => [symbol.id, symbol])),
    edges,
    texts: new Map([...texts].map(([id, lines]) => [pathOfId(id), lines])),
  };
}

export const edgesByUser = (side: Side): Map<SymbolId, EdgeRow[]> => groupBy(side.edges, (edge) => edge.from);
