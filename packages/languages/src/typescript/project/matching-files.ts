import { folderOf, hasCode, pathBelow } from "@codereach/model";
import { compileGlob } from "@codereach/model/globs";
import { compilePattern } from "../aliases/rules.js";
import { aliasTargets } from "../aliases/targets.js";
import type { ImportPattern } from "../extract/import-patterns.js";
import { isRelative, isSourcePath, joinPath, matchPattern } from "../paths.js";
import { manifestOf } from "./layout.js";
import type { Importer } from "./modules.js";

/** The folders that the fixed start of a glob may stand for. */
function foldersOf({ repo, path: from, config }: Importer, start: string): string[] {
  if (isRelative(start)) return [joinPath(folderOf(from), start)];
  if (/^\/|^$/.test(start)) return [joinPath(manifestOf(repo.layout, from)?.root ?? "", start)];
  const sample = `${start}_`;
  const alias = config && matchPattern(config.aliases, sample);
  return [
    ...(alias?.value.map((target) => joinPath(target.replace("*", () => alias.star))) ?? []),
    ...(config?.baseUrl === undefined ? [] : [joinPath(config.baseUrl, sample)]),
    ...aliasTargets(repo.aliases, from, sample).targets.flatMap((target) => ("path" in target ? target.path : [])),
  ].flatMap((path) => (path.endsWith("_") ? folderOf(path) : []));
}

function globTest(glob: string): (path: string) => boolean {
  try {
    // Of the shell's extensions, only a plain choice is read, since the others may backtrack.
    return compileGlob(glob.replace(/(?<![\\!*+?])@?\(([\w.|-]+)\)/g, (_, names) => `{${names.replaceAll("|", ",")}}`));
  } catch (error) {
    if (hasCode(error, "BAD_INPUT")) return () => false;
    throw error;
  }
}

function matcherOf(
  importer: Importer,
  glob: string,
  { filter, isSpecifier }: Partial<ImportPattern> = {},
): (path: string) => boolean {
  const start = /^(?:(?:\\.|[^\\*?[{(])*\/)?/.exec(glob)?.[0] ?? "";
  const folders = foldersOf(importer, start.replace(/\\(.)/g, "$1"));
  const matches = globTest(glob.slice(start.length));
  const pattern = filter === undefined ? undefined : compilePattern(filter);
  const namesOf = (rest: string): string[] =>
    isSpecifier ? [rest, rest.replace(/\.([cm]?)tsx?$/, ".$1js"), rest.replace(/\.\w+$/, "")] : [rest];
  return (path) =>
    folders
      .flatMap((folder) => pathBelow(folder, path) ?? [])
      .some((rest) => namesOf(rest).some(matches) && (pattern?.matcher(`./${rest}`).find() ?? true));
}

/** The source files that a pattern can load, apart from the file that writes it. */
export function filesMatching(importer: Importer, pattern: ImportPattern): string[] {
  const { globs } = pattern;
  const wanted = globs.flatMap((glob) => (glob.startsWith("!") ? [] : matcherOf(importer, glob, pattern)));
  const unwanted = globs.flatMap((glob) => (glob.startsWith("!") ? matcherOf(importer, glob.slice(1)) : []));
  return [...importer.repo.layout.files].filter(
    (path) =>
      wanted.some((matches) => matches(path)) &&
      !unwanted.some((matches) => matches(path)) &&
      isSourcePath(path) &&
      path !== importer.path &&
      !/\.d\.[cm]?ts$/.test(path),
  );
}
