import { pathOfId, repoOfId, type SymbolId } from "../ids.js";
import type { Position } from "../symbols.js";
import type { KeyRole, KeyRow } from "./rows.js";

/** How far a use looks for providers. */
export type KeyScope = "application" | "repository" | "view";

/** What the rows of every kind may say. The join reads these, so it needs no list of kinds. */
export type KeyDetail = {
  /** Default "view". */
  scope?: KeyScope;
  /** Whether a use reaches one provider or, as a message on a topic does, all. Default "one". */
  joins?: "one" | "all";
  /**
   * The application that a provider, a test client, a template or a page belongs to: any text that tells the
   * applications of one repository apart. A use that has one joins nothing of another application.
   */
  application?: string;
  /** The name of the deployable unit that the row lies in. */
  service?: string;
  /** On a provider: the other names under which its service is reached, such as that of its container. */
  serviceAliases?: readonly string[];
  /** On a use: the service that its host, its base URL or a gateway's rule names. */
  toService?: string;
  /** On a use: it is meant to find no provider, as a test that expects a 404 is. */
  expectsFailure?: true;
  /** On a request: its client also requests what the answer redirects to. */
  followsRedirects?: true;
  /** On a provider: a test mounts it once more in an application of its own, which only tests can reach. */
  onlyInTests?: true;
  /** It stands in generated code, which never outvotes a contract. */
  generated?: true;
};

/** Where a row stands. */
export interface KeyPlace {
  from: SymbolId;
  site: Position;
}

/** A provider that can answer a use. */
export interface KeyMatch {
  provider: KeyRow;
  /** False when it depends on what a hole holds. */
  isSure: boolean;
  /** What the two share: text that is no coincidence, text that many have (`/health`), or none (a catch-all route). */
  shared: "telling" | "common" | "nothing";
  /** It fits only if the use's unknown start holds a prefix of the provider's name. */
  assumesPrefix?: true;
}

/** The port for a kind of key whose uses do not simply repeat a provider's name. */
export interface KeyKind {
  /** Those of one application's providers that its framework may choose for the use, the likeliest first. */
  match(use: KeyRow, providers: readonly KeyRow[]): KeyMatch[];
  /** Whether the provider shares nothing with any use, so that only a use which is addressed to it can join it. */
  takesAnything?(provider: KeyRow): boolean;
}

/** Stores bound the size of a term. A term only finds candidates, so one that is cut loses nothing. */
const MAX_TERM = 240;
const USE = "<";
const PROVIDER = ">";

/**
 * Builds a row. A use and a provider become candidates for each other when they share one of their `words`. A row
 * without words is joined to nothing.
 */
export function keyRow<Detail extends KeyDetail & KeyRow["detail"]>(
  key: { role: KeyRole; kind: string; name: string; words: readonly string[]; detail: Detail },
  { from, site }: KeyPlace,
): KeyRow<Detail> {
  const { role, kind, name, words, detail } = key;
  const terms = words.map((word) => termOf(role, kind, word));
  const { line, column } = site;
  return { role, kind, name, from, path: pathOfId(from), site: { line, column }, terms: [...new Set(terms)], detail };
}

function termOf(role: KeyRole, kind: string, word: string): string {
  const term = `${role === "use" ? USE : PROVIDER}${kind} ${word}`;
  return term.length <= MAX_TERM ? term : [...term].slice(0, MAX_TERM).join("");
}

/** The one word of a row whose name could not be worked out. No other row has it, so it is found only to be counted. */
export const UNKNOWN_WORD = "";

export const unknownTerm = (role: KeyRole, kind: string): string => termOf(role, kind, UNKNOWN_WORD);

export const isUnknownKey = ({ role, kind, terms }: KeyRow): boolean => terms[0] === unknownTerm(role, kind);

/** The terms under which the other side stands: the providers of a use, or the uses of a provider. */
export const probesOf = (row: KeyRow): string[] =>
  isUnknownKey(row) ? [] : row.terms.map((term) => (row.role === "use" ? PROVIDER : USE) + term.slice(1));

type Address = { service: string } | { repo: string };

/** The word of a use that is addressed to a service by name, or that stays inside a repository. */
export const addressWord = (to: Address): string => ("repo" in to ? `in ${to.repo}` : `to ${to.service.toLowerCase()}`);

/** The names under which a provider is addressed. A repository that holds one service often gives it its name. */
export function namesOfService(provider: KeyRow): string[] {
  const { service, serviceAliases = [] } = detailOf(provider);
  const names = [service, ...serviceAliases, repoOfKey(provider).split("/").at(-1)];
  return names.flatMap((name) => name?.toLowerCase() ?? []);
}

export const addressTerm = (kind: string, to: Address): string => termOf("use", kind, addressWord(to));

/** The terms of the uses that are addressed to a provider. */
export const addressProbesOf = (provider: KeyRow): string[] =>
  [{ repo: repoOfKey(provider) }, ...namesOfService(provider).map((service) => ({ service }))].map((to) =>
    addressTerm(provider.kind, to),
  );

export const detailOf = (row: KeyRow): KeyDetail => (row.detail ?? {}) as KeyDetail;

export const repoOfKey = (row: KeyRow): string => repoOfId(row.from);
