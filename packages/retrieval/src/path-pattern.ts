import { CodereachError } from "@codereach/model";
import { badGlob, compileGlob } from "@codereach/model/globs";
import { leavesRepository } from "./paths.js";

const MAX_GLOB = 1000;
const MAX_GLOBS = 50;

export interface PathPattern {
  /** A folder that holds every match; empty for the root. */
  under: string;
  matches(path: string): boolean;
}

/** The matcher would take an open bracket as plain, and so hide a typing slip behind an empty answer. */
function checkClosed(glob: string): void {
  const marks = glob.replace(/\\.|\[[!^]?\]?[^\]]*\]/gs, "");
  const depth = [...marks].reduce((open, char) => Math.max(0, open + Number(char === "{") - Number(char === "}")), 0);
  const open = marks.includes("[") ? "[" : depth > 0 && "{";
  if (open) throw badGlob(glob, `has a ${open} that is never closed. Write \\${open} for the character itself.`);
}

/**
 * A glob with `*`, `**`, `?`, `[a-z]` and `{a,b}`. As in .gitignore, one without a slash matches at any depth, and a
 * folder stands for all that it holds.
 */
export function pathPattern(given: string): PathPattern {
  if (given.trim() === "") throw badGlob(given, 'is empty. Give a pattern such as "docs/**/*.md".');
  if (given.length > MAX_GLOB) throw badGlob(`${given.slice(0, 40)}…`, `is over ${MAX_GLOB} characters. Shorten it.`);
  if (leavesRepository(given))
    throw badGlob(given, "lies outside the repository. Write it from the repository's root.");
  const glob = given.replace(/^(?:\.\/)+|^\.$|\/$/g, "") || "**";
  const anchored = given.startsWith("./") || glob.includes("/");
  checkClosed(glob);
  // "src/*" means the files of src, not those of its folders too.
  const fits = compileGlob(anchored ? glob : `**/${glob}`, { below: !glob.endsWith("*") });
  return {
    under: anchored ? (/^[^*?[{\\]*(?=\/)/.exec(glob)?.[0] ?? "") : "",
    // Routes such as app/[id]/page.tsx are real paths, and must match themselves.
    matches: (path) => path === glob || path.startsWith(`${glob}/`) || fits(path),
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
