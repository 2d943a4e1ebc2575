import { append, compareText, groupBy, perObject, unique } from "../collections.js";
import type { FileRef } from "../files.js";
import type { Graph } from "../graph.js";
import { fileId, repoOfId, type SymbolId } from "../ids.js";
import { mapAtPace } from "../pace.js";
import type { View } from "../views.js";
import { candidatesFor } from "./candidates.js";
import { couldAnswer, joinKey, type KeyLink, matchesAmong, useProbesOf } from "./join.js";
import { detailOf, isUnknownKey, type KeyMatch, probesOf, repoOfKey, unknownTerm } from "./kind.js";
import type { KeyRole, KeyRow } from "./rows.js";

export const PROVIDER_ROLES: readonly KeyRole[] = ["declare", "serve"];

export const fileOfKey = (row: KeyRow): FileRef => ({ repo: repoOfKey(row), path: row.path });

type Search = Pick<KeyRow, "kind" | "terms">;

/** Equal for two readings of one row. */
const identityOf = perObject((row: KeyRow): string =>
  JSON.stringify([row.from, row.site.line, row.site.column, row.role, row.kind, row.name, row.detail]),
);

function byTerm(rows: readonly KeyRow[]): Map<string, KeyRow[]> {
  const index = new Map<string, KeyRow[]>();
  for (const row of rows) for (const term of row.terms) append(index, term, row);
  return index;
}

export const reposWithKeys = perObject(
  (pins: View["repositories"]): ReadonlySet<string> =>
    new Set(pins.filter((pin) => pin.snapshot.totals.keys).map((pin) => pin.repo)),
);

/** What has been worked out in a view. Where a cache gives later requests the same rows, they need not join them again. */
const joinsIn = perObject((_: View["repositories"]) => ({
  links: new WeakMap<KeyRow, KeyLink[]>(),
  candidateUses: new WeakMap<KeyRow, KeyRow[]>(),
}));

