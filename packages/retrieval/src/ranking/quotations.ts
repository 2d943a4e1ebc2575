import { append, perObject } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";
import type { Query } from "./query.js";
import { visitRenumbered } from "./renumbered.js";

/** So many terms in a row are seldom shared by chance. */
const RUN = 3;

/** Whether a file has each of some terms that stand in a row. Most files do not, and need not be searched. */
function hasRunOf(line: readonly string[], { terms }: FileIndex): boolean {
  let length = 0;
  return line.some((term) => {
    length = terms.has(term) ? length + 1 : 0;
    return length === RUN;
  });
}

/**
 * How much of the task each passage holds word for word, as it holds an error message or pasted code. A run of terms
 * counts for less the more passages have it.
 */
export function quotations({ lines }: Query, pool: ReadonlySet<IndexedPassage>): Map<IndexedPassage, number> {
  const numbers = new Map([...new Set(lines.flat())].map((term, index) => [term, index + 1]));
  const base = numbers.size + 1;
  const least = base ** (RUN - 1);
  const shifted = (run: number, number: number): number => (run % least) * base + number;
  const runs = new Set<number>();
  for (const line of lines) {
    let run = 0;
    for (const [at, term] of line.entries()) {
      run = shifted(run, numbers.get(term) ?? 0);
      if (at >= RUN - 1) runs.add(run);
    }
  }

  const holders = new Map<number, IndexedPassage[]>();
  const mayHold = perObject((file: FileIndex) => lines.some((line) => hasRunOf(line, file)));
  const searched = [...pool].filter(({ file }) => mayHold(file));
  visitRenumbered(searched, numbers, (passage, renumbered) => {
    const { sequence } = passage;
    let run = 0;
    for (let at = 0; at < sequence.length; at++) {
      const number = renumbered[sequence[at] ?? 0];
      run = number ? shifted(run, number) : 0;
      if (run >= least && runs.has(run) && holders.get(run)?.at(-1) !== passage) append(holders, run, passage);
    }
  });
  const found = new Map<IndexedPassage, number>();
  for (const passages of holders.values()) {
    for (const passage of passages) found.set(passage, (found.get(passage) ?? 0) + 1 / passages.length);
  }
  return found;
}
