import {
  ANY_METHOD,
  byKeys,
  detailOf,
  type Graph,
  HTTP,
  type KeyRow,
  repoOfKey,
  routeName,
  type SymbolRow,
  showRoutePath,
} from "@codereach/model";
import { routeOf } from "./routes.js";

/** A deployable unit that serves or uses endpoints. */
export interface Service {
  repo: string;
  name: string;
}

export const serviceOf = (row: KeyRow): Service => ({
  repo: repoOfKey(row),
  name: detailOf(row).service ?? repoOfKey(row),
});

/** Something that a repository offers to other processes: a route, an RPC or a subscription. */
export interface Endpoint {
  row: KeyRow;
  service: Service;
  /** The kind of its key in upper case, such as HTTP. */
  kind: string;
  method: string;
  path: string;
  /** A route, or the handler itself. */
  symbol: SymbolRow;
  /** Null when it is inline or not known. */
  handler: SymbolRow | null;
  /** The place of the handler, or else of the registration. */
  file: string;
  line: number;
  endLine: number;
}

/** Keys that stay inside an application, such as templates and settings, are no endpoints. */
export const isOffered = (row: KeyRow): boolean =>
  (detailOf(row).scope ?? "view") === "view" && !detailOf(row).onlyInTests;

/** The method and the path of a provider. A key that is no route has only its name. */
export function addressOf(row: KeyRow): Pick<Endpoint, "method" | "path"> {
  if (row.kind !== HTTP) return { method: ANY_METHOD, path: row.name };
  return { method: routeOf(row).method, path: showRoutePath(routeOf(row).path) };
}

/** `GET /users/{id}` or `shop.Cart/Add`. */
export const labelOfKey = (row: KeyRow): string => (row.kind === HTTP ? routeName(routeOf(row)) : row.name);

export const handlerOf = (row: KeyRow): ReturnType<typeof routeOf>["handler"] =>
  row.kind === HTTP ? routeOf(row).handler : row.from;

const compareEndpoints = byKeys<Endpoint>(
  (endpoint) => endpoint.kind,
  (endpoint) => endpoint.path,
  (endpoint) => endpoint.method,
  (endpoint) => endpoint.file,
  (endpoint) => endpoint.line,
  (endpoint) => endpoint.symbol.id,
);

/** The endpoints that these rows serve, sorted. */
export async function endpointsOf(graph: Graph, rows: readonly KeyRow[]): Promise<Endpoint[]> {
  const served = rows.filter((row) => row.role === "serve" && isOffered(row));
  const symbols = await graph.symbols(
    served.flatMap((row) => [row.from, handlerOf(row)].filter((id) => typeof id === "string")),
  );
  const endpoints = served.flatMap((row): Endpoint[] => {
    const symbol = symbols.get(row.from);
    if (!symbol) return [];
    const written = handlerOf(row);
    const handler = (typeof written === "string" && symbols.get(written)) || null;
    const { path: file, nameLine, endLine } = handler ?? symbol;
    const lines = typeof written === "object" ? written : { line: nameLine, endLine };
    return [
      {
        row,
        service: serviceOf(row),
        kind: row.kind.toUpperCase(),
        ...addressOf(row),
        symbol,
        handler,
        file,
        ...lines,
      },
    ];
  });
  return endpoints.sort(compareEndpoints);
}
