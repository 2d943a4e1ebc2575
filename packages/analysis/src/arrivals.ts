import { append, type EdgeKind, type EdgeRow, type Graph, type SymbolId, type SymbolRow } from "@codereach/model";
import { membersOf } from "./containment.js";
import { overriddenBy, superCalls } from "./dispatch.js";

/** A proven edge that reaches a symbol, though perhaps not by naming it. */
export interface Arrival {
  edge: EdgeRow;
  symbol: SymbolRow;
  /** The edge names something that the symbol overrides. */
  dispatched: boolean;
}

/** One id through which a symbol can be reached. */
interface Handle {
  symbol: SymbolRow;
  kinds: readonly EdgeKind[] | null;
  dispatched: boolean;
}

export interface ArrivalOptions {
  kinds?: readonly EdgeKind[];
  limit: number;
  /** Symbols that run whenever their class is constructed, or that are used whenever it is. */
  constructed?: readonly SymbolRow[];
}

async function handlesOf(graph: Graph, symbols: readonly SymbolRow[], constructed: readonly SymbolRow[]) {
  const handles = new Map<SymbolId, Handle[]>();
  const classOf = (symbol: SymbolRow): SymbolId => (symbol.kind === "FIELD" && symbol.parent) || symbol.id;
  const [overridden, classes] = await Promise.all([
    overriddenBy(graph, symbols),
    graph.symbols(constructed.map(classOf)).then((rows) => membersOf(graph, [...rows.values()])),
  ]);
  const add = (id: SymbolId, symbol: SymbolRow, kinds: Handle["kinds"], dispatched = false): void =>
    append(handles, id, { symbol, kinds, dispatched });
  for (const symbol of symbols) {
    add(symbol.id, symbol, null);
    if (symbol.kind === "CONSTRUCTOR" && symbol.parent) add(symbol.parent, symbol, ["CALLS"]);
    for (const id of overridden.get(symbol.id) ?? []) add(id, symbol, ["CALLS", "REFERENCES"], true);
  }
  for (const symbol of constructed) {
    if (symbol.kind === "FIELD") add(classOf(symbol), symbol, ["CALLS"]);
    for (const member of classes.get(classOf(symbol)) ?? []) {
      if (member.kind === "CONSTRUCTOR") add(member.id, symbol, ["CALLS", "REFERENCES"]);
    }
  }
  return handles;
}

/**
 * The edges that reach some symbols: those that name them, calls of the class of a constructor, and uses of what
 * they override. Dispatch goes up only, so the direct callers of a sibling implementation never arrive.
 */
export async function arrivalsAt(
  graph: Graph,
  symbols: readonly SymbolRow[],
  { kinds, limit, constructed = [] }: ArrivalOptions,
): Promise<{ arrivals: Arrival[]; complete: boolean }> {
  const handles = await handlesOf(graph, symbols, constructed);
  const edges = await graph.incoming([...handles.keys()], { kinds, limit: limit + 1 });
  const arrivals = edges
    .slice(0, limit)
    .flatMap((edge) =>
      (handles.get(edge.to) ?? [])
        .filter((handle) => handle.kinds?.includes(edge.kind) ?? true)
        .map(({ symbol, dispatched }) => ({ edge, symbol, dispatched })),
    );
  const direct = await superCalls(graph, [...new Set(arrivals.flatMap((each) => (each.dispatched ? each.edge : [])))]);
  return {
    arrivals: arrivals.filter(({ edge, dispatched }) => !(dispatched && direct.has(edge))),
    complete: edges.length <= limit,
  };
}
