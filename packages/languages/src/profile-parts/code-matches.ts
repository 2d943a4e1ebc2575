import { anyOf, type Syntax } from "@codereach/model";

/** The matches of a pattern with the flag `g` that start in code, and not in a comment or a string. */
export function matchesInCode(text: string, pattern: RegExp, { comment, string }: Syntax): RegExpExecArray[] {
  const found = [...text.matchAll(pattern)];
  const prose = found.length > 0 ? [...text.matchAll(new RegExp(anyOf(comment, string), "g"))] : [];
  return found.filter(({ index }) => !prose.some((it) => it.index < index && index < it.index + it[0].length));
}
