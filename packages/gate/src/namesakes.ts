import { isShipped, lookUpFiles, rankOfRole } from "@codereach/analysis";
import { byKeys, type Caveat, counted, fileOfEdge, type Graph, listSome, type SymbolRow } from "@codereach/model";
import { topicWordsIn, wordsPresentIn } from "./topic-words.js";

const MAX_EDGES_READ = 5000;

/**
 * Namesakes, with what people wrote first. A generated one that only generated code uses, and one in a test that only
 * tests use, are left out unless there is no other.
 */
export async function handWrittenFirst(
  graph: Graph,
  symbols: SymbolRow[],
): Promise<{ symbols: SymbolRow[]; caveats: Caveat[] }> {
  if (symbols.length < 2) return { symbols, caveats: [] };
  const edges = await graph.incoming(
    symbols.map(({ id }) => id),
    { kinds: ["CALLS", "REFERENCES"], limit: MAX_EDGES_READ },
  );
  const fileAt = await lookUpFiles(graph, [...symbols, ...edges.map(fileOfEdge)]);
  const isOwn = (file: Parameters<typeof fileAt>[0]): boolean =>
    isShipped(fileAt(file).role) && fileAt(file).role !== "GENERATED";
  const used = new Set(edges.filter((edge) => isOwn(fileOfEdge(edge))).map(({ to }) => to));
  const kept = symbols.filter((symbol) => isOwn(symbol) || used.has(symbol.id));
  if (kept.length === 0 || (kept.length === symbols.length && kept.every(isOwn))) return { symbols, caveats: [] };
  const left = symbols.filter((symbol) => !kept.includes(symbol)).map(({ id }) => id);
  const message = `Left out ${counted(left.length, "namesake")} in generated code, tests or examples: ${listSome(left, 2)}.`;
  return {
    symbols: kept.sort(byKeys((symbol) => rankOfRole(fileAt(symbol).role))),
    caveats: left.length > 0 ? [{ code: "NAMESAKES", message }] : [],
  };
}

/** Namesakes whose signatures have a phrase's other words come first, as one overload does for "parse with a Reader". */
export function fittingFirst(symbols: SymbolRow[], phrase: string): SymbolRow[] {
  if (symbols.length < 2) return symbols;
  const words = topicWordsIn(phrase);
  return symbols.toSorted(byKeys(({ signature }) => -wordsPresentIn(signature, words).length));
}