/** Joins the keys of a view, from either side, by their terms. A view without keys never asks its store. */
export class KeyLinks {
  readonly #graph: Graph;
  readonly #reposWithKeys: ReadonlySet<string>;
  /** For each term, the reading that asked for it, which gives the rows of all its terms. */
  readonly #readings = new Map<string, Promise<Map<string, KeyRow[]>>>();
  /** One object for each row, so that rows can be compared and gathered in sets. */
  readonly #rows = new Map<string, KeyRow>();
  #all: Map<string, KeyRow[]> | undefined;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#reposWithKeys = reposWithKeys(graph.view.repositories);
  }

  /** The repositories that have keys. */
  get repos(): string[] {
    return [...this.#reposWithKeys];
  }

  get isEmpty(): boolean {
    return this.#reposWithKeys.size === 0;
  }

  /** The rows of these symbols. */
  async from(ids: readonly SymbolId[], roles: readonly KeyRole[]): Promise<KeyRow[]> {
    const asked = this.#reposWithKeys.size > 0 ? ids.filter((id) => this.#reposWithKeys.has(repoOfId(id))) : [];
    return asked.length > 0 ? this.#shared(await this.#graph.reader.keysFrom(unique(asked), { roles })) : [];
  }

  /** The rows of these files. `holding` is that of a `KeyFilter`. */
  async in(files: readonly FileRef[], roles: readonly KeyRole[], holding?: string): Promise<KeyRow[]> {
    const asked = files.filter(({ repo }) => this.#reposWithKeys.has(repo));
    const distinct = [...new Map(asked.map(({ repo, path }) => [fileId(repo, path), { repo, path }])).values()];
    return asked.length > 0 ? this.#shared(await this.#graph.reader.keysIn(distinct, { roles, holding })) : [];
  }

  /** Spares the store every search, once `in` has given all the rows of the view. */
  knowAll(rows: readonly KeyRow[]): void {
    this.#all = byTerm(rows.toSorted((a, b) => compareText(a.from, b.from)));
  }

  /** The rows of one kind whose name could not be worked out. */
  async unknown(kind: string, role: KeyRole): Promise<KeyRow[]> {
    if (this.#reposWithKeys.size === 0) return [];
    return (await this.#lookUp([{ kind, terms: [unknownTerm(role, kind)] }])).flat();
  }

  /** What these rows depend on. They need not be of this view, which tells what a use would have joined here. */
  async providersOf(rows: readonly KeyRow[]): Promise<KeyLink[]> {
    if (this.#reposWithKeys.size === 0) return [];
    const { links } = joinsIn(this.#graph.view.repositories);
    const joinable = rows.filter((row) => row.role !== "declare" && !isUnknownKey(row));
    const fresh = joinable.filter((row) => !links.has(row));
    const joined = fresh.length > 0 ? await this.#join(fresh) : [];
    for (const [index, row] of fresh.entries()) links.set(row, joined[index] ?? []);
    return joinable
      .flatMap((row) => links.get(row) ?? [])
      .map((link) => ({ ...link, provider: this.#share(link.provider) }));
  }

  /** The links of each row. */
  async #join(known: readonly KeyRow[]): Promise<KeyLink[][]> {
    const searches = known.map((row) => ({ kind: row.kind, terms: row.role === "use" ? probesOf(row) : row.terms }));
    const rowsAt = await this.#read(searches);
    const found = searches.map(({ terms }) => terms.map(rowsAt).filter((rows) => rows.length > 0));
    const involved = [...known, ...new Set(unique(found.flat()).flat())];
    const files = involved.length > known.length ? await this.#graph.files(involved.map(fileOfKey)) : undefined;
    const isAside = (row: KeyRow): boolean =>
      detailOf(row).onlyInTests ??
      ["TEST", "EXAMPLE"].includes(files?.get(fileId(repoOfKey(row), row.path))?.role ?? "");
    // An application that a test or an example sets up answers only the tests and examples beside it.
    const isVisible = (row: KeyRow, provider: KeyRow): boolean =>
      !isAside(provider) || (isAside(row) && repoOfKey(row) === repoOfKey(provider));
    const join = (row: KeyRow, at: number): KeyLink[] =>
      joinKey(
        row,
        candidatesFor(row, found[at] ?? [], (provider) => isVisible(row, provider)),
      );
    return mapAtPace(known, join, this.#graph.pace);
  }

  /** What each application would answer a use with, before any is chosen among them. */
  async matchesOf(use: KeyRow): Promise<KeyMatch[]> {
    if (this.#reposWithKeys.size === 0) return [];
    const [providers = []] = await this.#lookUp([{ kind: use.kind, terms: probesOf(use) }]);
    return matchesAmong(use, providers);
  }

  /** The uses that one of these providers could answer, were it the only one. The providers need not be of this view. */
  async candidateUses(providers: readonly KeyRow[]): Promise<KeyRow[]> {
    if (this.#reposWithKeys.size === 0) return [];
    const { candidateUses } = joinsIn(this.#graph.view.repositories);
    const fresh = providers.filter((row) => !candidateUses.has(row));
    const found = await this.#lookUp(fresh.map((row) => ({ kind: row.kind, terms: useProbesOf(row) })));
    for (const [index, row] of fresh.entries()) candidateUses.set(row, found[index] ?? []);
    // Many providers may have one name, and a use is then matched against the first alone.
    const answered = new Set<KeyRow>();
    const answer = (provider: KeyRow): void => {
      for (const use of candidateUses.get(provider) ?? [])
        if (!answered.has(use) && couldAnswer(use, provider)) answered.add(use);
    };
    await mapAtPace(providers, answer, this.#graph.pace);
    return unique(this.#shared([...answered]));
  }

  /** The links to these rows, which `from` or `in` gave: their uses, and the handlers of a contract. */
  async usesOf(providers: readonly KeyRow[]): Promise<KeyLink[]> {
    if (providers.length === 0) return [];
    const [uses, handlers] = await Promise.all([
      this.candidateUses(providers),
      this.#lookUp(providers.filter((row) => row.role === "declare")),
    ]);
    const wanted = new Set(providers);
    const links = await this.providersOf([...uses, ...new Set(handlers.flat())]);
    return links.filter(({ provider }) => wanted.has(provider));
  }

  /** The links that lead to these symbols. */
  async incoming(ids: readonly SymbolId[]): Promise<KeyLink[]> {
    return this.usesOf(await this.from(ids, PROVIDER_ROLES));
  }

  /** The links of the keys that these symbols use. */
  async outgoing(ids: readonly SymbolId[]): Promise<KeyLink[]> {
    return this.providersOf(await this.from(ids, ["use"]));
  }

  #share(row: KeyRow): KeyRow {
    const identity = identityOf(row);
    const held = this.#rows.get(identity);
    if (!held) this.#rows.set(identity, row);
    return held ?? row;
  }

  #shared(rows: readonly KeyRow[]): KeyRow[] {
    return rows.map((row) => this.#share(row));
  }

  /** For each search, the rows that have one of its terms. */
  async #lookUp(searches: readonly Search[]): Promise<KeyRow[][]> {
    const rowsAt = await this.#read(searches);
    return mapAtPace(searches, ({ terms }) => unique(terms.flatMap(rowsAt)), this.#graph.pace);
  }

  /** Gives the rows under any term of these searches. A term names its kind, and is read once. */
  async #read(searches: readonly Search[]): Promise<(term: string) => readonly KeyRow[]> {
    const all = this.#all;
    if (all) return (term) => all.get(term) ?? [];
    for (const [kind, ofKind] of groupBy(searches, (search) => search.kind)) {
      const unread = unique(ofKind.flatMap(({ terms }) => terms)).filter((term) => !this.#readings.has(term));
      if (unread.length === 0) continue;
      const reading = this.#graph.reader.keysWithTerms(unread, { kind }).then((rows) => byTerm(this.#shared(rows)));
      for (const term of unread) this.#readings.set(term, reading);
    }
    const pending = unique(searches.flatMap(({ terms }) => terms.map((term) => this.#readings.get(term))));
    const read = new Map(await Promise.all(pending.map(async (reading) => [reading, await reading] as const)));
    return (term) => read.get(this.#readings.get(term))?.get(term) ?? [];
  }
}
