import { groupBy } from "../collections.js";
import type { EdgeRow } from "../edges.js";
import { byRoute } from "./http/match.js";
import { HTTP } from "./http/routes.js";
import { addressProbesOf, detailOf, type KeyKind, type KeyMatch, namesOfService, probesOf, repoOfKey } from "./kind.js";
import { byMember, GRPC, isSameMember, MESSAGE_FIELD } from "./members.js";
import { byName } from "./named.js";
import type { KeyRow } from "./rows.js";

/** A use and one of its providers, or a handler and the contract that it implements. */
export interface KeyLink extends Pick<KeyMatch, "provider" | "isSure" | "assumesPrefix"> {
  use: KeyRow;
  certainty: "CONVENTION" | "POSSIBLE";
  /** What made the provider stand out; null when nothing did. */
  rule: "application" | "service" | "only-provider" | null;
}

const KINDS = new Map<string, KeyKind>([
  [HTTP, byRoute],
  [GRPC, byMember],
  [MESSAGE_FIELD, byMember],
]);
const kindOf = ({ kind }: KeyRow): KeyKind => KINDS.get(kind) ?? byName;

/** Code is generated from the contract of a named key, whereas one of HTTP only describes what a server does. */
export const isBoundByContract = ({ kind }: KeyRow): boolean => kind !== HTTP;

const isLocal = (use: KeyRow): boolean => {
  const { scope = "view", application } = detailOf(use);
  return scope !== "view" || application !== undefined;
};

function isInScope(use: KeyRow, provider: KeyRow): boolean {
  if (use.kind !== provider.kind) return false;
  if (!isLocal(use)) return true;
  const [own, other] = [detailOf(use).application, detailOf(provider).application];
  return repoOfKey(use) === repoOfKey(provider) && (own === undefined || other === undefined || own === other);
}

/** Whether the provider could answer the use, were it the only one. */
export const couldAnswer = (use: KeyRow, provider: KeyRow): boolean =>
  isInScope(use, provider) && kindOf(use).match(use, [provider]).length > 0;

function applicationOf(provider: KeyRow): string {
  const { application, service } = detailOf(provider);
  // Each copy of a contract is a list of its own, in which no other copy takes precedence.
  return JSON.stringify([repoOfKey(provider), application, service, provider.role === "declare" && provider.path]);
}

export const takesAnything = (provider: KeyRow): boolean => kindOf(provider).takesAnything?.(provider) ?? false;

/** The terms of the uses that could join a provider. */
export const useProbesOf = (provider: KeyRow): string[] =>
  takesAnything(provider) ? addressProbesOf(provider) : probesOf(provider);

const isNamed = (provider: KeyRow, name: string): boolean => namesOfService(provider).includes(name.toLowerCase());

const preferring = (matches: KeyMatch[], test: (provider: KeyRow) => boolean): KeyMatch[] =>
  matches.some(({ provider }) => test(provider)) ? matches.filter(({ provider }) => test(provider)) : matches;

const withoutAssumptions = (matches: KeyMatch[]): KeyMatch[] =>
  matches.some(({ assumesPrefix }) => !assumesPrefix) ? matches.filter(({ assumesPrefix }) => !assumesPrefix) : matches;

/** The matches that the first rule which applies leaves. */
function narrow(use: KeyRow, matches: KeyMatch[]): { matches: KeyMatch[]; rule: KeyLink["rule"] } {
  const { service, toService, joins } = detailOf(use);
  if (isLocal(use)) {
    const near = preferring(matches, (provider) => detailOf(provider).service === service);
    const nearest = joins === "all" ? near : preferring(near, ({ path }) => path === use.path);
    return { matches: nearest, rule: "application" };
  }
  const named = toService === undefined ? [] : matches.filter(({ provider }) => isNamed(provider, toService));
  // Many repositories have a service that is called `api`, and each means its own.
  const nearby = preferring(named, (provider) => repoOfKey(provider) === repoOfKey(use));
  if (named.length > 0) return { matches: nearby, rule: "service" };
  const telling = matches.filter(({ shared }) => shared === "telling");
  if (telling.length > 0) return { matches: withoutAssumptions(telling), rule: "only-provider" };
  return { matches: withoutAssumptions(matches.filter(({ shared }) => shared === "common")), rule: null };
}

export const matchesAmong = (use: KeyRow, providers: readonly KeyRow[]): KeyMatch[] =>
  [...groupBy(providers, applicationOf).values()].flatMap((rows) => kindOf(use).match(use, rows));

function linksAmong(use: KeyRow, providers: readonly KeyRow[]): KeyLink[] {
  const all = matchesAmong(use, providers);
  const { matches, rule } = narrow(
    use,
    preferring(all, (provider) => !detailOf(provider).generated),
  );
  // Copies of a contract are one declaration.
  const rivals = new Set(
    matches.filter(({ isSure }) => isSure).map(({ provider: it }) => (it.role === "declare" ? it.name : it.from)),
  );
  const standsOut = rule !== null && (rivals.size === 1 || detailOf(use).joins === "all");
  return matches.map(({ shared: _shared, ...match }) =>
    standsOut && match.isSure
      ? { use, ...match, certainty: "CONVENTION", rule }
      : { use, ...match, certainty: "POSSIBLE", rule: null },
  );
}

/** A name is declared for the whole view, but the same path means something else in each service. */
function implementsContract(handler: KeyRow, contract: KeyRow): boolean {
  const isSame =
    kindOf(handler) === byMember ? isSameMember(contract.name, handler.name) : contract.name === handler.name;
  if (contract.role !== "declare" || contract.kind !== handler.kind || !isSame) return false;
  if (isBoundByContract(handler)) return isInScope(handler, contract);
  const { service } = detailOf(contract);
  return repoOfKey(handler) === repoOfKey(contract) && (service === undefined || service === detailOf(handler).service);
}

/** Joins a row to what it depends on: a use to contracts and handlers, and a handler to contracts. */
export function joinKey(row: KeyRow, candidates: readonly KeyRow[]): KeyLink[] {
  if (row.role === "use") {
    const byRole = groupBy(
      candidates.filter((provider) => isInScope(row, provider)),
      ({ role }) => role,
    );
    return [...linksAmong(row, byRole.get("serve") ?? []), ...linksAmong(row, byRole.get("declare") ?? [])];
  }
  const contracts = row.role === "serve" ? candidates.filter((each) => implementsContract(row, each)) : [];
  const written = contracts.filter((each) => !detailOf(each).generated);
  return (written.length > 0 ? written : contracts).map((provider) => ({
    use: row,
    provider,
    isSure: true,
    certainty: "CONVENTION",
    rule: "only-provider",
  }));
}

/** A link as an edge. A request or a message calls its handler; a template or a setting is only named. */
export function edgeOfLink({ use, provider }: KeyLink): EdgeRow {
  const isCall = use.role === "use" && provider.role === "serve" && (detailOf(provider).scope ?? "view") === "view";
  const kind = use.role === "serve" ? "IMPLEMENTS" : isCall ? "CALLS" : "REFERENCES";
  const sites = [{ ...use.site, name: use.name, form: "string" as const }];
  return { kind, from: use.from, resolution: "resolved", to: provider.from, sites, path: use.path };
}
