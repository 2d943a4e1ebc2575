import {
  type EdgeRow,
  type Graph,
  HTTP,
  type KeyRow,
  type Route,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";

export const isRoute = ({ kind }: Pick<SymbolRow, "kind">): boolean => kind === "ROUTE";

const shapeOf = ({ name }: SymbolRow): string => name.replace(/\{[^}]*\}/g, "{}");

/** A request cannot tell two routes apart that differ only in the names of their parameters. */
export const isSameRoute = (a: SymbolRow, b: SymbolRow): boolean =>
  isRoute(a) && isRoute(b) && shapeOf(a) === shapeOf(b);

export const routeOf = (row: KeyRow): Route => row.detail as Route;

async function routesAmong(graph: Graph, ids: readonly SymbolId[]): Promise<KeyRow[]> {
  return (await graph.keys.from(ids, ["serve"])).filter(({ kind }) => kind === HTTP);
}

/** The routes that have this symbol as their handler. */
export async function routesTo(graph: Graph, handler: SymbolId): Promise<SymbolId[]> {
  if (graph.keys.isEmpty) return [];
  const edges = await graph.incoming([handler], { kinds: ["REFERENCES"] });
  const rows = await routesAmong(
    graph,
    edges.map(({ from }) => from),
  );
  return rows.filter((row) => routeOf(row).handler === handler).map(({ from }) => from);
}

/** The edges from the routes among these symbols to their handlers, which a request runs as a call would. */
export async function handlerEdgesOf(graph: Graph, ids: readonly SymbolId[]): Promise<EdgeRow[]> {
  const handlers = new Map((await routesAmong(graph, ids)).map((row) => [row.from, routeOf(row).handler]));
  if (handlers.size === 0) return [];
  const edges = await graph.outgoing([...handlers.keys()], { kinds: ["REFERENCES"] });
  return edges.filter(({ from, to }) => handlers.get(from) === to);
}
