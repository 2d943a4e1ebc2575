import { type Lines, pathArgument, type SelectedFile, type SymbolRow } from "@codereach/model";
import { escapeRegExp, fits, MAX_FILES, namesPattern, wholeFiles } from "../../../profile-parts/test-filters.js";

/** Whether a title stands in the source as it will be at run time: not a template, nor a pattern for `each`. */
function isPlainTitle({ name, startLine, nameLine, modifiers }: SymbolRow, lines: Lines | undefined): boolean {
  const source = lines?.range(startLine, nameLine + 1) ?? "";
  const isQuoted = ["'", '"', "`"].some((quote) =>
    new RegExp(`${escapeRegExp(quote + name + quote)}\\s*,`).test(source),
  );
  return isQuoted && !modifiers.includes("suite") && !/\$[{\w]|%[\w#$%]|\\|^\s|\s$|\p{Cc}/u.test(name);
}

/** One command for the files that run whole, and one that picks the others' tests by a pattern of their titles. */
export function byTitle(
  files: readonly SelectedFile[],
  pick: (paths: string[], titles: string) => string[],
): string[][] {
  const titlesIn = ({ tests }: SelectedFile): SymbolRow[] => tests.flatMap((titles) => titles.at(-1) ?? []);
  const canPick = (file: SelectedFile): boolean =>
    !file.isWhole && titlesIn(file).every((test) => isPlainTitle(test, file.lines));
  const namesIn = (file: SelectedFile): string[] => titlesIn(file).map(({ name }) => name);
  const picked: SelectedFile[] = [];
  for (const file of files.filter(canPick).sort((a, b) => a.tests.length - b.tests.length)) {
    if (picked.length < MAX_FILES && fits([...picked, file].flatMap(namesIn))) picked.push(file);
  }
  const whole = wholeFiles(files.filter((file) => !picked.includes(file)));
  const paths = picked.map(({ path }) => pathArgument(path)).sort();
  return paths.length > 0 ? [pick(paths, namesPattern(picked.flatMap(namesIn))), ...whole] : whole;
}

/** For a runner whose `option` matches a test's title after those of its suites. */
export const byFullTitle = (files: readonly SelectedFile[], option: string): string[][] =>
  byTitle(files, (paths, titles) => [...paths, option, `(^| )${titles}$`]);
