import { folderOf, pathIn, type RepositoryFiles, type TestPlace } from "@codereach/model";
import { stringsIn, valuesOf } from "../../../profile-parts/script-text.js";

/** How each runner is started in a script. */
const STARTS = {
  vitest: /(?:^|[\s/])vitest(?:\s|$)/,
  jest: /(?:^|[\s/])jest(?:\.js)?(?:\s|$)/,
  mocha: /(?:^|[\s/])(?:_|ts-)?mocha(?:\s|$)/,
  node: /\b(?:node|tsx)\b.* --test(?:\s|$)/,
  bun: /\bbun test\b/,
  playwright: /\bplaywright test\b/,
  "react-scripts": /\breact-scripts test\b/,
};
export type RunnerName = keyof typeof STARTS;

/** The commands in the scripts of a folder's package.json, those of `test` first. */
async function commandsIn(files: RepositoryFiles, folder: string): Promise<string[]> {
  const texts = stringsIn(valuesOf(await files.read(pathIn(folder, "package.json")), "scripts")[0] ?? "");
  const scripts = texts.flatMap((name, at) => (at % 2 === 0 ? { name, line: texts[at + 1] ?? "" } : []));
  scripts.sort((a, b) => Number(b.name === "test") - Number(a.name === "test"));
  return scripts.flatMap(({ line }) => line.split(/&&|\|\||;/));
}

/** The words of each command of a package that starts this runner. */
export async function invocationsOf(files: RepositoryFiles, folder: string, name: RunnerName): Promise<string[][]> {
  return (await commandsIn(files, folder))
    .filter((command) => STARTS[name].test(command))
    .map((command) => command.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? [])
    .map((words) => words.flatMap((word) => /^(--[\w-]+)=(.*)/.exec(word)?.slice(1) ?? word).filter(Boolean))
    .map((words) => words.map((word) => word.replace(/^["']|["']$/g, "")));
}

/** Each option of these names in a command, with its value. */
export const optionsIn = (words: readonly string[], names: RegExp): [string, string][] =>
  words.flatMap((word, at): [string, string][] => (names.test(word) ? [[word, words[at + 1] ?? ""]] : []));

/** The nearest folder whose config file or package.json asks for a runner. */
export async function folderUsing(place: TestPlace, name: RunnerName, config?: RegExp): Promise<string | undefined> {
  for (const path of place.above("package.json", ...(config ? [config] : []))) {
    const folder = folderOf(path);
    const commands = await commandsIn(place, folder);
    if (commands.some((command) => STARTS[name].test(command))) return folder;
    // A package whose scripts start another runner only has this one installed. Playwright runs beside any of them.
    const others = Object.values(STARTS).filter((starts) => starts !== STARTS.playwright);
    if (commands.some((command) => others.some((starts) => starts.test(command)))) continue;
    if (!path.endsWith("package.json") || (await place.read(path)).includes(`"${name}"`)) return folder;
  }
  return undefined;
}

export const packageOf = (place: TestPlace): string => place.holding("package.json")[0] ?? "";
