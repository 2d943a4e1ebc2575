import { counted, grouped, listSome } from "@codereach/model";
import type { EndpointFragment, EndpointsFragment, ServiceGraphFragment } from "@codereach/operations";
import { fullName, inSections, oneLine, renderPlace, renderSite, renderTotal, withCaveats } from "./lines.js";
import type { Shown, ShownAnswer, ShownPage, ShownUse } from "./shown.js";
import { PLAIN, type Style } from "./style.js";

export type ShownEndpoint = EndpointFragment;
export type ShownEndpoints = Shown<EndpointsFragment>;
type ShownLink = NonNullable<ServiceGraphFragment["links"]>["nodes"][number];

/** It holds the one list that was asked for. */
export type ShownServices = ShownAnswer &
  Pick<ServiceGraphFragment, "serviceCount" | "unmatchedCount" | "uncalledCount"> & {
    links?: ShownPage<ShownLink>;
    unmatched?: ShownPage<ShownUse>;
    uncalled?: ShownPage<ShownEndpoint>;
  };

const homeOf = ({ describes }: ShownAnswer): string => describes?.[0]?.repo ?? "";

export const serviceLabel = ({ repo, name }: ShownLink["from"], home: string): string =>
  oneLine(repo === home || repo === name ? name : `${name} (${repo})`);

function renderEndpoint(endpoint: ShownEndpoint, home: string, style: Style): string[] {
  const { kind, method, path, handler, file, line, service, callers, tests } = endpoint;
  const head = [
    style.name(oneLine(`${kind === "HTTP" ? method : kind} ${path}`)),
    handler && fullName(handler),
    renderPlace({ repo: service.repo, path: file }, line, home, style),
  ];
  const requests = ({ nodes, totalCount }: ShownEndpoint["callers"], noun: string): string[] => {
    const places = nodes.map(({ site, certainty }) => {
      return renderPlace(site, site.line, home, style) + (certainty === "POSSIBLE" ? " (possibly)" : "");
    });
    const rest = totalCount > nodes.length ? ` and ${grouped(totalCount - nodes.length)} more` : "";
    return totalCount > 0 ? [`  ${style.faint(noun)} ${places.join(", ")}${rest}`] : [];
  };
  return [head.filter(Boolean).join("  "), ...requests(callers, "called at"), ...requests(tests, "tested at")];
}

const byService = (endpoints: readonly ShownEndpoint[], home: string, style: Style): string[] =>
  inSections(
    endpoints,
    ({ service }) => serviceLabel(service, home),
    (endpoint) => renderEndpoint(endpoint, home, style),
    style,
  );

export function renderEndpoints(answer: ShownEndpoints, style: Style = PLAIN): string {
  const { endpoints } = answer;
  const lines = byService(endpoints.nodes, homeOf(answer), style);
  return withCaveats([renderTotal(endpoints, "endpoint"), ...lines], answer, style);
}

function renderLink({ to, kind, certainty, endpoints, endpointCount }: ShownLink, home: string, style: Style): string {
  const rest = endpointCount > endpoints.length ? ` (${grouped(endpointCount)} in all)` : "";
  const doubt = certainty === "POSSIBLE" ? style.warning("  [possibly]") : "";
  const by = listSome(
    endpoints.map((name) => oneLine(name)),
    6,
  );
  return `  → ${style.name(serviceLabel(to, home))}  ${kind}  ${by}${rest}${doubt}`;
}

export function renderServices(answer: ShownServices, style: Style = PLAIN): string {
  const { links, unmatched, uncalled } = answer;
  const home = homeOf(answer);
  const lines: string[] = [];
  if (links) {
    const from = (link: ShownLink): string => serviceLabel(link.from, home);
    lines.push(
      `${counted(answer.serviceCount.totalCount, "service")}, with ${renderTotal(links, "link")} between them`,
      ...inSections(links.nodes, from, (link) => [renderLink(link, home, style)], style),
      "",
      `Requests that match no endpoint: ${grouped(answer.unmatchedCount.totalCount)} (services --unmatched)`,
      `Endpoints that no indexed code calls: ${grouped(answer.uncalledCount.totalCount)} (services --uncalled)`,
    );
  }
  if (unmatched) {
    const request = ({ name, site }: ShownUse): string[] => [
      style.name(oneLine(name)),
      `  ${renderSite(site, home, style)}`,
    ];
    const head = `No endpoint matches ${renderTotal(unmatched, "request")}`;
    lines.push(unmatched.totalCount > 0 ? head : "No request lacks an endpoint.", ...unmatched.nodes.flatMap(request));
  }
  if (uncalled) {
    const head = `No indexed code calls ${renderTotal(uncalled, "endpoint")}. Clients outside the index may.`;
    lines.push(
      uncalled.totalCount > 0 ? head : "No endpoint lacks a caller.",
      ...byService(uncalled.nodes, home, style),
    );
  }
  return withCaveats(lines, answer, style);
}
