import type { Site } from "../edges.js";
import type { Lines } from "../lines.js";
import type { Position } from "../symbols.js";

export const offsetOf = (lines: Lines, { line, column }: Position): number => lines.offsetOf(line) + column - 1;

/** The text before a member's name, such as `a.b.`; empty for a name that stands alone. */
export function receiverOf(lines: Lines | undefined, site: Site): string {
  const end = lines ? offsetOf(lines, site) : 0;
  const before = lines?.text.slice(Math.max(end - 120, 0), end).trimEnd() ?? "";
  if (before.endsWith("...") || !/(\.|::|\[["'])$/.test(before)) return "";
  return /[\p{L}\p{N}_$.)\]?!]*(\.|::|\[["'])$/u.exec(before)?.[0] ?? ".";
}
