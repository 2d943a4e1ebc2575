import { compareSymbols, type SymbolRow } from "@codereach/model";
import { editRulesOf } from "../review/language-rules.js";
import type { Rows } from "../review/rows.js";

/** The declarations that share a name by necessity: overrides in both directions, and variants. */
export async function familyOf(rows: Rows, symbols: readonly SymbolRow[]): Promise<SymbolRow[]> {
  const family = new Map(symbols.map((symbol) => [symbol.id, symbol]));
  for (let frontier = [...symbols]; frontier.length > 0; ) {
    const ids = frontier.map(({ id }) => id);
    const [above, below] = await Promise.all([
      rows.graph.outgoing(ids, { kinds: ["OVERRIDES"] }),
      rows.graph.incoming(ids, { kinds: ["OVERRIDES"] }),
    ]);
    const related = await rows.load([...above.map((edge) => edge.to), ...below.map((edge) => edge.from)]);
    for (const symbol of frontier) related.push(...(await variantsOf(rows, symbol)));
    frontier = related.filter((symbol) => !family.has(symbol.id) && family.set(symbol.id, symbol));
  }
  const own = new Set(symbols);
  return [...symbols, ...[...family.values()].filter((symbol) => !own.has(symbol)).sort(compareSymbols)];
}

/** The same declaration under another build tag, in a stub, or in another branch of an `if`. */
async function variantsOf(rows: Rows, symbol: SymbolRow): Promise<SymbolRow[]> {
  const { variants } = editRulesOf(symbol.path);
  if (!variants) return [];
  const others = variants.otherPaths?.(symbol.path).map((path) => ({ repo: symbol.repo, path })) ?? [];
  return (await rows.loadFiles([...(await rows.namespaceOf(symbol)), ...others])).filter(
    (it) => it.qualifiedName === symbol.qualifiedName && it.kind === symbol.kind && variants.areAlike(symbol, it),
  );
}
