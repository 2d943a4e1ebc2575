import { asRegex, byKeys, CodereachError, type Lines, messageOf } from "@codereach/model";
import { RE2JS } from "re2js";

const MAX_PATTERN = 1000;
/** The largest compiled pattern. Matching takes time in proportion to its size and to the length of the text. */
const MAX_PROGRAM = 5000;
/** The size of a pattern times the length of a line that takes some hundredths of a second at worst. */
const QUICK_STEPS = 250_000;
const MAX_ALTERNATIVES = 32;
/** The stores index text by trigrams, so a shorter literal narrows nothing. */
const MIN_LITERAL = 3;
/** How much of a literal is looked for in a whole file. That search cannot be interrupted. */
const MAX_CLUE = 16;

export interface TextPatternOptions {
  pattern: string;
  /** RE2 syntax; otherwise the pattern is literal text. */
  regex?: boolean;
  ignoreCase?: boolean;
  /** A match may not start or end inside a word. */
  word?: boolean;
}

export interface TextPattern {
  /** The numbers of the lines that may match, in order. No other line does. */
  linesToTry(lines: Lines): Iterable<number>;
  /** Whether `find` may take long on this line. */
  isSlow(line: string): boolean;
  /** The offset of the first match in a line, or -1. */
  find(line: string): number;
  /** A text that matches holds every literal of one of these lists. An empty list narrows nothing. */
  literals: string[][];
}

/** What re2js derives from an expression: text that a match must hold, joined by "and" and "or". */
interface Prefilter {
  type: number;
  str: string;
  subs: Prefilter[];
}
const [EXACT, AND, OR] = [1, 2, 3];

function alternativesOf(filter: Prefilter | null | undefined): string[][] {
  if (filter?.type === EXACT) return [[...filter.str].length >= MIN_LITERAL ? [filter.str] : []];
  if (filter?.type === OR) {
    const alternatives = filter.subs.flatMap(alternativesOf);
    return alternatives.length > MAX_ALTERNATIVES || alternatives.some((all) => all.length === 0) ? [[]] : alternatives;
  }
  let alternatives: string[][] = [[]];
  for (const next of filter?.type === AND ? filter.subs.map(alternativesOf) : []) {
    if (alternatives.length * next.length > MAX_ALTERNATIVES) continue;
    alternatives = alternatives.flatMap((left) => next.map((right) => [...left, ...right]));
  }
  return alternatives;
}

function compile(source: string, flags: number): RE2JS {
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(source, flags);
  } catch (error) {
    const cause = messageOf(error).replace(/^error parsing regexp: /, "");
    throw new CodereachError(
      "BAD_INPUT",
      `The pattern is not a valid regular expression: ${cause}. Use RE2 syntax, which has no look-around or back-references, or search for literal text.`,
    );
  }
  if (expression.programSize() <= MAX_PROGRAM) return expression;
  throw new CodereachError("BAD_INPUT", "The pattern is too large once its repetitions are written out. Simplify it.");
}

/** Plain text costs the built-in engine no more steps than it costs RE2, and each is far quicker. */
const anyOf = (texts: readonly string[], flags: string): RegExp => new RegExp(texts.map(asRegex).join("|"), flags);

function clueAmong(literals: readonly string[]): string {
  const [longest = ""] = [...literals].sort(byKeys(({ length }) => -length));
  return [...longest].slice(0, MAX_CLUE).join("");
}

/** Compiles a pattern that matches within one line, in linear time. */
export function textPattern({ pattern, regex, ignoreCase, word }: TextPatternOptions): TextPattern {
  if (pattern === "") throw new CodereachError("BAD_INPUT", "The pattern is empty. Give the text to look for.");
  if (pattern.length > MAX_PATTERN) {
    throw new CodereachError("BAD_INPUT", `The pattern is over ${MAX_PATTERN} characters. Look for a part of it.`);
  }
  if (/[\r\n]/.test(pattern)) {
    throw new CodereachError(
      "BAD_INPUT",
      "The pattern holds a line break, and a match lies in one line. Give one line.",
    );
  }
  const source = regex ? pattern : RE2JS.quote(pattern);
  // The index ignores case, and re2js derives no literals from an expression that does.
  const literals = alternativesOf(compile(source.replace(/^\(\?i\)/, ""), 0).re2().prefilter);
  const bounded = word ? `(?:^|[^\\pL\\pN_])(${source})(?:$|[^\\pL\\pN_])` : source;
  const expression = compile(bounded, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
  const anyCase = ignoreCase || source.startsWith("(?i)");
  const clues = anyOf(literals.map(clueAmong), anyCase ? "giu" : "gu");
  const plain = regex || word ? undefined : anyOf([pattern], anyCase ? "iu" : "u");
  const longestQuickLine = QUICK_STEPS / expression.programSize();
  return {
    literals,
    *linesToTry(lines) {
      for (let line = 1; line <= lines.count; line++) {
        clues.lastIndex = lines.offsetOf(line);
        const clue = clues.exec(lines.text);
        if (!clue) return;
        line = lines.positionAt(clue.index).line;
        yield line;
      }
    },
    isSlow: (line) => line.length > longestQuickLine,
    find(line) {
      if (plain) return line.search(plain);
      if (!expression.test(line)) return -1;
      const matcher = expression.matcher(line);
      return matcher.find() ? matcher.start(word ? 1 : 0) : -1;
    },
  };
}
