import {
  describeEndpoints,
  describeRequests,
  type EndpointList,
  type EndpointRows,
  labelOfKey,
  listEndpoints,
  serviceGraphOf,
} from "@codereach/analysis";
import {
  firstOf,
  renderEndpoints,
  renderServices,
  type ShownEndpoint,
  type ShownPage,
  showUses,
} from "@codereach/reports";
import { serviceLinkFields } from "@codereach/reports/answer-fields";
import { fitList, SAID } from "../budgeted-lists.js";
import { namedEnd, type Reading } from "../request.js";
import { type Asking, MISS, type Serve } from "../route-context.js";
import { notAnswered, routesIn } from "../subjects.js";
import { parsePhrase } from "../terms.js";

const REQUESTS_SHOWN = 3;
const NO_NAME =
  /^(?:endpoints|routes|g?rpcs?|how|many|available|existing|app|application|api|server?|served|service|(?:expos|defin|declar|handl)ed?|listed|offer|provide|http|rest|post|put|patch)$/i;

async function showEndpoints({ scope }: Asking, page: ShownPage<EndpointRows>): Promise<ShownPage<ShownEndpoint>> {
  const shown = (await describeEndpoints(scope, page.nodes)).map(async (endpoint) => ({
    ...endpoint,
    callers: await showUses(scope.graph, firstOf(endpoint.callers, REQUESTS_SHOWN)),
    tests: await showUses(scope.graph, firstOf(endpoint.tests, REQUESTS_SHOWN)),
  }));
  return { ...page, nodes: await Promise.all(shown) };
}

const frameOf = ({ scope }: Asking) => ({ describes: scope.subject.view.repositories, ...SAID });

async function endpointsAskedFor(asking: Asking, { head, subject }: Reading): Promise<EndpointList> {
  const routes = new Set((await routesIn(asking, head)).map(({ id }) => id));
  if (routes.size > 0) {
    const all = await listEndpoints(asking.scope, {});
    return { ...all, endpoints: all.endpoints.filter((rows) => rows.some(({ from }) => routes.has(from))) };
  }
  const filter = {
    match: /(?<![\w/])\/[\w{][^\s`'"]*/.exec(head)?.[0],
    method: /\b(?:GET|POST|PUT|PATCH|DELETE)\b/.exec(head)?.[0],
    kind: /\bg?rpcs?\b/i.test(head) ? "grpc" : undefined,
  };
  const { terms } = parsePhrase(`the ${subject}`);
  const named = terms.find(({ text }) => text !== filter.match && !NO_NAME.test(text))?.text;
  const ofService = named ? await listEndpoints(asking.scope, { ...filter, service: named }) : undefined;
  if (ofService?.endpoints.length) return ofService;
  const all = await listEndpoints(asking.scope, filter);
  if (!named) return all;
  // What is no service may be a folder, a file, or the thing that some paths are about.
  const stem = named.toLowerCase().replace(/(?<=\w{3})s$|\/$/, "");
  const endpoints = all.endpoints.filter(([row]) => `${row.path} ${labelOfKey(row)}`.toLowerCase().includes(stem));
  return endpoints.length > 0 ? { ...all, endpoints } : { ...all, caveats: [...notAnswered([named]), ...all.caveats] };
}

export const endpoints: Serve = async (asking, reading) => {
  const found = await endpointsAskedFor(asking, reading);
  if (found.endpoints.length === 0) return MISS;
  const list = { total: found.endpoints.length, caveats: found.caveats, remedy: "page through `endpoints`" };
  return fitList(asking, list, async (count) => {
    const page = await showEndpoints(asking, firstOf(found.endpoints, count, found.complete));
    return renderEndpoints({ ...frameOf(asking), endpoints: page });
  });
};

const aboutServices =
  (list: "links" | "unmatched" | "uncalled"): Serve =>
  async (asking, reading) => {
    const { graph } = asking.scope;
    const whole = await serviceGraphOf(asking.scope);
    const end = list === "links" ? namedEnd(reading) : undefined;
    const wanted = reading.subject.toLowerCase().replace(/^the |`/g, "");
    const spellings = [
      wanted,
      wanted.replace(/ service$/, ""),
      wanted.replaceAll(" ", ""),
      wanted.replaceAll(" ", "-"),
    ];
    const isNamed = ({ name }: { name: string }): boolean => spellings.includes(name.toLowerCase());
    if (end && !whole.services.some(isNamed)) return MISS;
    const found = end ? { ...whole, links: whole.links.filter((link) => isNamed(link[end])) } : whole;
    const linked = new Set(
      found.links.flatMap(({ from, to }) => [from, to]).map(({ repo, name }) => `${repo} ${name}`),
    );
    const { services, links, unmatched, uncalled, complete, caveats } = found;
    if (services.length === 0 || (list === "links" && services.length === 1)) return MISS;
    const counts = {
      serviceCount: { totalCount: end ? Math.max(linked.size, 1) : services.length },
      unmatchedCount: { totalCount: unmatched.length },
      uncalledCount: { totalCount: uncalled.length },
    };
    const pageOf = async (count: number) => {
      if (list === "links") return { links: firstOf(links.map(serviceLinkFields), count, complete) };
      if (list === "uncalled") return { uncalled: await showEndpoints(asking, firstOf(uncalled, count, complete)) };
      const page = firstOf(unmatched, count, complete);
      return { unmatched: await showUses(graph, { ...page, nodes: await describeRequests(graph, page.nodes) }) };
    };
    return fitList(asking, { total: found[list].length, caveats, remedy: "page through `services`" }, async (count) =>
      renderServices({ ...frameOf(asking), ...counts, ...(await pageOf(count)) }),
    );
  };

export const services = aboutServices("links");
export const unmatchedRequests = aboutServices("unmatched");
export const uncalledEndpoints = aboutServices("uncalled");
