import { expandBraces, toRegex } from "glob-to-regex.js";
import { RE2JS } from "re2js";
import { CodereachError, messageOf } from "./errors.js";

const MAX_ALTERNATIVES = 1000;
/** Each `!(a)` doubles the length of the expression, so a glob with more of them is read as plain text. */
const MAX_NEGATIONS = 4;

export interface GlobOptions {
  /** A path also matches when a folder above it does. */
  below?: boolean;
  ignoreCase?: boolean;
  /** Reads the shell's `@(a|b)` and its kin. `!(a)` may backtrack, so this is only for an operator's own settings. */
  extended?: boolean;
}

export const badGlob = (glob: string, cause: string): CodereachError =>
  new CodereachError("BAD_INPUT", `The glob ${JSON.stringify(glob)} ${cause}`);

/** The library knows no backslash, so an escaped character passes through it as a number between zeros, which no path has. */
const hideEscapes = (glob: string): string =>
  glob.replace(/\\(.)|[\0\u2028\u2029]/gsu, (whole, char = whole) => `\0${char.codePointAt(0)}\0`);
const showEscapes = (source: string): string =>
  source.replace(/\0(\d+)\0/g, (_, code) => RE2JS.quote(String.fromCodePoint(Number(code))));

/**
 * Matches whole paths against a glob with `*`, `**`, `?`, `[a-z]`, `{a,b}` and a backslash that makes the next character
 * plain. RE2 runs it in linear time, where a built-in regular expression could take exponential time.
 */
export function compileGlob(
  glob: string,
  { below, ignoreCase, extended }: GlobOptions = {},
): (path: string) => boolean {
  const hidden = hideEscapes(glob);
  if (expandBraces(hidden, MAX_ALTERNATIVES + 1).length > MAX_ALTERNATIVES)
    throw badGlob(glob, `stands for over ${MAX_ALTERNATIVES} alternatives. Use fewer braces.`);
  const extglob = extended && glob.split("!(").length <= MAX_NEGATIONS + 1;
  const whole = showEscapes(toRegex(hidden, { extglob }).source).slice(1, -1);
  const source = `${whole}${below ? "(?:/.*)?" : ""}`;
  try {
    // RE2 has neither the look-ahead of `!(a)` nor the empty set of `[z-a]`, and settings may hold both.
    if (extended && /\(\?!|\[\]/.test(source)) {
      const builtIn = new RegExp(`^${source}$`, ignoreCase ? "is" : "s");
      return (path) => builtIn.test(path);
    }
    const expression = RE2JS.compile(source, RE2JS.DOTALL | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0));
    return (path) => expression.testExact(path);
  } catch (error) {
    throw badGlob(glob, `is not valid: ${messageOf(error)}. Correct it, or put \\ before a special character.`);
  }
}

/** As in .gitignore, a glob without a slash matches at any depth, and one that matches a folder takes all of it. */
export function pathMatcher(globs: readonly string[], options: GlobOptions = {}): (path: string) => boolean {
  const trimmed = globs.map((glob) => glob.trim().replace(/\/+$/, "")).filter(Boolean);
  const rooted = trimmed.map((glob) => (glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`));
  // "vendor/**" takes the folder itself too, so that it is never entered.
  const tests = rooted.map((glob) => compileGlob(glob.replace(/\/\*\*$/, ""), { ...options, below: true }));
  return (path) => trimmed.includes(path) || tests.some((test) => test(path));
}

/**
 * For a glob from a repository's own files, in which brackets and braces are plain, and `**` is special only as a whole
 * segment, where it stands for any number of them.
 */
export function globMatcher(glob: string): (path: string) => boolean {
  const segments = glob
    .split("/")
    .map((segment) => (segment === "**" ? segment : segment.replace(/\\.|\*+|[[\]{}]/gsu, plainPiece)));
  const end = segments.findLastIndex((segment) => segment !== "**") + 1;
  return compileGlob(segments.slice(0, end || 1).join("/"), { below: end < segments.length });
}

function plainPiece(piece: string): string {
  if (piece.startsWith("*")) return "*";
  return piece.startsWith("\\") ? piece : `\\${piece}`;
}
