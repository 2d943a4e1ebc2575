import { append, type FileProblem, folderOf, PROJECT_FILE, readProjectSettings, unique } from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { SourceTree } from "../../language.js";
import { joinPath } from "../paths.js";
import { type Layout, manifestOf } from "../project/layout.js";
import { isImportMap, isToolConfig } from "./config-files.js";
import { conventionalRules } from "./conventions.js";
import { readImportMaps } from "./import-maps.js";
import { type AliasRule, namedRule, sourceRootRule } from "./rules.js";
import { scriptsImportedBy } from "./script-bindings.js";
import { readToolConfig, type ToolConfig } from "./tool-configs.js";

/** The names that a repository gives to its modules outside its tsconfig files. */
export interface Aliases {
  /** Those of the repository's own settings, which hold everywhere and come first. */
  own: AliasRule[];
  /** By the folder in which they hold. */
  byFolder: Map<string, AliasRule[]>;
  /** By the folder of the configuration that names them. */
  folders: Map<string, ToolConfig["folders"]>;
  /** By path, the scripts whose aliases were not all read. */
  problems: Map<string, FileProblem>;
}

interface Known {
  /** By the configuration files, the scripts that they import. */
  helpers: LRUCache<string, string[]>;
  aliases: LRUCache<string, Aliases>;
}

const known = new WeakMap<Layout, Known>();

/** Gives the same object for trees with the same layout, configuration files and scripts that those import. */
export async function aliasesOf(tree: SourceTree, layout: Layout): Promise<Aliases> {
  const configs = [...tree.files.keys()].filter(
    (path) => path === PROJECT_FILE || isToolConfig(path) || isImportMap(path),
  );
  const versions = known.get(layout) ?? { helpers: new LRUCache({ max: 4 }), aliases: new LRUCache({ max: 4 }) };
  known.set(layout, versions);
  const keyOf = (paths: readonly string[]): string => paths.map((path) => `${path} ${tree.files.get(path)}`).join();
  const helpers =
    versions.helpers.get(keyOf(configs)) ??
    [...(await tree.read(configs))].flatMap(([path, text]) => scriptsImportedBy(layout, path, text)).sort();
  versions.helpers.set(keyOf(configs), helpers);
  const paths = unique([...configs, ...helpers]);
  const aliases = versions.aliases.get(keyOf(paths)) ?? (await readAliases(tree, layout, paths));
  versions.aliases.set(keyOf(paths), aliases);
  return aliases;
}

/** A script that a configuration imports may be the shared part of it. */
const SHARED_CONFIG = /\bresolve:\s*\{/;

async function readAliases(tree: SourceTree, layout: Layout, paths: string[]): Promise<Aliases> {
  const texts = await tree.read(paths);
  const settings = await readProjectSettings(texts.get(PROJECT_FILE));
  const own = settings.aliases.map(({ name, targets }) => namedRule(name, targets, (it) => [{ path: joinPath(it) }]));
  const aliases: Aliases = {
    own: [...own, ...settings.sourceRoots.map(sourceRootRule)],
    byFolder: new Map(),
    folders: new Map(),
    problems: new Map(),
  };
  const add = (folder: string, rules: readonly AliasRule[]): void => {
    for (const rule of rules) append(aliases.byFolder, folder, rule);
  };

  const { folders } = aliases;
  for (const path of paths.filter((it) => isToolConfig(it) || SHARED_CONFIG.test(texts.get(it) ?? ""))) {
    const folder = folderOf(path);
    const home = manifestOf(layout, path)?.root ?? folder;
    const config = readToolConfig(layout, path, texts.get(path) ?? "", texts);
    // A script in build/ or config/ serves its whole package.
    for (const served of new Set([folder, home])) add(served, config.rules);
    if (Object.values(config.folders).some((it) => it?.length)) folders.set(folder, config.folders);
    if (config.problem) aliases.problems.set(path, config.problem);
  }
  for (const manifest of layout.manifests.values()) {
    const { jest, babel, alias, _moduleAliases } = manifest.json;
    const inline = JSON.stringify({ jest, babel, alias, _moduleAliases });
    if (inline !== "{}") add(manifest.root, readToolConfig(layout, manifest.path, inline).rules);
    add(manifest.root, conventionalRules(layout, manifest, folders.get(manifest.root) ?? {}));
  }
  for (const [folder, rules] of await readImportMaps(tree, paths.filter(isImportMap))) add(folder, rules);
  return aliases;
}
