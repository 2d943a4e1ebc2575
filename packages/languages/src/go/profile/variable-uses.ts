import { closeOf, type Lines, offsetOf, openerOf, type SymbolRow } from "@codereach/model";
import { matchesInCode } from "../../profile-parts/code-matches.js";
import { syntax } from "./syntax.js";

/** Finds the places that may declare a name. It has the flag `g`. */
export const declarationsOf = (name: string): RegExp =>
  new RegExp(
    `\\b${name}\\b[\\w, ]*:=|\\b(?:var|const|type)\\s[\\w, ]*\\b${name}\\b|\\bfunc\\s*\\((?:.*|[^)]*)\\b${name}\\b|\\b(?:var|const)\\s*\\(`,
    "g",
  );

/** Where the scope of a variable that is declared at an offset ends at the earliest. */
function endOfScope(lines: Lines, offset: number): number {
  const { line } = lines.positionAt(offset);
  const written = lines.line(line);
  const isHeader = /^\s*(?:\}\s*else\s+)?(?:if|for|switch)\b/.test(written);
  const last = offsetOf(lines, { line, column: written.replace(/\s*(?:\/\/[^"]*)?$/, "").length });
  const open = isHeader ? (lines.text[last] === "{" ? last : null) : openerOf(lines.text, offset, syntax);
  const close = (open !== null && closeOf(lines.text, open, syntax)) || offset;
  const nextCase = isHeader ? -1 : lines.text.slice(offset, close).search(/\b(?:case\b|default\s*:)/);
  return nextCase < 0 ? close : offset + nextCase;
}

/** The offsets at which a variable is read or set, if the `:=` before this value is its only declaration. */
export function usesOfNewVariable(
  name: string,
  lines: Lines,
  [start, end]: [number, number],
  user: SymbolRow,
): number[] {
  const word = new RegExp(`(?<![\\p{ID_Continue}.])${name}(?!\\p{ID_Continue})`, "gu");
  const above = lines.text.slice(lines.offsetOf(user.nameLine), start);
  const scope = lines.text.slice(end, endOfScope(lines, start));
  // A `:=` may also set a variable that was declared before.
  if (matchesInCode(above, word, syntax).length !== 1 || declarationsOf(name).test(scope)) return [];
  return matchesInCode(scope, word, syntax).map(({ index }) => end + index);
}
