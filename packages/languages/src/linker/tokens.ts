import { type Lines, MAX_DOC } from "@codereach/model";
import { DEDENT, INDENT, type Span, type SyntaxTree } from "./syntax.js";

const closes = (token: string | undefined): boolean => token === ")" || token === "]" || token === "}";

/** Tokens on one line, with one space wherever the source has a gap, and no trailing comma. */
export function textOf({ tokens, starts, ends }: SyntaxTree, spans: readonly Span[]): string {
  let text = "";
  let end = -1;
  for (const { first, last } of spans) {
    for (let index = first; index < last; index++) {
      const token = tokens[index] ?? "";
      if (!token || token === INDENT || token === DEDENT || (token === "," && closes(tokens[index + 1]))) continue;
      const hugs = token === ")" || token === "]" || token === "," || text.endsWith("(") || text.endsWith("[");
      text += end >= 0 && starts[index] !== end && !hugs ? ` ${token}` : token;
      end = ends[index] ?? 0;
    }
  }
  return /[\n\r]/.test(text) ? text.replace(/\s+/g, " ") : text;
}

/** Where a string's delimiters are tokens of their own. */
const QUOTE = /^[a-zA-Z]{0,2}('|'''|""")$/;
const isQuote = (token: string): boolean => (token.endsWith("'") || token.endsWith('"')) && QUOTE.test(token);

const WORD_END = /[\p{L}\p{N}_$]$/u;
const WORD_START = /^[\p{L}\p{N}_$]/u;

/** A type as written, spaced in one way however it was formatted. */
export function typeText({ tokens }: SyntaxTree, { first, last }: Span): string {
  if (last - first === 1) return tokens[first] ?? "";
  let text = "";
  let previous = "";
  for (let index = first; index < last; index++) {
    const token = tokens[index] ?? "";
    if (!token || (token === "," && closes(tokens[index + 1]))) continue;
    const betweenWords = (previous === "?" || WORD_END.test(previous)) && WORD_START.test(token);
    text += betweenWords || previous === "," || previous === "|" || token === "|" ? ` ${token}` : token;
    previous = token;
  }
  return text;
}

/**
 * What a hash is taken of: the tokens of the spans, without the omitted ones, and with one style of quotes.
 * `claims` gives, at the first token of each run that belongs to another symbol, the end of that run.
 */
export function tokenStream(
  { tokens }: SyntaxTree,
  spans: readonly Span[],
  omitted: readonly number[],
  claims?: Int32Array,
): string {
  let stream = "";
  for (const { first, last } of spans) {
    for (let index = first; index < last; index++) {
      const claimed = claims?.[index] ?? 0;
      const token = tokens[index];
      if (claimed > index && claimed <= last) index = claimed - 1;
      else if (token && !omitted.includes(index) && !(token === "," && closes(tokens[index + 1])))
        stream += `${isQuote(token) ? token.replace(/["']+/, '"') : token} `;
    }
  }
  return stream.includes("\r") ? stream.replaceAll("\r\n", "\n") : stream;
}

/** Comments that instruct a tool rather than describe the code. */
const DIRECTIVE = /^(\/\/(go:|nolint|line |export | ?\+build)|#!|#.*coding[:=]|# ?(type:|noqa|pylint:|fmt:|ruff:))/;

function withoutMarkers(comment: string): string {
  if (DIRECTIVE.test(comment)) return "";
  if (!comment.startsWith("/*")) return comment.replace(/^(\/\/+|#+:?) ?/, "").trimEnd();
  const lines = comment.slice(2, -2).split(/\r?\n/);
  return lines.map((line) => line.trim().replace(/^\*+ ?/, "")).join("\n");
}

/** Cuts to a length without splitting a surrogate pair. */
export const clipped = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

/** The comments that stand on lines of their own directly above an offset. */
export function docAbove(tree: SyntaxTree, lines: Lines, offset: number): { line: number; text: string } | null {
  const { comments, source } = tree;
  let low = 0;
  let high = comments.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((comments[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const parts: string[] = [];
  let top = offset;
  for (let comment = comments[--low]; comment; comment = comments[--low]) {
    if (top - comment.end > 200 || !/^[ \t\r]*\n?[ \t]*$/.test(source.slice(comment.end, top))) break;
    if (source.slice(lines.offsetOf(lines.positionAt(comment.start).line), comment.start).trim()) break;
    const text = source.slice(comment.start, comment.end);
    parts.push(withoutMarkers(text));
    top = comment.start;
    if (text.startsWith("/*")) break;
  }
  if (parts.length === 0) return null;
  return { line: lines.positionAt(top).line, text: clipped(parts.reverse().join("\n").trim(), MAX_DOC) };
}
