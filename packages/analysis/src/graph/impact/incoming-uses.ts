import {
  append,
  type EdgeKind,
  type EdgeRow,
  FILE_ROLES,
  fileOfEdge,
  type Graph,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { isShipped, SHIPPED_ROLES } from "../roles.js";
import { membersOf } from "../structure/containment.js";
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
  /** Leaves out tests and examples. */
  shippedOnly?: boolean;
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

async function areShipped(graph: Graph, edges: readonly EdgeRow[]): Promise<boolean> {
  const files = await graph.files(edges.map(fileOfEdge));
  return [...files.values()].every(({ role }) => isShipped(role));
}

/** Up to one edge more than the limit. A store cuts by id, so where it must cut, shipped code is asked for first. */
async function edgesInto(graph: Graph, ids: SymbolId[], { kinds, limit, shippedOnly }: ArrivalOptions) {
  const all = shippedOnly ? undefined : await graph.incoming(ids, { kinds, limit: limit + 1 });
  if (all && (all.length <= limit || (await areShipped(graph, all)))) return all;
  const shipped = await graph.incoming(ids, { kinds, roles: SHIPPED_ROLES, limit: limit + 1 });
  if (shippedOnly || shipped.length > limit) return shipped;
  const roles = FILE_ROLES.filter((role) => !isShipped(role));
  return [...shipped, ...(await graph.incoming(ids, { kinds, roles, limit: limit + 1 - shipped.length }))];
}

/**
 * The edges that reach some symbols: those that name them, calls of the class of a constructor, and uses of what
 * they override. Dispatch goes up only, so the direct callers of a sibling implementation never arrive.
 */
export async function arrivalsAt(
  graph: Graph,
  symbols: readonly SymbolRow[],
  options: ArrivalOptions,
): Promise<{ arrivals: Arrival[]; complete: boolean }> {
  const { limit, constructed = [] } = options;
  const handles = await handlesOf(graph, symbols, constructed);
  const edges = await edgesInto(graph, [...handles.keys()], options);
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
