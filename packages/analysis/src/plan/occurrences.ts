import type { Lines, Position } from "@codereach/model";
import { type Dialect, dialectOf } from "./names.js";

export interface Occurrence extends Position {
  within: "code" | "comment" | "string";
}

const LINE_STRINGS = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const C_COMMENTS = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const PROSE: Record<Dialect, string> = {
  script: String.raw`${C_COMMENTS}|${LINE_STRINGS}|\x60(?:[^\x60\\]|\\[^])*\x60`,
  go: String.raw`${C_COMMENTS}|${LINE_STRINGS}|\x60[^\x60]*\x60`,
  java: `${C_COMMENTS}|"""[^]*?(?:"""|$)|${LINE_STRINGS}`,
  python: `#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${LINE_STRINGS}`,
};

const isWordCharacter = (char: string): boolean => /[\p{ID_Continue}$]/u.test(char);

/** Where a name stands as a whole word. Comments and strings are told by their marks, without parsing. */
export function occurrencesOf(name: string, path: string, lines: Lines): Occurrence[] {
  const { text } = lines;
  const prose = [...text.matchAll(new RegExp(PROSE[dialectOf(path)], "g"))];
  const found: Occurrence[] = [];
  let next = 0;
  for (let at = text.indexOf(name); at >= 0 && name; at = text.indexOf(name, at + name.length)) {
    if (isWordCharacter(text.charAt(at - 1)) || isWordCharacter(text.charAt(at + name.length))) continue;
    while ((prose[next]?.index ?? at) + (prose[next]?.[0].length ?? 1) <= at) next++;
    const around = (prose[next]?.index ?? Number.POSITIVE_INFINITY) <= at ? prose[next]?.[0] : undefined;
    found.push({ ...lines.positionAt(at), within: !around ? "code" : /^[/#]/.test(around) ? "comment" : "string" });
  }
  return found;
}
