import type { Lines } from "../lines.js";
import { anyOf, type Syntax } from "../profile/syntax.js";
import type { Position } from "../symbols.js";

export interface Occurrence extends Position {
  within: "code" | "comment" | "string";
}

const isWordCharacter = (char: string): boolean => /[\p{ID_Continue}$]/u.test(char);

/** Where a name stands as a whole word. Comments and strings are told by their marks; without a syntax, all is code. */
export function occurrencesOf(name: string, syntax: Syntax | undefined, lines: Lines): Occurrence[] {
  const { text } = lines;
  const prose = syntax ? [...text.matchAll(new RegExp(anyOf(syntax.comment, syntax.string), "g"))] : [];
  const comment = syntax && new RegExp(`^(?:${syntax.comment.source})`);
  const found: Occurrence[] = [];
  let next = 0;
  for (let at = text.indexOf(name); at >= 0 && name; at = text.indexOf(name, at + name.length)) {
    if (isWordCharacter(text.charAt(at - 1)) || isWordCharacter(text.charAt(at + name.length))) continue;
    while ((prose[next]?.index ?? at) + (prose[next]?.[0].length ?? 1) <= at) next++;
    const around = (prose[next]?.index ?? Number.POSITIVE_INFINITY) <= at ? prose[next]?.[0] : undefined;
    found.push({ ...lines.positionAt(at), within: !around ? "code" : comment?.test(around) ? "comment" : "string" });
  }
  return found;
}
