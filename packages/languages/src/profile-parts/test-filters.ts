import { asRegex, batchesOf, pathArgument, type SelectedFile, unique } from "@codereach/model";

/** Keeps a command well below what any shell takes. A longer selection falls back to whole files or packages. */
const MAX_FILTER = 6000;
export const MAX_FILES = 100;

export const fits = (words: string[]): boolean => words.join(" ").length <= MAX_FILTER;

export const escapeRegExp = (text: string): string => asRegex(text).replaceAll("/", "\\/");

/** A regular expression's group that matches any of these names. */
export const namesPattern = (names: string[]): string => `(${unique(names).map(escapeRegExp).join("|")})`;

/** The arguments of as many commands as it takes to run these files whole. */
export function wholeFiles(files: readonly SelectedFile[]): string[][] {
  const paths = files.map(({ path }) => pathArgument(path));
  return [...batchesOf(paths, MAX_FILES)];
}
