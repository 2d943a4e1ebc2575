import { compareSymbols, type FileRow, groupBy, type SymbolRow } from "@codereach/model";
import { unreadFileCaveats } from "../blind-spots.js";
import type { Scope } from "../targets/scope.js";
import { aboutTarget, type Resolved } from "../targets/target.js";
import { contentsOf } from "./containment.js";

export interface OutlineEntry {
  symbol: SymbolRow;
  /** 1 for what the target holds directly. */
  depth: number;
}

/** What a file or a symbol declares, in source order. A method that is written apart from its type follows that type. */
export const outlineOf = (scope: Scope, text: string): Promise<Resolved & { entries: OutlineEntry[] }> =>
  aboutTarget(scope, text, { entries: [] }, async (target) => {
    const [, ...held] = (await contentsOf(scope.graph, [target])).get(target.id) ?? [];
    // A variable of the environment may stand at its first read, which declares nothing.
    const inside = held.filter(({ kind, modifiers }) => kind !== "VARIABLE" || !modifiers.includes("synthetic"));
    inside.sort((a, b) => Number(a.path !== target.path) - Number(b.path !== target.path) || compareSymbols(a, b));
    const ids = new Set(inside.map(({ id }) => id));
    const children = groupBy(inside, ({ parent }) => (parent !== null && ids.has(parent) ? parent : target.id));
    const below = ({ id }: SymbolRow, depth: number): OutlineEntry[] =>
      (children.get(id) ?? []).flatMap((symbol) => [{ symbol, depth }, ...below(symbol, depth + 1)]);
    const entries = below(target, 1);
    const holds = ({ path }: FileRow): boolean => path === target.path;
    return { entries, caveats: await unreadFileCaveats(scope.graph.within([target.repo]), { holds }) };
  });
