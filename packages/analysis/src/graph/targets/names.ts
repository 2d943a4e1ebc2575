import { type Graph, packageAt, type SymbolRow, unique } from "@codereach/model";
import { supertypeIds } from "../impact/dispatch.js";
import { isType, membersOf } from "../structure/containment.js";
import { preferring } from "./prefer-matching.js";
import { fitsParameters, fitsQualifiers, type NameSelector, parseName } from "./selectors.js";

const MAX_NAMESAKES = 2000;

/** The symbols among these that a selector means. */
export function matching(graph: Graph, symbols: readonly SymbolRow[], selector: NameSelector): SymbolRow[] {
  const { qualifiers, name, parameters } = selector;
  const packageOf = ({ repo, path }: SymbolRow) => packageAt(graph.pin(repo).snapshot.provides, path)?.name;
  const fits = (symbol: SymbolRow): boolean =>
    fitsQualifiers(symbol, qualifiers, packageOf(symbol)) ||
    (symbol.kind === "CONSTRUCTOR" && fitsQualifiers(symbol, [...qualifiers, name], packageOf(symbol)));
  let found = symbols.filter((symbol) => symbol.kind !== "FILE" && symbol.name === name && fits(symbol));
  if (found.length === 0 && !name.startsWith("#") && qualifiers.length > 0) {
    return matching(graph, symbols, { ...selector, name: `#${name}` });
  }
  found = preferring(found, (symbol) => symbol.kind !== "TEST");
  const defined = new Set(found.filter((it) => !it.modifiers.includes("prototype")).map((it) => it.qualifiedName));
  const isAnnouncement = ({ modifiers, qualifiedName }: SymbolRow): boolean =>
    modifiers.includes("prototype") && defined.has(qualifiedName);
  found = found.filter((symbol) => !isAnnouncement(symbol));
  if (parameters) {
    const fitting = found.filter((symbol) => fitsParameters(symbol, parameters));
    // `parse()` is also how people write "the function parse".
    found = fitting.length > 0 || parameters.length > 0 ? fitting : found;
    return preferring(found, (symbol) => symbol.overloads.length > 0 && !isType(symbol));
  }
  const ids = new Set(found.map(({ id }) => id));
  // A constructor may be defined apart from its class.
  const made = new Set(found.filter(isType).map(({ qualifiedName }) => `${qualifiedName}.${name}`));
  found = found.filter(
    ({ kind, parent, qualifiedName }) =>
      !(kind === "CONSTRUCTOR" && (ids.has(parent ?? "") || made.has(qualifiedName))),
  );
  return preferring(found, (symbol) => !symbol.modifiers.includes("synthetic"));
}

/** A member that a type declares or inherits, from the nearest type that has it. */
async function membersNamed(graph: Graph, whole: Graph, selector: NameSelector): Promise<SymbolRow[]> {
  const owner = {
    qualifiers: selector.qualifiers.slice(0, -1),
    name: selector.qualifiers.at(-1) ?? "",
    parameters: null,
  };
  const types = matching(graph, await graph.reader.symbolsNamed([owner.name], MAX_NAMESAKES), owner).filter(isType);
  const ids = types.map(({ id }) => id);
  const supertypes = await supertypeIds(whole, ids);
  const lineages = ids.map((id) => [id, ...(supertypes.get(id) ?? [])]);
  const members = await membersOf(whole, [...(await whole.symbols(lineages.flat())).values()]);
  const declaredIn = (id: string) => matching(whole, members.get(id) ?? [], { ...selector, qualifiers: [] });
  return unique(lineages.flatMap((lineage) => lineage.map(declaredIn).find((found) => found.length > 0) ?? []));
}

/** Everything in `graph` that a written name means. Inherited members may come from anywhere in `whole`. */
export async function symbolsCalled(graph: Graph, whole: Graph, text: string): Promise<SymbolRow[]> {
  const selector = parseName(text);
  // A test's title is one name, whatever it holds; after ">" come the titles inside a group.
  const title = text.split(" > ").at(-1) ?? text;
  const named = await graph.reader.symbolsNamed(unique([selector.name, `#${selector.name}`, title]), MAX_NAMESAKES);
  let found = matching(graph, named, selector);
  if (selector.qualifiers.length > 0 && (found.length === 0 || named.length === MAX_NAMESAKES)) {
    const members = await membersNamed(graph, whole, selector);
    if (members.length > 0) found = members;
  }
  if (found.length > 0) return found;
  const titled = named.filter(({ kind, name }) => kind !== "FILE" && name === title);
  return preferring(titled, (symbol) => symbol.qualifiedName === text);
}
