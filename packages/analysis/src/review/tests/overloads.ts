import { fileIdOf, groupBy, type Site, type SymbolRow, unique } from "@codereach/model";
import { isType } from "../../graph/structure/containment.js";
import { possibleUses } from "../../graph/uses/possible.js";
import type { Rows } from "../rows.js";
import type { Step } from "./steps.js";

const isCallable = ({ overloads }: SymbolRow): boolean => overloads.length > 0;

const familyOf = ({ parent, name }: SymbolRow): string => `${parent} ${name}`;

/** As `Price` does in `Price.of` and `Price::of`. */
const qualifies = ({ line, column, name }: Site, call: Site): boolean =>
  line === call.line && [1, 2].includes(call.column - column - name.length);

/**
 * The calls that may land in these functions, but stayed unresolved because the type of an argument would have to choose
 * among their overloads. Names such as `get` are everywhere, so from another file a call counts for a member only if that file
 * uses the class, and for a static member only if it is written on the class.
 */
export async function overloadSteps(rows: Rows, symbols: readonly SymbolRow[]): Promise<Step[]> {
  const possible = await possibleUses(rows.graph, symbols.filter(isCallable), ["CALLS"]);
  const called = unique(possible.uses.flatMap((use) => use.symbols));
  const families = groupBy((await rows.loadFiles(called)).filter(isCallable), familyOf);
  const calls = possible.uses.flatMap(({ edge, symbols: meant }) =>
    meant
      .filter((symbol) => (families.get(familyOf(symbol))?.length ?? 0) > 1)
      .map((symbol) => ({ edge, symbol, owners: rows.ancestors(symbol).flatMap((it) => (isType(it) ? it.id : [])) })),
  );
  if (calls.length === 0) return [];

  const ownerUses = await rows.graph.incoming(unique(calls.flatMap(({ owners }) => owners)), {
    kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS"],
  });
  const usesIn = groupBy(ownerUses, ({ from, to }) => `${fileIdOf(from)} ${to}`);
  const near = calls.filter(({ edge, symbol, owners }) => {
    const file = fileIdOf(edge.from);
    if (owners.length === 0 || file === fileIdOf(symbol.id)) return true;
    const mentions = owners.flatMap((owner) => usesIn.get(`${file} ${owner}`) ?? []).flatMap(({ sites }) => sites);
    return symbol.modifiers.includes("static")
      ? edge.sites.some((call) => mentions.some((mention) => qualifies(mention, call)))
      : mentions.length > 0;
  });
  await rows.load(unique(near.map(({ edge }) => edge.from)));
  return near.map(({ edge, symbol }) => ({ used: symbol.id, user: edge.from, certainty: "POSSIBLE" }));
}
