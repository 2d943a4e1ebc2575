import { groupBy } from "@codereach/model";
import type { IndexedPassage } from "./file-index.js";

/**
 * Visits each passage with a table from the numbers of its file's terms to `numbers`, where 0 stands for any other term.
 * The table is good only during the visit: one serves all files, since allocating it costs more than filling it.
 */
export function visitRenumbered(
  passages: Iterable<IndexedPassage>,
  numbers: ReadonlyMap<string, number>,
  visit: (passage: IndexedPassage, renumbered: Uint32Array) => void,
): void {
  const byFile = groupBy(passages, ({ file }) => file);
  const renumbered = new Uint32Array(Math.max(0, ...[...byFile.keys()].map(({ terms }) => terms.size)));
  for (const [{ terms }, own] of byFile) {
    renumbered.fill(0, 0, terms.size);
    numbers.forEach((number, term) => {
      const entry = terms.get(term);
      if (entry) renumbered[entry.number] = number;
    });
    for (const passage of own) visit(passage, renumbered);
  }
}
