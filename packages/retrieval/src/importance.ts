import { append, type EdgeRow, type SymbolId } from "@codereach/model";

const DAMPING = 0.7;
const ROUNDS = 20;

/**
 * PageRank over uses: a symbol matters when symbols that matter use it. `priors` gives each one's worth without uses.
 */
export function importanceOf(priors: ReadonlyMap<SymbolId, number>, edges: readonly EdgeRow[]): Map<SymbolId, number> {
  const targets = new Map<SymbolId, SymbolId[]>();
  for (const { from, to, resolution } of edges) {
    if (resolution === "resolved" && from !== to && priors.has(to)) append(targets, from, to);
  }
  let ranks = new Map(priors);
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Map(priors);
    for (const [from, used] of targets) {
      const share = (DAMPING * (ranks.get(from) ?? 0)) / used.length;
      for (const to of used) next.set(to, (next.get(to) ?? 0) + share);
    }
    ranks = next;
  }
  return ranks;
}
