import { folderOf, pathBelow, pathIn, type TestPlace, unique } from "@codereach/model";
import { compileGlob } from "@codereach/model/globs";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import { stringsAt, valuesOf, withoutComments } from "../../../profile-parts/script-text.js";
import { invocationsOf, optionsIn } from "./package-scripts.js";

/** A runner's settings as text, and the folder that their paths start from. */
interface Config {
  text: string;
  folder: string;
}

/** A pattern that cannot be read matches nothing, so the runner's usual config is kept. */
function anyMatches(patterns: string[], matches: (pattern: string) => boolean): boolean {
  return patterns.some((pattern) => {
    try {
      return matches(pattern);
    } catch {
      return false;
    }
  });
}

/** Extended groups such as `?(x)` and `+(a|b)` become alternatives, which match in linear time. */
const plainGlob = (glob: string): string =>
  glob.replace(/([?@+*]?)\(([^()]*)\)/g, (_, kind: string, options: string) => {
    return `{${options.replaceAll("|", ",")}${kind === "?" || kind === "*" ? "," : ""}}`;
  });

/** Every test file of a selection is held against the same few globs and patterns. */
const compiledOnce = <Compiled extends object>(compile: (source: string) => Compiled) =>
  new LRUCache<string, Compiled>({ max: 32, memoMethod: (source) => compile(source) });
const compiledGlobs = compiledOnce((glob) => compileGlob(plainGlob(glob), { below: true }));
const compiledPatterns = compiledOnce((pattern) => RE2JS.compile(pattern));

const matchesGlob = (globs: string[], root: string, path: string): boolean =>
  anyMatches(globs, (glob) => {
    const whole = glob.startsWith("**")
      ? glob
      : pathIn(root.replace(/[[\]{}*?]/g, "\\$&"), glob.replace("<rootDir>", "."));
    return compiledGlobs.memo(whole)(path);
  });

const matchesPattern = (patterns: string[], root: string, path: string): boolean =>
  anyMatches(patterns, (pattern) =>
    compiledPatterns
      .memo(pattern.replace("<rootDir>", root && `/${root}`))
      .matcher(`/${path}`)
      .find(),
  );

const isBelow = (folder: string, path: string): boolean => pathBelow(folder, path) !== null;

export const jestRootOf = ({ text, folder }: Config): string => pathIn(folder, stringsAt(text, "rootDir")[0] ?? "");

const USUAL_TEST = /[./](?:test|spec)\.[cm]?[jt]sx?$/;

/** Whether each runner finds a test file under a config. */
const FINDS = {
  jest(config: Config, path: string): boolean {
    const at = (key: string): string[] => stringsAt(config.text, key);
    const root = jestRootOf(config);
    const roots = at("roots").map((written) => pathIn(root, written.replace("<rootDir>", ".")));
    if (!(roots.length > 0 ? roots : [root]).some((folder) => isBelow(folder, path))) return false;
    if (matchesPattern(at("testPathIgnorePatterns"), root, path)) return false;
    const [patterns, globs] = [at("testRegex"), at("testMatch")];
    if (patterns.length + globs.length === 0) return USUAL_TEST.test(path) || path.includes("__tests__/");
    const refused = globs.flatMap((glob) => (glob.startsWith("!") ? glob.slice(1) : []));
    return (
      matchesPattern(patterns, root, path) || (matchesGlob(globs, root, path) && !matchesGlob(refused, root, path))
    );
  },
  vitest({ text, folder }: Config, path: string): boolean {
    const apart = valuesOf(text, "coverage|typecheck|benchmark|deps|optimizeDeps");
    const own = apart.reduce((rest, value) => rest.replace(value, ""), valuesOf(text, "test").join("\n"));
    const root = pathIn(folder, stringsAt(own, "root|dir")[0] ?? "");
    const included = stringsAt(own, "include");
    const isIncluded = included.length > 0 ? matchesGlob(included, root, path) : USUAL_TEST.test(path);
    return isBelow(root, path) && isIncluded && !matchesGlob(stringsAt(own, "exclude"), root, path);
  },
  playwright: ({ text, folder }: Config, path: string): boolean =>
    [...stringsAt(text, "testDir"), ...(text.includes("testDir") ? [] : [""])].some((written) =>
      isBelow(pathIn(folder, written), path),
    ),
};

export async function readConfig(place: Pick<TestPlace, "read">, path: string): Promise<Config> {
  const text = withoutComments(await place.read(path));
  return { text: path.endsWith("package.json") ? valuesOf(text, "jest").join("\n") : text, folder: folderOf(path) };
}

/** The option that picks another config, if the usual one of `directory` does not find the test and that one does. */
export async function configOption(place: TestPlace, directory: string, name: keyof typeof FINDS): Promise<string[]> {
  const inDirectory = (pattern: RegExp) => place.above(pattern).find((path) => folderOf(path) === directory);
  const fallback = { jest: /^package\.json$/, vitest: /^vite\.config\./, playwright: /^$/ }[name];
  const usual = inDirectory(new RegExp(`^${name}\\.config\\.\\w+$`)) ?? inDirectory(fallback);
  const scripted = (await invocationsOf(place, directory, name))
    .flatMap((words) => optionsIn(words, /^(?:--config|-c)$/))
    .map(([, path]) => pathIn(directory, path));
  const named = place.above(new RegExp(`^${name}(?:[.-].*config.*|[.-].*\\.json)$`));
  const others = unique([...scripted, ...named]).filter((path) => place.paths.has(path) && isBelow(directory, path));
  for (const path of usual ? [usual, ...others] : others) {
    const config = await readConfig(place, path);
    if (path.endsWith("package.json") && !config.text.includes("{") && others.length > 0) continue;
    // Vitest's paths start from the folder that it is started in, wherever its config lies.
    if (!FINDS[name](name === "vitest" ? { ...config, folder: directory } : config, place.path)) continue;
    return path === usual ? [] : ["--config", pathBelow(directory, path) ?? path];
  }
  return [];
}
