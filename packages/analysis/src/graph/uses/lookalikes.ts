import { profileOf } from "@codereach/languages";
import { type Graph, type SymbolId, type SymbolRow, unique } from "@codereach/model";
import { supertypeIds } from "../impact/dispatch.js";
import { membersOf } from "../structure/containment.js";

/** In some languages a class fits an interface by its members alone, and no edge says so unless the source does. */
export interface Lookalike {
  method: SymbolRow;
  /** The method's class. */
  holder: SymbolRow;
  /** The member of the same name in an interface whose required members the class all has. */
  promised: SymbolRow;
}

type Side = "method" | "promised";

const MAX_NAMESAKES = 2000;

const countsInFit = ({ kind, modifiers, path }: SymbolRow): boolean =>
  (kind === "METHOD" || kind === "FIELD") &&
  profileOf(path)?.dispatch?.implicitInterfaces === "unlinked" &&
  !modifiers.some((modifier) => modifier === "static" || modifier === "private" || modifier === "protected");

const takesPart = (symbol: SymbolRow, side: Side): boolean =>
  countsInFit(symbol) && (side === "promised" || symbol.kind === "METHOD");

/** The names whose declarations `lookalikesOf` reads. */
export const namesInFits = (symbols: readonly SymbolRow[], side: Side): string[] =>
  unique(symbols.filter((symbol) => takesPart(symbol, side)).map(({ name }) => name.toLowerCase()));

/** Each type's members with those that it inherits, and its supertypes. */
async function shapesOf(graph: Graph, types: SymbolRow[]) {
  const supertypes = await supertypeIds(graph, unique(types.map(({ id }) => id)));
  const above = await graph.symbols([...supertypes.values()].flat());
  const members = await membersOf(graph, [...types, ...above.values()]);
  return (id: SymbolId) => {
    const lineage = [id, ...(supertypes.get(id) ?? [])];
    return { lineage, members: lineage.flatMap((each) => members.get(each) ?? []).filter(countsInFit) };
  };
}

/** The undeclared fits in which these members take part: as a class's methods, or as an interface's. */
export async function lookalikesOf(graph: Graph, symbols: readonly SymbolRow[], side: Side): Promise<Lookalike[]> {
  const given = symbols.filter((symbol) => takesPart(symbol, side));
  if (given.length === 0) return [];
  const namesakes = (await graph.reader.symbolsNamed(namesInFits(given, side), MAX_NAMESAKES)).filter(countsInFit);
  const owners = await graph.symbols([...given, ...namesakes].flatMap(({ parent }) => parent ?? []));
  const heldBy = (members: SymbolRow[], kinds: string[]) =>
    members.flatMap((member) => {
      const owner = owners.get(member.parent ?? "");
      return owner && kinds.includes(owner.kind) ? { member, owner } : [];
    });
  const promises = heldBy(side === "promised" ? given : namesakes, ["INTERFACE", "TYPE"]);
  const pairs = heldBy(side === "method" ? given : namesakes, ["CLASS"]).flatMap((own) =>
    promises.flatMap((promise) =>
      own.member.kind === "METHOD" && own.member.name === promise.member.name ? { own, promise } : [],
    ),
  );
  if (pairs.length === 0) return [];
  const shapeOf = await shapesOf(graph, unique(pairs.flatMap(({ own, promise }) => [own.owner, promise.owner])));
  return pairs.flatMap(({ own, promise }) => {
    const { lineage, members } = shapeOf(own.owner.id);
    const has = new Set(members.map(({ name }) => name));
    const fits = shapeOf(promise.owner.id).members.every((it) => has.has(it.name) || it.modifiers.includes("optional"));
    const isDeclared = lineage.includes(promise.owner.id);
    return fits && !isDeclared ? { method: own.member, holder: own.owner, promised: promise.member } : [];
  });
}
