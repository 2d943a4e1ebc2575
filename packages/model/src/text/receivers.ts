import type { Site } from "../edges.js";
import type { Lines } from "../lines.js";
import type { Position } from "../symbols.js";

export const offsetOf = (lines: Lines, { line, column }: Position): number => lines.offsetOf(line) + column - 1;

/** The text before a member's name, such as `a.b.`; empty for a name that stands alone. */
export function receiverOf(lines: Lines | undefined, site: Site): string {
  const end = lines ? offsetOf(lines, site) : 0;
  const written = lines?.text.slice(Math.max(end - 120, 0), end) ?? "";
  // An arrow with spaces around it leads to a lambda's body or to a result, and not to a member.
  if (/\S->$/.test(written)) return /[\p{L}\p{N}_$.)\]]*->$/u.exec(written)?.[0] ?? "->";
  const before = written.trimEnd();
  if (before.endsWith("...") || !/(\.|::|\[["'])$/.test(before)) return "";
  return /[\p{L}\p{N}_$.)\]?!]*(\.|::|\[["'])$/u.exec(before)?.[0] ?? ".";
}
