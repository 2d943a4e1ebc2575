// An answer that finds no use is a proof only if nothing could use the symbol in a way that no edge shows.
import { profileOf } from "@codereach/languages";
import {
  type Caveat,
  type EdgeKind,
  type EdgeRow,
  type Graph,
  isFileId,
  listSome,
  type Site,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { isClause } from "../impact/dependent.js";
import { supertypeIds } from "../impact/dispatch.js";
import { isType } from "../structure/containment.js";
import { mentionCaveats, mentionsOf } from "./mentions.js";
import { isHidden } from "./possible.js";

/** For each type that inherits from something outside the index, the edges that say so. */
export async function outsideBasesOf(graph: Graph, ids: SymbolId[]): Promise<Map<SymbolId, EdgeRow[]>> {
  const supertypes = await supertypeIds(graph, ids);
  const edges = await graph.outgoing([...ids, ...[...supertypes.values()].flat()], {
    kinds: ["EXTENDS", "IMPLEMENTS"],
  });
  const outside = edges.filter(({ resolution }) => resolution !== "resolved");
  const basesOf = (id: SymbolId): EdgeRow[] =>
    outside.filter(({ from }) => from === id || supertypes.get(id)?.includes(from));
  return new Map(ids.map((id) => [id, basesOf(id)] as const).filter(([, bases]) => bases.length > 0));
}

/** Such a use stands where the name is not written, as at the class whose getter a serialiser runs. */
const isUnwritten = ({ form }: Site): boolean => form === "implicit";

/** Whether a use shows that code needs a symbol. An import does not, and an unwritten reference needs explaining. */
export const isEvident = (kind: EdgeKind, site: Site): boolean =>
  !isClause(site) && !(kind === "REFERENCES" && isUnwritten(site));

const isCalledImplicitly = ({ kind, name, path }: SymbolRow): boolean =>
  kind === "METHOD" && (profileOf(path)?.dispatch?.runtimeMethods?.test(name) ?? false);

/** Why a framework may use these symbols: their decorators and base classes from outside, and those of their types. */
async function frameworkSigns(graph: Graph, symbols: readonly SymbolRow[]): Promise<string[]> {
  const owners = await graph.symbols(
    symbols.flatMap((symbol) => (symbol.parent && !isFileId(symbol.parent) && !isHidden(symbol) ? symbol.parent : [])),
  );
  const marked = [...symbols, ...[...owners.values()].filter(isType)];
  const bases = await outsideBasesOf(
    graph,
    marked.filter(isType).map(({ id }) => id),
  );
  const implicit = symbols.filter(isCalledImplicitly);
  const members = symbols.filter(({ parent }) => parent && owners.has(parent)).map(({ id }) => id);
  const references = members.length > 0 ? await graph.incoming(members, { kinds: ["REFERENCES"] }) : [];
  return unique([
    ...references.flatMap(({ path, sites }) =>
      sites.filter(isUnwritten).map(({ name, line }) => `a framework uses ${name} without naming it (${path}:${line})`),
    ),
    ...implicit.map(({ name }) => `the language or its library can call ${name} wherever its type is used`),
    ...symbols
      .filter((symbol) => symbol.modifiers.includes("entry") && !implicit.includes(symbol))
      .map(({ name, path, nameLine }) => `${name} is an entry point (${path}:${nameLine})`),
    ...marked
      .filter(({ modifiers }) => modifiers.includes("decorated"))
      .map(({ name, path, startLine }) => `${name} has a decorator or an annotation (${path}:${startLine})`),
    ...marked.flatMap(({ id, name }) =>
      (bases.get(id) ?? []).map(
        ({ path, sites: [site] }) => `${name} inherits from ${site?.name} (${path}:${site?.line})`,
      ),
    ),
  ]);
}

/** What keeps "nothing uses these" from being a proof. Of `removed` symbols, only the names can be looked for. */
export async function unseenUseCaveats(
  graph: Graph,
  symbols: readonly SymbolRow[],
  removed: readonly SymbolRow[] = [],
): Promise<Caveat[]> {
  const isUsable = ({ kind }: SymbolRow): boolean => kind !== "TEST" && kind !== "ROUTE";
  const present = symbols.filter(isUsable);
  // Their lines now hold other code, whose mentions count.
  const gone = removed.filter(isUsable).map((symbol) => ({ ...symbol, endLine: 0 }));
  const [mentions, signs] = await Promise.all([
    mentionsOf(graph, [...present, ...gone]),
    present.length > 0 ? frameworkSigns(graph, present) : [],
  ]);
  const message = `Code outside the index may be a user, since ${listSome(signs)}.`;
  return [...mentionCaveats(mentions), ...(signs.length > 0 ? [{ code: "CALLED_FROM_OUTSIDE", message }] : [])];
}
