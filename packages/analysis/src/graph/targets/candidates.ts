import {
  byKeys,
  compareSymbols,
  fileOfEdge,
  type Graph,
  isPlainFile,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { distance } from "fastest-levenshtein";
import { lookUpFiles, rankOfRole } from "../roles.js";
import type { NameSelector } from "./selectors.js";

const MAX_CANDIDATES = 20;
const MAX_NEAR_MISSES = 8;
const MAX_NAMES_COMPARED = 30_000;
const MAX_SYMBOLS_LISTED = 50_000;
const LETTERS = 26;
const MAX_EDGES_COUNTED = 5000;

/** The likeliest meanings first: by `closeness`, then production code, then the exported, then the most used. */
export async function rankCandidates(
  graph: Graph,
  symbols: readonly SymbolRow[],
  closeness: (symbol: SymbolRow) => number = () => 0,
): Promise<SymbolRow[]> {
  const fileAt = await lookUpFiles(graph, symbols);
  const byStanding = byKeys<SymbolRow>(
    closeness,
    (symbol) => rankOfRole(fileAt(symbol).role),
    (symbol) => Number(!symbol.exported),
  );
  const best = symbols.toSorted((a, b) => byStanding(a, b) || compareSymbols(a, b)).slice(0, 3 * MAX_CANDIDATES);
  const uses = new Map<SymbolId, number>();
  const ids = best.map(({ id }) => id);
  const edges = await graph.incoming(ids, { limit: MAX_EDGES_COUNTED });
  const userAt = await lookUpFiles(graph, edges.map(fileOfEdge));
  for (const edge of edges) {
    // Generated code calls its own stubs, which says nothing of what people mean.
    if (userAt(fileOfEdge(edge)).role !== "GENERATED") uses.set(edge.to, (uses.get(edge.to) ?? 0) + edge.sites.length);
  }
  const byUse = byKeys<SymbolRow>(({ id }) => -(uses.get(id) ?? 0));
  return best.sort((a, b) => byStanding(a, b) || byUse(a, b)).slice(0, MAX_CANDIDATES);
}

const folded = (name: string): string => name.toLowerCase().replaceAll("_", "").slice(0, 100);
const letters = (name: string): string => [...name].sort().join("");

/** Edit distance, where swapped letters count as one slip and the start of a longer name as two. */
function gap(wanted: string, name: string): number {
  const edits = distance(wanted, name);
  if (edits === 2 && letters(wanted) === letters(name)) return 1;
  return wanted.length >= 4 && name.includes(wanted) ? Math.min(edits, 2) : edits;
}

/** Names that start alike are never crowded out. The more symbols a view has, the fewer of the others are read. */
function prefixesFor({ view }: Graph, name: string): string[] {
  const symbols = view.repositories.reduce((sum, { snapshot }) => sum + snapshot.totals.symbols, 0);
  const widest = symbols <= MAX_SYMBOLS_LISTED ? 0 : symbols <= LETTERS * MAX_SYMBOLS_LISTED ? 1 : 2;
  return unique([2, widest].map((length) => [...name].slice(0, length).join("")));
}

/** Symbols whose name is a slip away from one that does not exist. */
export async function nearMisses(graph: Graph, { qualifiers, name }: NameSelector): Promise<SymbolRow[]> {
  const wanted = folded(name);
  if (wanted === "") return [];
  const allowed = wanted.length <= 3 ? 1 : wanted.length <= 8 ? 2 : 3;
  const lists = await Promise.all(
    prefixesFor(graph, name).map((prefix) => graph.reader.names([prefix], MAX_NAMES_COMPARED)),
  );
  const names = [...new Set([name, ...lists.flat()])]
    .map((each) => ({ name: each, gap: gap(wanted, folded(each)) }))
    .filter((each) => each.gap <= allowed)
    .sort(
      byKeys(
        (each) => each.gap,
        (each) => Math.abs(each.name.length - name.length),
        (each) => each.name,
      ),
    )
    .slice(0, MAX_CANDIDATES)
    .map((each) => each.name);
  const symbols = (await graph.reader.symbolsNamed(names, 1000)).filter((it) => it.kind !== "TEST" && !isPlainFile(it));
  const owner = folded(qualifiers.at(-1) ?? "");
  const ownerGap = (symbol: SymbolRow): number =>
    owner ? Math.min(gap(owner, folded(symbol.qualifiedName.split(".").at(-2) ?? "")), 3) : 0;
  const closeness = (symbol: SymbolRow): number => gap(wanted, folded(symbol.name)) + ownerGap(symbol);
  const ranked = await rankCandidates(graph, symbols, closeness);
  const nearest = Math.min(...ranked.map(closeness));
  return ranked.filter((symbol) => closeness(symbol) <= nearest + 1).slice(0, MAX_NEAR_MISSES);
}
