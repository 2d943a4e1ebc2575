// Words of a task that stand together in a passage say more than the same words scattered over it.
import type { IndexedPassage } from "./file-index.js";
import type { LexicalMatches } from "./lexical.js";
import type { Query } from "./query.js";
import { visitRenumbered } from "./renumbered.js";

/** In terms: how far apart the two words of a phrase may be, and the length of a stretch of a line or two. */
const NEAR = 4;
const STRETCH = 12;

export interface Proximity {
  /** The worth of the task's neighbouring words that also stand together in the passage. */
  phrases: number;
  /** The most worth that any short stretch of the passage holds, with each term counted once. */
  densest: number;
}

/** Measures each passage that has a word of the task, in one pass over its terms. */
export function proximities(
  query: Query,
  { terms, passages }: LexicalMatches,
  pool: ReadonlySet<IndexedPassage>,
): Map<IndexedPassage, Proximity> {
  const numbers = new Map([...terms.keys()].map((term, index) => [term, index + 1]));
  const worths = [0, ...[...terms.values()].map(({ worth }) => worth)];
  const pairs = query.pairs.map((pair) => pair.map((term) => numbers.get(term) ?? 0));
  const partners = worths.map((): number[] => []);
  for (const [left = 0, right = 0] of pairs) {
    if (!left || !right || partners[left]?.includes(right)) continue;
    partners[left]?.push(right);
    partners[right]?.push(left);
  }
  const lastSeen = new Float64Array(worths.length);

  const found = new Map<IndexedPassage, Proximity>();
  const matching = [...pool].filter((passage) => passages.has(passage));
  visitRenumbered(matching, numbers, (passage, renumbered) => {
    const { sequence } = passage;
    const met: number[] = [];
    lastSeen.fill(Number.NEGATIVE_INFINITY);
    let [phrases, densest, held] = [0, 0, 0];
    for (let at = 0; at < sequence.length; at++) {
      const leaving = at < STRETCH ? 0 : (renumbered[sequence[at - STRETCH] ?? 0] ?? 0);
      if (leaving && lastSeen[leaving] === at - STRETCH) held -= worths[leaving] ?? 0;
      const term = renumbered[sequence[at] ?? 0] ?? 0;
      if (!term) continue;
      const worth = worths[term] ?? 0;
      if (at - (lastSeen[term] ?? 0) >= STRETCH) held += worth;
      densest = Math.max(densest, held);
      lastSeen[term] = at;
      for (const partner of partners[term] ?? []) {
        if (at - (lastSeen[partner] ?? 0) > NEAR) continue;
        const pair = Math.min(term, partner) * worths.length + Math.max(term, partner);
        if (met.includes(pair)) continue;
        met.push(pair);
        phrases += Math.min(worth, worths[partner] ?? 0);
      }
    }
    found.set(passage, { phrases, densest });
  });
  return found;
}
