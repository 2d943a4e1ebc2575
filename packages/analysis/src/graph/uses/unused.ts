import { profileOf } from "@codereach/languages";
import {
  batchesOf,
  type Caveat,
  compareSymbols,
  counted,
  type FileRow,
  type Graph,
  isFileId,
  KNOWN_HOOKS,
  listSome,
  PROVIDER_ROLES,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../blind-spots.js";
import { withConsumers } from "../packages/providers.js";
import { hasBody, isType } from "../structure/containment.js";
import { componentsOf } from "../structure/strong-components.js";
import { findArea } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { unlinkedCaveats } from "../unlinked-languages.js";
import { mentionCaveats, mentionsOf } from "./mentions.js";
import { isHidden, unprovenUses } from "./possible.js";
import { outsideBasesOf } from "./unseen.js";
import { truncation } from "./uses.js";

export interface Unused {
  /** By position. Of an unused class, only the class is listed. */
  symbols: SymbolRow[];
  complete: boolean;
  caveats: Caveat[];
}

const MAX_UNUSED = 5000;
const FILES_AT_ONCE = 300;
const NAMES_AT_ONCE = 50;

const NEVER_LISTED = new Set(["FILE", "TEST", "NAMESPACE", "CONSTRUCTOR", "ROUTE"]);

const isCalledFromOutside = ({ modifiers }: SymbolRow): boolean =>
  modifiers.includes("entry") || modifiers.includes("decorated");

function couldBeListed(symbol: SymbolRow, parent: SymbolRow | undefined): boolean {
  if (NEVER_LISTED.has(symbol.kind) || symbol.modifiers.includes("synthetic")) return false;
  if (profileOf(symbol.path)?.dispatch?.implicitNames?.test(symbol.name)) return false;
  if (!parent || parent.kind === "FILE" || parent.kind === "NAMESPACE") return true;
  if (hasBody(parent)) return symbol.kind === "FUNCTION" || isType(symbol);
  // The fields of an interface describe data, and the members of an enum are reached through the whole.
  return isType(parent) && (parent.kind === "CLASS" || symbol.kind !== "FIELD");
}

/** A symbol that only the listed users keep alive. */
interface Suspect {
  symbol: SymbolRow;
  /** The symbols around it. */
  around: SymbolId[];
  users: Set<SymbolId>;
}

async function suspectsIn(graph: Graph, files: FileRow[], exported: boolean) {
  const symbols = new Map((await graph.reader.symbolsIn(files)).map((symbol) => [symbol.id, symbol]));
  const lineageOf = (id: SymbolId | null): SymbolId[] =>
    id === null || isFileId(id) ? [] : [id, ...lineageOf(symbols.get(id)?.parent ?? null)];
  const candidates = [...symbols.values()].filter(
    (symbol) => (exported || !symbol.exported) && couldBeListed(symbol, symbols.get(symbol.parent ?? "")),
  );
  const candidateIds = new Set(candidates.map(({ id }) => id));
  const watched = [...symbols.keys()].filter((id) => lineageOf(id).some((each) => candidateIds.has(each)));

  const [incoming, provided, overrides, open] = await Promise.all([
    graph.incoming(watched),
    graph.keys.from(watched, PROVIDER_ROLES),
    graph.outgoing([...candidateIds], { kinds: ["OVERRIDES"] }),
    outsideBasesOf(
      graph,
      [...symbols.values()].filter(isType).map(({ id }) => id),
    ),
  ]);
  const used = new Set(overrides.map(({ from }) => from));
  for (const symbol of symbols.values()) {
    if (isCalledFromOutside(symbol)) for (const id of lineageOf(symbol.id)) used.add(id);
  }
  // What serves or declares a key may be reached from outside the index.
  for (const { from, kind } of provided) {
    // A serialised field is used only as far as its class is.
    if (kind === "json-key" || kind === "form-field") used.add(from);
    else if (kind !== KNOWN_HOOKS) for (const id of lineageOf(from)) used.add(id);
  }
  const understood = new Set(provided.filter(({ kind }) => kind === KNOWN_HOOKS).map(({ from }) => from));
  const mayOverride = (symbol: SymbolRow): boolean =>
    open.has(symbol.parent ?? "") &&
    !isHidden(symbol) &&
    !(symbol.kind === "METHOD" && understood.has(symbol.parent ?? ""));
  const suspects = new Map<SymbolId, Suspect>(
    candidates
      .filter((symbol) => !used.has(symbol.id) && !mayOverride(symbol))
      .map((symbol) => [symbol.id, { symbol, around: lineageOf(symbol.parent), users: new Set() }]),
  );
  for (const { from, to, sites } of incoming) {
    if (sites.every(({ form }) => form === "export")) continue;
    const around = lineageOf(from);
    // A use of a member is a use of what holds it, unless it comes from in there too.
    for (const id of lineageOf(to)) if (!around.includes(id)) suspects.get(id)?.users.add(from);
  }
  const named = new Set(incoming.map(({ to }) => to));
  const presumed = candidates.filter(
    (symbol) => !named.has(symbol.id) && (symbol.modifiers.includes("decorated") || mayOverride(symbol)),
  );
  return { suspects: [...suspects.values()], presumed };
}

/** The groups that nothing outside them uses: a symbol without a user, or several that use only each other. */
function isolatedGroups(suspects: readonly Suspect[]): Suspect[][] {
  const byId = new Map(suspects.map((suspect) => [suspect.symbol.id, suspect]));
  const usersOf = new Map(suspects.map(({ symbol, users }) => [symbol.id, [...users].filter((id) => byId.has(id))]));
  const rings = componentsOf(usersOf)
    .filter((ids) => ids.length > 1)
    .map((ids) => ids.flatMap((id) => byId.get(id) ?? []))
    .filter((ring) => {
      const ids = new Set(ring.map(({ symbol }) => symbol.id));
      return ring.every(({ users }) => [...users].every((id) => ids.has(id)));
    });
  return [...suspects.filter(({ users }) => users.size === 0).map((suspect) => [suspect]), ...rings];
}

async function doubtedAmong(graph: Graph, symbols: readonly SymbolRow[]): Promise<Set<SymbolId>> {
  const doubted = new Set<SymbolId>();
  for (const batch of batchesOf(symbols, NAMES_AT_ONCE)) {
    const { uses, complete } = await unprovenUses(graph, batch);
    for (const { id } of complete ? uses.flatMap((use) => use.symbols) : batch) doubted.add(id);
  }
  return doubted;
}

/** Of the groups, the outermost symbols that no unresolved use and no mention could mean. */
async function provenUnused(graph: Graph, groups: Suspect[][]): Promise<Pick<Unused, "symbols" | "caveats">> {
  const symbolsOf = (some: Suspect[][]): SymbolRow[] => some.flat().map(({ symbol }) => symbol);
  const doubted = await doubtedAmong(graph, symbolsOf(groups));
  const undoubted = groups.filter((group) => group.every(({ symbol }) => !doubted.has(symbol.id)));
  const mentions = await mentionsOf(graph, symbolsOf(undoubted));
  const dead = undoubted.filter((group) => group.every(({ symbol }) => !mentions.places.has(symbol)));
  const ids = new Set(symbolsOf(dead).map(({ id }) => id));
  const rings = dead
    .filter((group) => group.length > 1)
    .map((ring) =>
      symbolsOf([ring])
        .map(({ name }) => name)
        .sort()
        .join(" with "),
    );
  const leftOut = `Left out: ${counted(doubted.size, "symbol")} with no proven use, but with the name of a use that could not be resolved.`;
  const together = `Some use only each other, so remove them together: ${listSome(rings.sort())}.`;
  return {
    symbols: dead.flat().flatMap(({ symbol, around }) => (around.some((id) => ids.has(id)) ? [] : symbol)),
    caveats: [
      ...(doubted.size > 0 ? [{ code: "POSSIBLE_USES", message: leftOut }] : []),
      ...mentionCaveats(mentions),
      ...(rings.length > 0 ? [{ code: "UNUSED_TOGETHER", message: together }] : []),
    ],
  };
}

function presumedCaveats(presumed: SymbolRow[]): Caveat[] {
  const places = presumed.sort(compareSymbols).map(({ path, startLine }) => `${path}:${startLine}`);
  const message = `Left out: ${counted(places.length, "symbol")} with no use, but with a decorator, an annotation or a base class from outside: ${listSome(places)}.`;
  return places.length > 0 ? [{ code: "CALLED_FROM_OUTSIDE", message }] : [];
}

/**
 * Production symbols that nothing in any repository of the view uses, apart from entry points and overrides.
 * Exports are left out unless `exported` is set, since code that is not indexed may use them.
 */
export async function unusedOf(scope: Scope, path?: string | null, exported = false): Promise<Unused> {
  const area = path ? await findArea(scope, path) : undefined;
  const repos = area ? [area.repo] : scope.results.repos;
  const groups: Suspect[][] = [];
  const presumed: SymbolRow[] = [];
  const languages = new Set<string | null>();
  let complete = true;
  for (const repo of repos) {
    complete = groups.length < MAX_UNUSED;
    if (!complete) break;
    const all = (area ?? (await findArea({ ...scope, repo }))).files;
    const declaring = all.filter(({ role, counts }) => role === "PRODUCTION" && counts.symbols > 0);
    for (const { language } of declaring) languages.add(language);
    const suspects: Suspect[] = [];
    for (const batch of batchesOf(
      declaring.filter(({ path }) => !profileOf(path)?.unlinked),
      FILES_AT_ONCE,
    )) {
      complete = groups.length + suspects.filter(({ users }) => users.size === 0).length < MAX_UNUSED;
      if (!complete) break;
      const found = await suspectsIn(scope.graph, batch, exported);
      suspects.push(...found.suspects);
      presumed.push(...found.presumed);
    }
    groups.push(...isolatedGroups(suspects));
  }
  const { symbols, caveats: doubts } = await provenUnused(scope.graph, groups);
  const audience = scope.graph.within([...withConsumers(scope.graph, repos)]);
  const caveats = [
    ...doubts,
    ...(symbols.length === 0 ? presumedCaveats(presumed) : []),
    ...truncation(complete, symbols.length, "symbol"),
    ...(symbols.length > 0
      ? await unreadFileCaveats(audience, { languages, names: symbols.map(({ name }) => name) })
      : unlinkedCaveats(audience.view.repositories, languages)),
    ...(exported ? packageCaveats(scope.graph, repos, "in") : []),
  ];
  return { symbols: symbols.sort(compareSymbols), complete, caveats };
}
