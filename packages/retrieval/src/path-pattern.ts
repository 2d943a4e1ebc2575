import { CodereachError, messageOf } from "@codereach/model";
import { RE2JS } from "re2js";
import { leavesRepository } from "./paths.js";

const MAX_GLOB = 1000;
const MAX_GLOBS = 50;
const PIECE = /\\.|\*\*\/|\*+|\[[!^]?\]?[^\]]*\]|./gsu;

export interface PathPattern {
  /** A folder that holds every match; empty for the root. */
  under: string;
  matches(path: string): boolean;
}

const badGlob = (glob: string, cause: string): CodereachError =>
  new CodereachError("BAD_INPUT", `The glob ${JSON.stringify(glob)} ${cause}`);

function translate(glob: string): string {
  let depth = 0;
  const source = glob.replace(PIECE, (piece) => {
    if (piece === "**/") return "(?:.*/)?";
    if (piece.startsWith("*")) return piece.length > 1 ? ".*" : "[^/]*";
    if (piece === "?") return "[^/]";
    if (piece === "[") throw badGlob(glob, "has a [ that is never closed. Write \\[ for the character itself.");
    if (piece.startsWith("[")) return `[${piece.slice(1, -1).replace(/^!/, "^").replace(/[[\]]/g, "\\$&")}]`;
    if (piece === "{") {
      depth++;
      return "(?:";
    }
    if (piece === "}" && depth > 0) {
      depth--;
      return ")";
    }
    if (piece === "," && depth > 0) return "|";
    return RE2JS.quote(piece.replace(/^\\(?=.)/s, ""));
  });
  if (depth > 0) throw badGlob(glob, "has a { that is never closed. Write \\{ for the character itself.");
  return source;
}

/**
 * A glob with `*`, `**`, `?`, `[a-z]` and `{a,b}`. As in .gitignore, one without a slash matches at any depth, and a
 * folder stands for all that it holds. Glob libraries backtrack; this runs in linear time.
 */
export function pathPattern(given: string): PathPattern {
  if (given.trim() === "") throw badGlob(given, 'is empty. Give a pattern such as "docs/**/*.md".');
  if (given.length > MAX_GLOB) throw badGlob(`${given.slice(0, 40)}…`, `is over ${MAX_GLOB} characters. Shorten it.`);
  if (leavesRepository(given))
    throw badGlob(given, "lies outside the repository. Write it from the repository's root.");
  const glob = given.replace(/^(?:\.\/)+|^\.$|\/$/g, "") || "**";
  const anchored = given.startsWith("./") || glob.includes("/");
  // "src/*" means the files of src, not those of its folders too.
  const below = glob.endsWith("*") ? "" : "(?:/.*)?";
  const source = `${anchored ? "" : "(?:.*/)?"}${translate(glob)}${below}`;
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(source, RE2JS.DOTALL);
  } catch (error) {
    throw badGlob(given, `is not valid: ${messageOf(error)}. Correct it, or put \\ before a special character.`);
  }
  return {
    under: anchored ? (/^[^*?[{\\]*(?=\/)/.exec(glob)?.[0] ?? "") : "",
    // Routes such as app/[id]/page.tsx are real paths, and must match themselves.
    matches: (path) => path === glob || path.startsWith(`${glob}/`) || expression.testExact(path),
  };
}

/** A path passes when it matches one of the globs, if there is any, and none of those that start with "!". */
export function pathFilter(globs: readonly string[] = []): (path: string) => boolean {
  if (globs.length > MAX_GLOBS) {
    throw new CodereachError("BAD_INPUT", `${globs.length} path globs were given. Give at most ${MAX_GLOBS}.`);
  }
  const wanted = globs.filter((glob) => !glob.startsWith("!")).map(pathPattern);
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => pathPattern(glob.slice(1)));
  return (path) =>
    (wanted.length === 0 || wanted.some(({ matches }) => matches(path))) &&
    !unwanted.some(({ matches }) => matches(path));
}
