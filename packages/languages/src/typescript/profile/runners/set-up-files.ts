import { folderOf, type ImplicitLoad, pathIn, type RepositoryFiles } from "@codereach/model";
import { stringsAt, stringsIn } from "../../../profile-parts/script-text.js";
import { jestRootOf, readConfig } from "./configs.js";
import { invocationsOf, optionsIn } from "./package-scripts.js";

const CONFIG =
  /(?:^|\/)(?:(?:jest|vitest|vite|playwright|babel)(?:[.-][^/]*)?\.(?:config|workspace)[^/]*|jest[.-][^/]*\.json|\.mocharc\.\w+|bunfig\.toml)$/;
const SET_UP_KEYS =
  "setupFiles|setupFilesAfterEnv|globalSetup|globalTeardown|testEnvironment|environment|snapshotSerializers|moduleNameMapper|transform|preload|require|file";
const ENDINGS = [
  "",
  ...["ts", "tsx", "js", "jsx", "mts", "mjs", "cts", "cjs"].flatMap((it) => [`.${it}`, `/index.${it}`]),
];

const stemOf = (path: string): string => path.replace(/(?:\/index)?\.[cm]?[jt]sx?$/, "");

/** The paths that a config or a package's scripts give a runner to load, as they are written. */
async function namedIn(files: RepositoryFiles, path: string): Promise<string[]> {
  const config = await readConfig(files, path);
  const named = stringsAt(config.text, SET_UP_KEYS).map((written) => written.replace("<rootDir>", "."));
  if (/\.ya?ml$/.test(path)) named.push(...(config.text.match(/[\w./-]+/g) ?? []));
  if (path.endsWith("package.json")) {
    const text = await files.read(path);
    const scripts = await Promise.all(
      (["mocha", "node", "bun"] as const).map((it) => invocationsOf(files, config.folder, it)),
    );
    const options = scripts.flat().flatMap((words) => optionsIn(words, /^(?:-r|--require|--import|--file|--preload)$/));
    named.push(...options.map(([, value]) => value), ...stringsAt(text, "mocha"));
    if (text.includes("react-scripts")) named.push("src/setupTests");
  }
  return named.flatMap((written) => [pathIn(jestRootOf(config), written), pathIn(config.folder, written)]);
}

/** A config, and what it names, is loaded for every test of the package that it lies in. */
async function setUpFiles(files: RepositoryFiles, config: string): Promise<ImplicitLoad[]> {
  let under = folderOf(config);
  while (under !== "" && !files.paths.has(pathIn(under, "package.json"))) under = folderOf(under);
  const named = (await namedIn(files, config)).flatMap(
    (stem) => ENDINGS.map((ending) => stem + ending).find((path) => files.paths.has(path)) ?? [],
  );
  return [...(CONFIG.test(config) ? [config] : []), ...named].map((path) => ({ path, under }));
}

/** A mock beside a module is loaded by the files that ask for it. Jest loads the mock of a package for every test. */
async function manualMocks(files: RepositoryFiles): Promise<ImplicitLoad[]> {
  const mocks = [...files.paths].filter((path) => /(?:^|\/)__mocks__\//.test(path));
  if (mocks.length === 0) return [];
  const asked = await Promise.all(
    (await files.containing("mock(")).map(async (by) => {
      const calls = (await files.read(by)).match(/\b(?:jest|vi)\s*\.\s*(?:doM|m)ock\(\s*(?:import\()?[^,)]+/g) ?? [];
      return calls.flatMap(stringsIn).map((specifier) => ({ by, specifier: stemOf(specifier) }));
    }),
  );
  return mocks.flatMap((path): ImplicitLoad[] => {
    const [folder = "", name = ""] = path.split(/\/?__mocks__\//);
    const real = stemOf(pathIn(folder, name));
    if (!ENDINGS.some((ending) => files.paths.has(real + ending))) return [{ path, under: folder }];
    // What an alias such as `@/` stands for is not known here, so the rest of the specifier decides.
    const means = (by: string, specifier: string): boolean =>
      specifier.startsWith(".")
        ? pathIn(folderOf(by), specifier) === real
        : `/${real}`.endsWith(`/${specifier.replace(/^[@~#$][^/]*\//, "")}`);
    return asked.flat().flatMap(({ by, specifier }) => (means(by, specifier) ? { path, by } : []));
  });
}

export async function implicitLoads(files: RepositoryFiles): Promise<ImplicitLoad[]> {
  const configs = [...files.paths].filter((path) => CONFIG.test(path) || /(?:^|\/)package\.json$/.test(path));
  return (await Promise.all([manualMocks(files), ...configs.map((config) => setUpFiles(files, config))])).flat();
}
