import { append, byKeys, type FileProblem, folderOf, hashOf } from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { SourceTree } from "../../language.js";
import { foldersAbove, isRelative, isSourcePath, joinPath, matchPattern, splitSpecifier } from "../paths.js";
import { type JsonObject, objectOf, parseJsonObject, stringsOf } from "./json.js";
import { type Config, type ConfigFile, mergeConfig } from "./tsconfig.js";

export interface Manifest {
  path: string;
  root: string;
  name: string | undefined;
  json: JsonObject;
}

/** One repository's files, packages and configs: all that decides where a specifier leads. It needs no compiler. */
export interface Layout {
  /** Source and JSON files. */
  files: ReadonlySet<string>;
  /** By folder. */
  manifests: Map<string, Manifest>;
  /** By name, outermost first. */
  packages: Map<string, Manifest[]>;
  configs: Map<string, Config>;
  /** The configs that may own the files below a folder, in order of preference. */
  configsAt: Map<string, Config[]>;
  /** The answers of `configOf` so far. */
  owners: Map<string, Config | undefined>;
  problems: Map<string, FileProblem>;
}

const MANIFEST = /(?:^|\/)package\.json$/;
const CONFIG = /(?:^|\/)[tj]sconfig[^/]*\.json$/;
const MAIN_CONFIGS = ["tsconfig.json", "jsconfig.json"];

/** An edit of source leaves the layout alone, and both the packages and the analysis of each state need it. */
const layouts = new LRUCache<string, Layout>({ max: 32 });

export async function layoutOf(tree: SourceTree): Promise<Layout> {
  const key = layoutKey(tree);
  const layout = layouts.get(key) ?? (await readLayout(tree));
  layouts.set(key, layout);
  return layout;
}

async function readLayout(tree: SourceTree): Promise<Layout> {
  const layout: Layout = {
    files: new Set([...tree.files.keys()].filter((path) => isSourcePath(path) || path.endsWith(".json"))),
    manifests: new Map(),
    packages: new Map(),
    configs: new Map(),
    configsAt: new Map(),
    owners: new Map(),
    problems: new Map(),
  };
  const paths = [...layout.files].filter((path) => MANIFEST.test(path) || CONFIG.test(path));
  const read = jsonReader(tree, await tree.read(paths), layout.problems);

  const byDepth = byKeys<string>((path) => path.split("/").length);
  for (const path of paths.filter((candidate) => MANIFEST.test(candidate)).sort(byDepth)) {
    const json = await read(path);
    const manifest = { path, root: folderOf(path), name: stringsOf(json.name)[0] || undefined, json };
    layout.manifests.set(manifest.root, manifest);
    if (manifest.name) append(layout.packages, manifest.name, manifest);
  }

  const pending = new Set(paths.filter((path) => CONFIG.test(path)));
  for (const path of pending) {
    const config = mergeConfig(path, await chainOf(layout, path, read, new Set()));
    layout.configs.set(path, config);
    for (const reference of config.references) if (layout.files.has(reference)) pending.add(reference);
  }
  for (const config of layout.configs.values()) append(layout.configsAt, folderOf(config.path), config);
  for (const [folder, configs] of layout.configsAt) {
    const main = mainConfig(layout, folder);
    const referenced = main?.references.flatMap((path) => layout.configs.get(path) ?? []) ?? [];
    layout.configsAt.set(folder, [...new Set([...(main ? [main] : []), ...configs, ...referenced])]);
  }
  return layout;
}

/** Equal for trees that have the same layout: the same source files, whatever is in them, and the same JSON. */
function layoutKey({ files }: SourceTree): string {
  let key = "";
  for (const [path, hash] of files) {
    if (path.endsWith(".json")) key += `${path}\0${hash}\0`;
    else if (isSourcePath(path)) key += `${path}\0`;
  }
  return hashOf(key);
}

type ReadJson = (path: string) => Promise<JsonObject>;

export function jsonReader(tree: SourceTree, texts: Map<string, string>, problems: Map<string, FileProblem>): ReadJson {
  const parsed = new Map<string, JsonObject>();
  return async (path) => {
    let json = parsed.get(path);
    if (json) return json;
    const text = texts.get(path) ?? (await tree.read([path])).get(path) ?? "";
    try {
      json = parseJsonObject(text);
    } catch {
      json = {};
      const message = "It is not a valid JSON object, so its settings are ignored. Correct it and index again.";
      problems.set(path, { code: "BAD_MANIFEST", message });
    }
    parsed.set(path, json);
    return json;
  };
}

async function chainOf(layout: Layout, path: string, read: ReadJson, seen: Set<string>): Promise<ConfigFile[]> {
  if (seen.has(path)) return [];
  seen.add(path);
  const json = await read(path);
  const chain: ConfigFile[] = [];
  for (const specifier of stringsOf(json.extends)) {
    const base = extendedFile(layout, path, specifier);
    if (base) chain.push(...(await chainOf(layout, base, read, seen)));
  }
  return [...chain, { path, json }];
}

/** Undefined for a config that is installed or generated, which is no fault of the repository. */
function extendedFile(layout: Layout, from: string, specifier: string): string | undefined {
  const bare = isRelative(specifier) ? undefined : splitSpecifier(specifier);
  const manifest = bare && layout.packages.get(bare.name)?.[0];
  let target = joinPath(folderOf(from), specifier);
  if (bare && manifest) {
    const exported = matchPattern(objectOf(manifest.json.exports), bare.subpath ? `./${bare.subpath}` : ".");
    target = joinPath(manifest.root, stringsOf(exported?.value)[0]?.replace("*", exported?.star ?? "") ?? bare.subpath);
  }
  return [target, `${target}.json`, joinPath(target, "tsconfig.json")].find(
    (path) => path.endsWith(".json") && layout.files.has(path),
  );
}

const mainConfig = (layout: Layout, folder: string): Config | undefined =>
  MAIN_CONFIGS.map((name) => layout.configs.get(joinPath(folder, name))).find(Boolean);

/** The nearest config that includes a file. A file that none includes still takes the nearest tsconfig.json. */
export function configOf(layout: Layout, path: string): Config | undefined {
  if (!layout.owners.has(path)) layout.owners.set(path, findConfig(layout, path));
  return layout.owners.get(path);
}

function findConfig(layout: Layout, path: string): Config | undefined {
  for (const folder of foldersAbove(path)) {
    const config = layout.configsAt.get(folder)?.find(({ includes }) => includes(path)) ?? mainConfig(layout, folder);
    if (config) return config;
  }
  return undefined;
}

export function manifestOf(layout: Layout, path: string): Manifest | undefined {
  for (const folder of foldersAbove(path)) {
    const manifest = layout.manifests.get(folder);
    if (manifest) return manifest;
  }
  return undefined;
}

const DEPENDENCY_FIELDS = ["devDependencies", "optionalDependencies", "peerDependencies", "dependencies"];

/** The version range of each package that a manifest asks for. */
export function dependenciesOf({ json }: Manifest): Map<string, string> {
  const entries = DEPENDENCY_FIELDS.flatMap((field) => Object.entries(objectOf(json[field])));
  return new Map(entries.map(([name, range]) => [name, typeof range === "string" ? range : ""]));
}

/** The folder of test data that a package lies in. Such a package often borrows the name of a real one. */
export const fixtureFolderOf = ({ root }: Manifest): string | undefined =>
  /^(?:.*\/)?(?:_*fixtures?_*|__mocks__|__tests__|testdata|node_modules)(?=\/)/.exec(root)?.[0];
