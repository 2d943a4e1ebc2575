import {
  type EdgeKind,
  type EdgeRow,
  fileId,
  fileOfEdge,
  fileOfKey,
  type Graph,
  groupBy,
  HTTP,
  type KeyRow,
  type Route,
  repoOfId,
  repoOfKey,
  type Site,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { lookUpFiles } from "../roles.js";

export const isRoute = ({ kind }: Pick<SymbolRow, "kind">): boolean => kind === "ROUTE";

export const routeOf = (row: KeyRow): Route => row.detail as Route;

/** Of one edge into a symbol, the sites that belong to routes. */
export interface RouteSites {
  /** For each route whose inline handler holds some of the sites, an edge from that route. */
  inline: EdgeRow[];
  /** The sites that neither lie in an inline handler nor hand the symbol to a route as its handler. */
  others: Site[];
}

/**
 * An inline handler is no symbol, and a registration names its handler, so both look like uses by the code that sets
 * up the application. That code runs neither. Only edges that have such a site are in the result.
 */
export async function routeSitesOf(graph: Graph, edges: readonly EdgeRow[]): Promise<Map<EdgeRow, RouteSites>> {
  const found = new Map<EdgeRow, RouteSites>();
  const rows = (await graph.keys.in(edges.map(fileOfEdge), ["serve"])).filter(({ kind }) => kind === HTTP);
  if (rows.length === 0) return found;
  const symbols = await graph.symbols(rows.map(({ from }) => from));
  const inFile = groupBy(rows, (row) => fileId(repoOfKey(row), row.path));
  for (const edge of edges) {
    if (symbols.has(edge.from)) continue;
    const inline: EdgeRow[] = [];
    const taken = new Set<Site>();
    for (const row of inFile.get(fileId(repoOfId(edge.from), edge.path)) ?? []) {
      const { handler } = routeOf(row);
      const route = symbols.get(row.from);
      const isInline = typeof handler === "object";
      if (!route || !(isInline || (handler === edge.to && edge.kind === "REFERENCES"))) continue;
      const [first, last] = isInline ? [handler.line, handler.endLine] : [route.startLine, route.endLine];
      const sites = edge.sites.filter(({ line }) => first <= line && line <= last);
      for (const site of sites) taken.add(site);
      if (isInline && sites.length > 0) inline.push({ ...edge, from: row.from, sites });
    }
    if (taken.size > 0) found.set(edge, { inline, others: edge.sites.filter((site) => !taken.has(site)) });
  }
  return found;
}

/** The routes that have one of these symbols as their handler. */
export async function routesTo(graph: Graph, handlers: readonly SymbolId[]): Promise<SymbolId[]> {
  if (graph.keys.repos.length === 0) return [];
  const edges = await graph.incoming(handlers, { kinds: ["REFERENCES"] });
  const rows = await graph.keys.from(
    edges.map(({ from }) => from),
    ["serve"],
  );
  return rows.filter(({ kind }) => kind === HTTP).map(({ from }) => from);
}

/** What the routes among these symbols lead to: their handlers, and what their inline handlers use. */
export async function edgesOfRoutes(
  graph: Graph,
  ids: readonly SymbolId[],
  kinds: readonly EdgeKind[],
): Promise<EdgeRow[]> {
  const rows = (await graph.keys.from(ids, ["serve"])).filter(({ kind }) => kind === HTTP);
  if (rows.length === 0) return [];
  const routes = new Set(rows.map(({ from }) => from));
  const inline = rows.filter((row) => typeof routeOf(row).handler === "object");
  const [own, around] = await Promise.all([
    graph.outgoing([...routes]),
    graph.edgesIn(inline.map(fileOfKey), { kinds }),
  ]);
  const inside = [...(await routeSitesOf(graph, around)).values()].flatMap((sites) => sites.inline);
  return [...own, ...inside.filter(({ from }) => routes.has(from))];
}

/** The edges by which something runs: those that only set up a route give way to the route. A test keeps its own. */
export async function throughRoutes(graph: Graph, edges: EdgeRow[]): Promise<EdgeRow[]> {
  const routeSites = await routeSitesOf(graph, edges);
  if (routeSites.size === 0) return edges;
  const fileAt = await lookUpFiles(graph, [...routeSites.keys()].map(fileOfEdge));
  return edges.flatMap((edge) => {
    const { inline = [], others = edge.sites } = routeSites.get(edge) ?? {};
    const sites = fileAt(fileOfEdge(edge)).role === "TEST" ? edge.sites : others;
    return sites.length > 0 ? [...inline, { ...edge, sites }] : inline;
  });
}
