import {
  type Caveat,
  counted,
  detailOf,
  type EdgeKind,
  type EdgeRow,
  edgeOfLink,
  fileId,
  fileOfKey,
  GRPC,
  type Graph,
  groupBy,
  HTTP,
  type KeyLink,
  type KeyRow,
  listSome,
  PROVIDER_ROLES,
  repoOfKey,
  type SymbolId,
  UNKNOWN_ROUTE,
  unique,
} from "@codereach/model";

/** A link by key, in the form that traversals follow. */
export interface KeyUse {
  edge: EdgeRow;
  certainty: KeyLink["certainty"];
  /** It asks for a route's URL by name, which does not run the handler. Only a test is taken to request that URL too. */
  isAddressOnly: boolean;
}

/** Links are made in the whole view, and those with an end outside a narrower graph are dropped afterwards. */
async function usesWithin(graph: Graph, links: readonly KeyLink[], kinds?: readonly EdgeKind[]): Promise<KeyUse[]> {
  if (links.length === 0) return [];
  const named = links.map(({ use }) => use).filter(({ kind }) => kind === "url-name");
  const files = named.length > 0 ? await graph.files(named.map(fileOfKey)) : undefined;
  const outsideTests = new Set(named.filter((use) => files?.get(fileId(repoOfKey(use), use.path))?.role !== "TEST"));
  return links
    .filter(({ use, provider }) => graph.has(repoOfKey(use)) && graph.has(repoOfKey(provider)))
    .map((link) => ({ edge: edgeOfLink(link), certainty: link.certainty, isAddressOnly: outsideTests.has(link.use) }))
    .filter(({ edge }) => kinds?.includes(edge.kind) ?? true);
}

/** What uses the keys that these symbols serve or declare. */
export const keyUsesOf = async (
  graph: Graph,
  ids: readonly SymbolId[],
  kinds?: readonly EdgeKind[],
): Promise<KeyUse[]> => usesWithin(graph, await graph.keys.incoming(ids), kinds);

/** Like `keyUsesOf` for calls. A request for what a contract declares counts too, though it does not run the contract. */
export async function keyCallsOf(graph: Graph, ids: readonly SymbolId[]): Promise<KeyUse[]> {
  const isCall = (link: KeyLink): boolean =>
    edgeOfLink(link).kind === "CALLS" || (link.use.role === "use" && [HTTP, GRPC].includes(link.provider.kind));
  return usesWithin(graph, (await graph.keys.incoming(ids)).filter(isCall));
}

/** What serves or declares the keys that these symbols use. */
export const keyUsesBy = async (
  graph: Graph,
  ids: readonly SymbolId[],
  kinds?: readonly EdgeKind[],
): Promise<KeyUse[]> => usesWithin(graph, await graph.keys.outgoing(ids), kinds);

const placesOf = (rows: readonly KeyRow[], home: ReadonlySet<string>): string[] =>
  unique(rows.map((row) => `${home.has(repoOfKey(row)) ? "" : `${repoOfKey(row)}:`}${row.path}:${row.site.line}`));

/** Counts the uses that might lead to what these symbols serve, but whose key could not be worked out. */
export async function unknownKeyCaveats(graph: Graph, ids: readonly SymbolId[]): Promise<Caveat[]> {
  return unknownUseCaveats(graph, await graph.keys.from(ids, PROVIDER_ROLES));
}

/** As `unknownKeyCaveats`, for providers that need not be of this view. */
export async function unknownUseCaveats(graph: Graph, providers: readonly KeyRow[]): Promise<Caveat[]> {
  const caveats: Caveat[] = [];
  for (const [kind, ofKind] of groupBy(providers, (row) => row.kind)) {
    const home = new Set(ofKind.map(repoOfKey));
    const uses = (await graph.keys.unknown(kind, "use")).filter((use) =>
      ((detailOf(use).scope ?? "view") === "view" ? graph : home).has(repoOfKey(use)),
    );
    const places = placesOf(uses, home);
    if (places.length === 0) continue;
    const what =
      kind === HTTP
        ? `The URL of ${counted(places.length, "request")}`
        : `The ${kind} of ${counted(places.length, "use")}`;
    const message = `${what} could not be worked out, so more may lead here: ${listSome(places, 2)}.`;
    caveats.push({ code: "UNKNOWN_KEYS", message });
  }
  return caveats;
}

/** Counts the routes outside tests that a list of the graph's endpoints lacks, because their path could not be worked out. */
export async function unknownRouteCaveats(graph: Graph): Promise<Caveat[]> {
  const rows = (await graph.keys.unknown(UNKNOWN_ROUTE, "serve")).filter((row) => graph.has(repoOfKey(row)));
  const files = rows.length > 0 ? await graph.files(rows.map(fileOfKey)) : undefined;
  const shipped = rows.filter((row) => files?.get(fileId(repoOfKey(row), row.path))?.role !== "TEST");
  const places = placesOf(shipped, new Set(graph.repos.length === 1 ? graph.repos : []));
  if (places.length === 0) return [];
  const message = `The path of ${counted(places.length, "route")} could not be worked out, so the list lacks what is registered at ${listSome(places, 2)}.`;
  return [{ code: "UNKNOWN_KEYS", message }];
}
