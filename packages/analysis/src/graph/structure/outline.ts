import { compareSymbols, type FileRow, type SymbolId, type SymbolRow } from "@codereach/model";
import { unreadFileCaveats } from "../blind-spots.js";
import type { Scope } from "../targets/scope.js";
import { aboutTarget, type Resolved } from "../targets/target.js";
import { contentsOf } from "./containment.js";

export interface OutlineEntry {
  symbol: SymbolRow;
  /** 1 for what the target holds directly. */
  depth: number;
}

/** What a file or a symbol declares, in source order. */
export const outlineOf = (scope: Scope, text: string): Promise<Resolved & { entries: OutlineEntry[] }> =>
  aboutTarget(scope, text, { entries: [] }, async (target) => {
    const [, ...inside] = (await contentsOf(scope.graph, [target])).get(target.id) ?? [];
    const depths = new Map<SymbolId | null, number>();
    const entries = inside
      .sort((a, b) => Number(a.path !== target.path) - Number(b.path !== target.path) || compareSymbols(a, b))
      .map((symbol) => {
        const depth = (depths.get(symbol.parent) ?? 0) + 1;
        depths.set(symbol.id, depth);
        return { symbol, depth };
      });
    const holds = ({ path }: FileRow): boolean => path === target.path;
    return { entries, caveats: await unreadFileCaveats(scope.graph.within([target.repo]), { holds }) };
  });
