import type { Lines } from "@codereach/model";
import { diffArrays } from "diff";

/** Which lines of two versions of a file are the same line. Indentation is ignored. */
export interface LineMap {
  toHead(baseLine: number): number | undefined;
  toBase(headLine: number): number | undefined;
}

export const SAME_LINES: LineMap = { toHead: (line) => line, toBase: (line) => line };
export const NO_COMMON_LINES: LineMap = { toHead: () => undefined, toBase: () => undefined };

/** The diff's cost grows with the square of this; a file that differs more counts as rewritten. */
const MAX_EDITS = 3000;

const trimmedLines = (lines: Lines): string[] =>
  Array.from({ length: lines.count }, (_, index) => lines.line(index + 1).trim());

export function mapLines(base: Lines, head: Lines): LineMap {
  const forward = new Map<number, number>();
  const backward = new Map<number, number>();
  let baseLine = 1;
  let headLine = 1;
  for (const part of diffArrays(trimmedLines(base), trimmedLines(head), { maxEditLength: MAX_EDITS }) ?? []) {
    for (let step = 0; step < part.count && !part.added && !part.removed; step++) {
      forward.set(baseLine + step, headLine + step);
      backward.set(headLine + step, baseLine + step);
    }
    if (!part.added) baseLine += part.count;
    if (!part.removed) headLine += part.count;
  }
  return { toHead: (line) => forward.get(line), toBase: (line) => backward.get(line) };
}
