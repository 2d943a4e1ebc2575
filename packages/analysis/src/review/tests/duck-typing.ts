import { profileOf } from "@codereach/languages";
import { fileOfEdge, groupBy, type SymbolRow, unique } from "@codereach/model";
import { possibleUses } from "../../graph/uses/possible.js";
import type { Rows } from "../rows.js";
import type { Step } from "./steps.js";

/** A name that is called on more unknown receivers than this says nothing about any one class. */
const MAX_CALLERS = 25;
const MAX_NAMESAKES = 2000;

/**
 * The calls that may land in these methods because an object was passed where no type, or only a structural one, is
 * written. Each step holds only for a test that is seen to make an object of the method's class.
 */
export async function duckTypedSteps(rows: Rows, symbols: readonly SymbolRow[]): Promise<Step[]> {
  const methods = symbols.filter(
    ({ kind, path, parent }) =>
      kind === "METHOD" && profileOf(path)?.tests?.hasDuckTyping && rows.symbol(parent)?.kind === "CLASS",
  );
  if (methods.length === 0) return [];
  const stepTo = (user: string, { id, parent }: SymbolRow): Step[] =>
    parent ? [{ used: id, user, certainty: "POSSIBLE", needs: parent }] : [];
  const { uses } = await possibleUses(rows.graph, methods, ["CALLS"]);
  await rows.load(uses.map(({ edge }) => edge.from));
  const inProduction = uses.filter(({ edge }) => rows.file(fileOfEdge(edge))?.role !== "TEST");
  const untyped = [...groupBy(inProduction, ({ edge }) => edge.to).values()]
    .filter((callers) => callers.length <= MAX_CALLERS)
    .flat()
    .flatMap(({ edge, symbols: meant }) => meant.flatMap((method) => stepTo(edge.from, method)));
  const promised = groupBy(await structuralNamesakes(rows, methods), ({ name }) => name);
  return [
    ...untyped,
    ...methods.flatMap((method) => (promised.get(method.name) ?? []).flatMap(({ id }) => stepTo(id, method))),
  ];
}

/** The methods of the same names in interfaces that a class fits without saying so. */
async function structuralNamesakes(rows: Rows, methods: SymbolRow[]): Promise<SymbolRow[]> {
  const baseOf = (path: string): RegExp | undefined => profileOf(path)?.tests?.structuralBase;
  const names = unique(methods.filter(({ path }) => baseOf(path)).map(({ name }) => name));
  if (names.length === 0) return [];
  const namesakes = await rows.graph.reader.symbolsNamed(names, MAX_NAMESAKES);
  const owners = unique(namesakes.flatMap(({ kind, parent }) => (kind === "METHOD" && parent) || []));
  const bases = await rows.graph.outgoing(owners, { kinds: ["EXTENDS", "IMPLEMENTS"] });
  const structural = new Set(
    bases.filter(({ path, sites }) => sites.some(({ name }) => baseOf(path)?.test(name))).map(({ from }) => from),
  );
  return rows.load(namesakes.filter(({ parent }) => structural.has(parent ?? "")).map(({ id }) => id));
}
