import {
  ANY_METHOD,
  byKeys,
  detailOf,
  type Graph,
  HTTP,
  type KeyRow,
  type SymbolRow,
  showRoutePath,
} from "@codereach/model";
import { routeOf } from "./routes.js";

/** Something that a repository offers to other processes: a route, an RPC or a subscription. */
export interface Endpoint {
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
const isOffered = (row: KeyRow): boolean => (detailOf(row).scope ?? "view") === "view";

const handlerOf = (row: KeyRow): ReturnType<typeof routeOf>["handler"] =>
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
    const route = row.kind === HTTP ? routeOf(row) : undefined;
    const [method, path] = route ? [route.method, showRoutePath(route.path)] : [ANY_METHOD, row.name];
    return [{ kind: row.kind.toUpperCase(), method, path, symbol, handler, file, ...lines }];
  });
  return endpoints.sort(compareEndpoints);
}
