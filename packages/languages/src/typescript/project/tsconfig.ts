import { folderOf, pathBelow } from "@codereach/model";
import { globMatcher } from "@codereach/model/globs";
import { joinPath } from "../paths.js";
import { type JsonObject, objectOf, stringsOf } from "./json.js";

/** What the graph takes from a tsconfig.json or jsconfig.json. Paths are relative to the repository's root. */
export interface Config {
  path: string;
  /** Compiler options after `extends`, as written. */
  options: JsonObject;
  aliases: Record<string, string[]>;
  baseUrl: string | undefined;
  rootDirs: string[];
  outDirs: string[];
  /** Where the sources of `outDirs` may be, likeliest first. */
  sourceDirs: string[];
  references: string[];
  includes(path: string): boolean;
}

export interface ConfigFile {
  path: string;
  json: JsonObject;
}

/** Builds a config from its file and those that it extends, the most basic first. */
export function mergeConfig(path: string, chain: readonly ConfigFile[]): Config {
  const folder = folderOf(path);
  const optionsOf = ({ json }: ConfigFile): JsonObject => objectOf(json.compilerOptions);
  const locate = (base: string, written: string): string => {
    const [, inFolder] = /^\$\{configDir\}(.*)/.exec(written) ?? [];
    return joinPath(inFolder === undefined ? base : folder, (inFolder ?? written).replaceAll("\\", "/"));
  };
  // A path is relative to the file that sets it.
  const located = (read: (file: ConfigFile) => unknown): string[] | undefined => {
    const file = chain.findLast((candidate) => read(candidate) !== undefined);
    return file && stringsOf(read(file)).map((written) => locate(folderOf(file.path), written));
  };
  const option = (name: string): string[] => located((file) => optionsOf(file)[name]) ?? [];

  const options: JsonObject = Object.assign({}, ...chain.map(optionsOf));
  const [baseUrl] = option("baseUrl");
  const aliasBase = baseUrl ?? folderOf(chain.findLast((file) => optionsOf(file).paths)?.path ?? path);
  const files = located(({ json }) => json.files);
  const include = located(({ json }) => json.include) ?? (files ? [] : [folder]);
  const outDirs = [...option("declarationDir"), ...option("outDir")];
  const included = matcher(include);
  const excluded = matcher(located(({ json }) => json.exclude) ?? outDirs);
  const takesScripts = options.allowJs ?? options.checkJs ?? /(?:^|\/)jsconfig[^/]*$/.test(path);

  return {
    path,
    options,
    aliases: Object.fromEntries(
      Object.entries(objectOf(options.paths)).map(([pattern, targets]) => [
        pattern,
        stringsOf(targets).map((target) => locate(aliasBase, target)),
      ]),
    ),
    baseUrl,
    rootDirs: option("rootDirs"),
    outDirs,
    sourceDirs: [...option("rootDir"), ...include.map((pattern) => pattern.replace(/(?:^|\/)[^/*]*\*.*/, "")), folder],
    references: [chain.at(-1)?.json.references]
      .flat()
      .flatMap((reference) => stringsOf(objectOf(reference).path))
      .map((written) => locate(folder, written))
      .map((target) => (target.endsWith(".json") ? target : joinPath(target, "tsconfig.json"))),
    includes: (file) =>
      files?.includes(file) ||
      ((Boolean(takesScripts) || /(?:tsx?|vue|svelte|astro)$/.test(file)) && included(file) && !excluded(file)),
  };
}

/** The compiler's patterns know only `*`, `?` and `**`, and a pattern that names a folder takes all below it. */
function matcher(patterns: readonly string[]): (path: string) => boolean {
  const tests = patterns.map((pattern) => {
    if (!/[*?]/.test(pattern)) return (path: string) => path === pattern || pathBelow(pattern, path) !== null;
    return globMatcher(`${pattern}/**`);
  });
  return (path) => tests.some((test) => test(path));
}
