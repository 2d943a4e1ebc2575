import {
  ANY_METHOD,
  detailOf,
  fileId,
  fileIdOf,
  type Graph,
  grpcKey,
  HOLE,
  isPlainFile,
  KEY_ROLES,
  requestKey,
  type StringWithHoles,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { preferring } from "../targets/prefer-matching.js";

const REQUEST = /^(?:(any|get|head|post|put|patch|delete|options|trace|connect)\s+)?(?:https?:\/\/[^/\s]+)?(\/\S*)$/i;
/** `{id}`, `<int:id>` and `:id`, as different frameworks write a parameter. */
const PARAMETER = /\{[^}/]*\}|<[^>/]*>|(?<=\/):\w+/;

/** The routes that `GET /users/{id}`, `/users/7` or a whole URL means, in each application that has one. An RPC is found too. */
export async function routesAt(graph: Graph, text: string): Promise<SymbolRow[]> {
  const [, verb, path] = REQUEST.exec(text) ?? [];
  if (path === undefined) return rpcsAt(graph, text);
  const url: StringWithHoles = path.split(PARAMETER).flatMap((part, index) => (index > 0 ? [HOLE, part] : [part]));
  const method = verb?.toUpperCase() ?? ANY_METHOD;
  const place = { from: fileId(graph.repos[0] ?? "", ""), site: { line: 1, column: 1 } };
  const request = requestKey({ method: method === ANY_METHOD ? null : method, url }, place);
  // With no method the text may be the path of a file, which a route that catches everything must not take.
  const matches = (await graph.keys.matchesOf(request)).filter(
    ({ isSure, shared }) => isSure && (verb || shared !== "nothing"),
  );
  const routes = await graph.symbols(matches.map(({ provider }) => provider.from));
  const found = matches.filter(({ provider }) => routes.has(provider.from));
  const served = preferring(found, ({ provider }) => provider.role === "serve");
  const meant = preferring(served, ({ shared }) => shared !== "nothing");
  return unique(meant.flatMap(({ provider }) => routes.get(provider.from) ?? []));
}

const RPC = /^((?:\w+\.)*\w+\/\w+)$/;

/** The handlers of `shop.Cart/Add`, or else its declaration. Copies of a contract have the same uses, so one will do. */
async function rpcsAt(graph: Graph, text: string): Promise<SymbolRow[]> {
  const name = RPC.exec(text)?.[1];
  if (name === undefined) return [];
  const place = { from: fileId(graph.repos[0] ?? "", ""), site: { line: 1, column: 1 } };
  const providers = (await graph.keys.matchesOf(grpcKey("use", name, place))).map(({ provider }) => provider);
  const symbols = await graph.symbols(providers.map(({ from }) => from));
  const written = preferring(
    providers.filter(({ from }) => symbols.has(from)),
    (row) => !detailOf(row).generated,
  );
  const handlers = written.filter(({ role }) => role === "serve");
  return unique((handlers.length > 0 ? handlers : written.slice(0, 1)).flatMap(({ from }) => symbols.get(from) ?? []));
}

/** Says so when a text that led nowhere can only be a request, since it has a method or a host. */
export function explainRequest(text: string): string | undefined {
  if (text.startsWith("/") || !REQUEST.test(text)) return undefined;
  return `No route answers ${text}. \`codereach endpoints\` lists the routes.`;
}

/** A file that is not code is a target only when it has or makes uses, since of any other nothing is known. */
export async function withoutUnlinkedFiles(graph: Graph, symbols: SymbolRow[]): Promise<SymbolRow[]> {
  const plain = symbols.filter(isPlainFile);
  if (plain.length === 0) return symbols;
  const ids = plain.map(({ id }) => id);
  const [keys, incoming, outgoing] = await Promise.all([
    graph.keys.in(plain, KEY_ROLES),
    graph.reader.edgesTo("resolved", ids),
    graph.reader.edgesFrom(ids),
  ]);
  const linked = new Set([
    ...[...keys, ...outgoing].map(({ from }) => fileIdOf(from)),
    ...incoming.map(({ to }) => to),
  ]);
  return symbols.filter((symbol) => !isPlainFile(symbol) || linked.has(symbol.id));
}
