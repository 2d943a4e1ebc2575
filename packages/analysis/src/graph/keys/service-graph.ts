import {
  byKeys,
  type Caveat,
  detailOf,
  edgeOfLink,
  fileOfKey,
  type Graph,
  groupBy,
  isUnknownKey,
  KEY_ROLES,
  type KeyLink,
  type KeyRow,
  MESSAGE_FIELD,
  repoOfKey,
  unique,
} from "@codereach/model";
import { lookUpFiles } from "../roles.js";
import type { Scope } from "../targets/scope.js";
import { oncePerSite, truncation, type Use, usesOf } from "../uses/uses.js";
import { type EndpointRows, groupEndpoints, keysOfRepositories, NO_ENDPOINTS } from "./endpoint-list.js";
import { isOffered, labelOfKey, type Service, serviceOf } from "./endpoints.js";
import { unknownRouteCaveats, unknownUseCaveats } from "./key-uses.js";

/** One service uses endpoints of one kind that another serves. */
export interface ServiceLink {
  from: Service;
  to: Service;
  /** In upper case, such as HTTP. */
  kind: string;
  certainty: KeyLink["certainty"];
  /** The endpoints that it uses, sorted. */
  endpoints: string[];
  requests: number;
  /** `describeLinks` makes uses of them. */
  calls: KeyLink[];
}

export interface ServiceGraph {
  services: Service[];
  links: ServiceLink[];
  /** The requests outside tests that nothing in the view serves or declares. `describeRequests` completes a page. */
  unmatched: KeyRow[];
  uncalled: EndpointRows[];
  complete: boolean;
  caveats: Caveat[];
}

const identityOf = ({ repo, name }: Service): string => `${repo}\0${name}`;
const siteOf = ({ from, site }: KeyRow): string => `${from} ${site.line} ${site.column}`;

function serviceLinks(links: readonly KeyLink[]): ServiceLink[] {
  const proven = links.filter(({ certainty }) => certainty !== "POSSIBLE");
  const pairOf = ({ use, provider }: KeyLink): string[] => [use, provider].map(serviceOf).map(identityOf);
  const partners = new Set(proven.map((link) => pairOf(link).join("\0")));
  const isToPartner = (link: KeyLink): boolean => partners.has(pairOf(link).join("\0"));
  // Of a request's candidates, such as every `GET /`, those that its service is known to call stand for the rest.
  const likeliest = [...groupBy(links, ({ use }) => siteOf(use)).values()].flatMap((candidates) => {
    const sure = candidates.filter(({ certainty }) => certainty !== "POSSIBLE");
    return [sure, candidates.filter(isToPartner)].find((some) => some.length > 0) ?? candidates;
  });
  const crossing = likeliest.filter((link) => new Set(pairOf(link)).size > 1);
  return [...groupBy(crossing, (link) => [...pairOf(link), link.use.kind, link.certainty].join("\0"))]
    .sort(byKeys(([key]) => key))
    .flatMap(([, same]) =>
      same.slice(0, 1).map(({ use, provider, certainty }) => ({
        from: serviceOf(use),
        to: serviceOf(provider),
        kind: use.kind.toUpperCase(),
        certainty,
        endpoints: unique(same.map((link) => labelOfKey(link.provider))).sort(),
        requests: new Set(same.map((link) => siteOf(link.use))).size,
        calls: same,
      })),
    );
}

/** The links that start or end in the scope's repositories. An endpoint is called if anything in the view calls it. */
export async function serviceGraphOf({ graph, results, reach }: Scope): Promise<ServiceGraph> {
  const { own, inTests, complete } = await keysOfRepositories(results, KEY_ROLES);
  const isUse = ({ role }: KeyRow): boolean => role === "use";
  const endpoints = groupEndpoints(own);
  const home = new Set(results.repos);
  const hasOthers = graph.keys.repos.some((repo) => !home.has(repo));
  if (complete && !hasOthers) graph.keys.knowAll([...own, ...inTests]);
  const [outgoing, incoming] = await Promise.all([
    graph.keys.providersOf([...own, ...inTests].filter(isUse)),
    hasOthers ? graph.keys.usesOf(endpoints.flat()) : [],
  ]);
  const links = [...outgoing, ...incoming.filter(({ use }) => !home.has(repoOfKey(use)))];

  const shown = new Set([...home, ...reach.repos]);
  const calls = links.filter(
    ({ use, provider }) =>
      provider.role === "serve" && isOffered(provider) && [use, provider].every((row) => shown.has(repoOfKey(row))),
  );
  const fileAt = await lookUpFiles(
    graph,
    calls.map(({ use }) => fileOfKey(use)),
  );
  const between = serviceLinks(calls.filter(({ use }) => fileAt(fileOfKey(use)).role !== "TEST"));

  // A request to a public host has no terms, and a use of a message's field is no request.
  const requests = own.filter(
    (row) => isUse(row) && isOffered(row) && row.terms.length > 0 && row.kind !== MESSAGE_FIELD,
  );
  const joined = new Set(outgoing.map(({ use }) => siteOf(use)));
  const called = new Set(links.map(({ provider }) => (isOffered(provider) ? provider : provider.from)));
  const all = [...[...requests, ...endpoints.flat()].map(serviceOf), ...between.flatMap(({ from, to }) => [from, to])];
  return {
    services: [...new Map(all.map((it) => [identityOf(it), it])).values()].sort(byKeys(identityOf)),
    links: between,
    unmatched: [
      ...new Map(
        requests
          .filter((row) => !isUnknownKey(row) && !joined.has(siteOf(row)) && !detailOf(row).expectsFailure)
          .map((row) => [siteOf(row), row]),
      ).values(),
    ].sort(
      byKeys(
        repoOfKey,
        (row) => row.path,
        (row) => row.site.line,
        (row) => row.site.column,
      ),
    ),
    uncalled: endpoints.filter((rows) => !rows.some((row) => called.has(row) || called.has(row.from))),
    complete,
    caveats: [
      ...(all.length > 0 ? [] : [NO_ENDPOINTS]),
      ...truncation(complete, own.length + inTests.length, "key"),
      ...(await unknownRouteCaveats(results)),
      ...(await unknownUseCaveats(reach, [...endpoints.flat(), ...requests])),
    ],
  };
}

export const describeLinks = async (graph: Graph, links: readonly KeyLink[]): Promise<Use[]> =>
  oncePerSite(
    await usesOf(
      graph,
      links.map((link) => ({ edge: edgeOfLink(link), certainty: link.certainty })),
    ),
  );

/** Requests that lead nowhere, as uses without a target. */
export async function describeRequests(graph: Graph, rows: readonly KeyRow[]): Promise<Use[]> {
  const findings = rows.map(({ from, path, site, name }) => ({
    edge: {
      kind: "CALLS" as const,
      from,
      resolution: "unresolved" as const,
      to: name,
      sites: [{ ...site, name }],
      path,
    },
  }));
  return usesOf(graph, findings);
}
