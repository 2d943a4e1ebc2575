import { areRelatives, profileOf } from "@codereach/languages";
import {
  type Caveat,
  compareEdges,
  counted,
  type EdgeKind,
  type EdgeRow,
  fileOfEdge,
  type Graph,
  groupBy,
  listSome,
  parseId,
  repoOfId,
  type SoughtNames,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { withConsumers } from "../packages/providers.js";
import { lookUpFiles } from "../roles.js";
import { lookalikesOf, namesInFits } from "./lookalikes.js";

/** An unresolved use, with the symbols of its name that it could mean. */
export interface PossibleUse {
  edge: EdgeRow;
  symbols: SymbolRow[];
}

const MAX_POSSIBLE_EDGES = 2000;
const USE_KINDS: EdgeKind[] = ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS"];

/** The name that a use writes: for a constructor, that of its class. */
export const spokenName = (symbol: SymbolRow): string =>
  (symbol.kind === "CONSTRUCTOR" && parseId(symbol.id)?.segments.at(-2)?.name) || symbol.name;

/** Private by the language's rules, and not only by the custom of its name. */
export const isHidden = ({ modifiers, name, path }: SymbolRow): boolean =>
  modifiers.includes("private") && !profileOf(path)?.binding?.internalNames?.test(name);

const isSpoken = ({ kind }: SymbolRow): boolean => kind !== "FILE" && kind !== "TEST";

/** What `unprovenUses` will look for. */
export const soughtNames = (symbols: readonly SymbolRow[]): SoughtNames => ({
  used: unique(symbols.filter(isSpoken).map(spokenName)),
  declared: namesInFits(symbols, "method"),
});

/** Unresolved uses of these symbols' names: in the same language, and in code that could see the symbol. */
export async function possibleUses(
  graph: Graph,
  symbols: readonly SymbolRow[],
  kinds: readonly EdgeKind[] = USE_KINDS,
): Promise<{ uses: PossibleUse[]; complete: boolean }> {
  const named = groupBy(symbols.filter(isSpoken), spokenName);
  if (named.size === 0) return { uses: [], complete: true };
  const audience = new Map(unique(symbols.map(({ repo }) => repo)).map((repo) => [repo, withConsumers(graph, [repo])]));
  const edges = await graph
    .within([...audience.values()].flatMap((repos) => [...repos]))
    .reader.edgesTo("unresolved", [...named.keys()], { kinds, limit: MAX_POSSIBLE_EDGES + 1 });
  if (edges.length === 0) return { uses: [], complete: true };

  const fileAt = await lookUpFiles(graph, edges.map(fileOfEdge));
  const couldMean = (edge: EdgeRow, symbol: SymbolRow): boolean => {
    const repo = repoOfId(edge.from);
    if (isHidden(symbol)) {
      return repo === symbol.repo && edge.path === symbol.path;
    }
    const { language } = fileAt(fileOfEdge(edge));
    // A template has no language of its own, and uses the code of its repository.
    if (language === null) return repo === symbol.repo;
    return areRelatives(edge.path, symbol.path) && !!audience.get(symbol.repo)?.has(repo);
  };
  const uses = edges
    .sort(compareEdges)
    .slice(0, MAX_POSSIBLE_EDGES)
    .map((edge) => ({ edge, symbols: (named.get(edge.to) ?? []).filter((symbol) => couldMean(edge, symbol)) }));
  return { uses: uses.filter((use) => use.symbols.length > 0), complete: edges.length <= MAX_POSSIBLE_EDGES };
}

/** As `possibleUses`, and with the uses of each interface that a method's class fits without saying so. */
export async function unprovenUses(graph: Graph, symbols: readonly SymbolRow[], kinds = USE_KINDS) {
  const [named, lookalikes] = await Promise.all([
    possibleUses(graph, symbols, kinds),
    lookalikesOf(graph, symbols, "method"),
  ]);
  if (lookalikes.length === 0) return named;
  const byPromise = groupBy(lookalikes, ({ promised }) => promised.id);
  const edges = await graph.incoming([...byPromise.keys()], { kinds, limit: MAX_POSSIBLE_EDGES + 1 });
  const uses = edges.slice(0, MAX_POSSIBLE_EDGES).map((edge): PossibleUse => {
    const methods = (byPromise.get(edge.to) ?? []).map(({ method }) => method);
    return { edge: { ...edge, resolution: "unresolved", to: methods[0]?.name ?? "" }, symbols: methods };
  });
  return { uses: [...named.uses, ...uses], complete: named.complete && edges.length <= MAX_POSSIBLE_EDGES };
}

export function possibleCaveats(edges: readonly EdgeRow[]): Caveat[] {
  const places = edges.flatMap(({ path, sites }) => sites.map(({ line }) => `${path}:${line}`));
  if (places.length === 0) return [];
  const names = listSome(unique(edges.map((edge) => edge.to)));
  const message = `${counted(places.length, "use")} of ${names} could not be resolved, so may or may not belong here: ${listSome(unique(places), 2)}.`;
  return [{ code: "POSSIBLE_USES", message }];
}
