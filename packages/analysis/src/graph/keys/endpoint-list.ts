import {
  ANY_METHOD,
  byKeys,
  type Caveat,
  detailOf,
  edgeOfLink,
  type Graph,
  groupBy,
  HTTP,
  type KeyRole,
  type KeyRow,
  namesOfService,
  repoOfKey,
  unique,
} from "@codereach/model";
import type { Scope } from "../targets/scope.js";
import { elsewhereCaveats, oncePerSite, truncation, type Use, usesOf } from "../uses/uses.js";
import { addressOf, type Endpoint, endpointsOf, handlerOf, isOffered } from "./endpoints.js";
import { unknownRouteCaveats, unknownUseCaveats } from "./key-uses.js";

/** A listing reads no more files once it has this many keys. */
export const MAX_LISTED_KEYS = 200_000;

export interface EndpointFilter {
  /** Text that the method and the path hold, in any case. */
  match?: string | null;
  method?: string | null;
  kind?: string | null;
  service?: string | null;
}

/** The rows of one endpoint. There are several where applications share a registration. */
export type EndpointRows = [KeyRow, ...KeyRow[]];

export interface EndpointList {
  endpoints: EndpointRows[];
  complete: boolean;
  caveats: Caveat[];
}

export interface UsedEndpoint extends Endpoint {
  /** The requests from outside tests. */
  callers: Use[];
  tests: Use[];
}

/** The keys in these roles of every repository of a graph, with the role of the file that each lies in. */
export async function keysOfRepositories(graph: Graph, roles: readonly KeyRole[], holding?: string) {
  const repos = graph.repos.filter((repo) => graph.pin(repo).snapshot.totals.keys).sort();
  const all = (await Promise.all(repos.map((repo) => graph.reader.files(repo)))).flatMap((files) =>
    files.filter(({ counts }) => counts.keys).sort(byKeys(({ path }) => path)),
  );
  let count = 0;
  const files = all.filter(({ counts }) => {
    count += counts.keys ?? 0;
    return count - (counts.keys ?? 0) < MAX_LISTED_KEYS;
  });
  const [own, inTests] = await Promise.all(
    [false, true].map((isTest) =>
      graph.keys.in(
        files.filter(({ role }) => (role === "TEST") === isTest),
        roles,
        holding,
      ),
    ),
  );
  return { own: own ?? [], inTests: inTests ?? [], complete: files.length === all.length };
}

/** The endpoints among these rows, by repository, service and path. */
export function groupEndpoints(rows: readonly KeyRow[]): EndpointRows[] {
  const served = rows.filter((row) => row.role === "serve" && isOffered(row) && !detailOf(row).generated);
  const placeOf = (row: KeyRow): string => {
    const { method, path } = addressOf(row);
    const handler = JSON.stringify(handlerOf(row));
    return [repoOfKey(row), detailOf(row).service, row.kind, path, method, row.path, handler].join("\0");
  };
  return [...groupBy(served, placeOf)]
    .sort(byKeys(([place]) => place))
    .flatMap(([, [first, ...rest]]): EndpointRows[] => (first ? [[first, ...rest]] : []));
}

function passes(row: KeyRow, filter: EndpointFilter): boolean {
  const { method, path } = addressOf(row);
  return (
    (!filter.kind || filter.kind.toLowerCase() === row.kind) &&
    (!filter.method || (row.kind === HTTP && [ANY_METHOD, filter.method.toUpperCase()].includes(method))) &&
    (!filter.service || namesOfService(row).includes(filter.service.toLowerCase())) &&
    (!filter.match || `${method} ${path}`.toLowerCase().includes(filter.match.toLowerCase()))
  );
}

/** The longest text that the row of each match must hold, so that the store can leave out the others. */
const telltaleOf = ({ match }: EndpointFilter): string | undefined =>
  (match?.toLowerCase().match(/[\w/.-]+/g) ?? [])
    // A key that is no route is shown with a method that its row does not hold.
    .filter((text) => !ANY_METHOD.toLowerCase().includes(text))
    .sort(byKeys((text) => -text.length))[0];

async function hasEndpoints(graph: Graph): Promise<boolean> {
  for (const repo of graph.repos)
    if ((await keysOfRepositories(graph.within([repo]), ["serve"])).own.some(isOffered)) return true;
  return false;
}

export const NO_ENDPOINTS: Caveat = {
  code: "NO_ENDPOINTS",
  message: "No endpoint was found. Those of a framework that codereach does not know are not seen.",
};

/** What the repositories serve, apart from the applications that tests set up. `describeEndpoints` completes a page. */
export async function listEndpoints({ graph, results, reach }: Scope, filter: EndpointFilter): Promise<EndpointList> {
  const telltale = telltaleOf(filter);
  const { own, complete } = await keysOfRepositories(results, ["serve"], telltale);
  const rows = own.filter((row) => isOffered(row) && passes(row, filter));
  const endpoints = groupEndpoints(rows);
  const unlisted = endpoints.length > 0 ? [] : graph.keys.repos.filter((repo) => !results.repos.includes(repo));
  const caveats = [
    ...(own.some(isOffered) || (telltale !== undefined && (await hasEndpoints(results))) ? [] : [NO_ENDPOINTS]),
    ...elsewhereCaveats(unlisted, "may have such endpoints"),
    ...truncation(complete, endpoints.length, "endpoint"),
    ...(await unknownRouteCaveats(results)),
    ...(await unknownUseCaveats(reach, rows)),
  ];
  return { endpoints, complete, caveats };
}

/** Each endpoint with its handler, and with the requests that lead to it from the repositories of `reach`. */
export async function describeEndpoints(
  { graph, reach }: Pick<Scope, "graph" | "reach">,
  page: readonly EndpointRows[],
): Promise<UsedEndpoint[]> {
  const [endpoints, links] = await Promise.all([
    endpointsOf(
      graph,
      page.map(([first]) => first),
    ),
    graph.keys.incoming(page.flat().map(({ from }) => from)),
  ]);
  const shown = new Set(reach.repos);
  const linksTo = groupBy(
    links.filter(({ use }) => use.role === "use" && shown.has(repoOfKey(use))),
    ({ provider }) => provider.from,
  );
  const byRow = new Map(endpoints.map((endpoint) => [endpoint.row, endpoint]));
  const described = page.map(async (rows): Promise<UsedEndpoint[]> => {
    const endpoint = byRow.get(rows[0]);
    if (!endpoint) return [];
    // A handler may serve other topics too, whereas the name of a route leads to that route.
    const own = unique(rows.flatMap(({ from }) => linksTo.get(from) ?? [])).filter(
      ({ provider }) => rows.includes(provider) || !isOffered(provider),
    );
    const findings = own.map((link) => ({ edge: edgeOfLink(link), certainty: link.certainty }));
    const uses = own.length > 0 ? oncePerSite(await usesOf(graph, findings)) : [];
    const isTest = ({ role }: Use): boolean => role === "TEST";
    return [{ ...endpoint, callers: uses.filter((use) => !isTest(use)), tests: uses.filter(isTest) }];
  });
  return (await Promise.all(described)).flat();
}
