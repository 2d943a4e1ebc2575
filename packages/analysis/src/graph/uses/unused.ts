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
  PROVIDER_ROLES,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../blind-spots.js";
import { supertypeIds } from "../impact/dispatch.js";
import { withConsumers } from "../packages/providers.js";
import { hasBody, isType } from "../structure/containment.js";
import { findArea } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { unlinkedCaveats } from "../unlinked-languages.js";
import { isHidden, unprovenUses } from "./possible.js";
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

/** The types that inherit from something outside the index, which may call any member that it can see. */
async function openTypes(graph: Graph, ids: SymbolId[]): Promise<Set<SymbolId>> {
  const supertypes = await supertypeIds(graph, ids);
  const edges = await graph.outgoing([...ids, ...[...supertypes.values()].flat()], {
    kinds: ["EXTENDS", "IMPLEMENTS"],
  });
  const open = new Set(edges.filter(({ resolution }) => resolution !== "resolved").map(({ from }) => from));
  return new Set(ids.filter((id) => [id, ...(supertypes.get(id) ?? [])].some((each) => open.has(each))));
}

async function unusedIn(graph: Graph, files: FileRow[], exported: boolean) {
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
    openTypes(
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
  for (const { from, to, sites } of incoming) {
    if (sites.every(({ form }) => form === "export")) continue;
    const around = lineageOf(from);
    // A use of a member is a use of what holds it, unless it comes from in there too.
    for (const id of lineageOf(to)) if (!around.includes(id)) used.add(id);
  }
  const mayOverride = (symbol: SymbolRow): boolean =>
    open.has(symbol.parent ?? "") &&
    !isHidden(symbol) &&
    !(symbol.kind === "METHOD" && understood.has(symbol.parent ?? ""));
  const unproven = candidates.filter((symbol) => !used.has(symbol.id) && !mayOverride(symbol));

  const doubted = new Set<SymbolId>();
  for (const batch of batchesOf(unproven, NAMES_AT_ONCE)) {
    const { uses, complete } = await unprovenUses(graph, batch);
    for (const { id } of complete ? uses.flatMap((use) => use.symbols) : batch) doubted.add(id);
  }
  const unused = new Set(unproven.flatMap(({ id }) => (doubted.has(id) ? [] : id)));
  const outermost = unproven.filter(
    ({ id, parent }) => unused.has(id) && !lineageOf(parent).some((each) => unused.has(each)),
  );
  return { symbols: outermost, doubted: doubted.size };
}

/**
 * Production symbols that nothing in any repository of the view uses, apart from entry points and overrides.
 * Exports are left out unless `exported` is set, since code that is not indexed may use them.
 */
export async function unusedOf(scope: Scope, path?: string | null, exported = false): Promise<Unused> {
  const area = path ? await findArea(scope, path) : undefined;
  const repos = area ? [area.repo] : scope.results.repos;
  const symbols: SymbolRow[] = [];
  const languages = new Set<string | null>();
  let doubted = 0;
  let complete = true;
  for (const repo of repos) {
    const all = complete ? (area ?? (await findArea({ ...scope, repo }))).files : [];
    const declaring = all.filter(({ role, counts }) => role === "PRODUCTION" && counts.symbols > 0);
    for (const { language } of declaring) languages.add(language);
    const files = declaring.filter(({ path }) => !profileOf(path)?.unlinked);
    for (const batch of batchesOf(files, FILES_AT_ONCE)) {
      complete &&= symbols.length < MAX_UNUSED;
      if (!complete) break;
      const found = await unusedIn(scope.graph, batch, exported);
      symbols.push(...found.symbols);
      doubted += found.doubted;
    }
  }
  const audience = scope.graph.within([...withConsumers(scope.graph, repos)]);
  const message = `Left out: ${counted(doubted, "symbol")} with no proven use, but with the name of a use that could not be resolved.`;
  const caveats = [
    ...(doubted > 0 ? [{ code: "POSSIBLE_USES", message }] : []),
    ...truncation(complete, symbols.length, "symbol"),
    ...(symbols.length > 0
      ? await unreadFileCaveats(audience, { languages, names: symbols.map(({ name }) => name) })
      : unlinkedCaveats(audience.view.repositories, languages)),
    ...(exported ? packageCaveats(scope.graph, repos, "in") : []),
  ];
  return { symbols: symbols.sort(compareSymbols), complete, caveats };
}
