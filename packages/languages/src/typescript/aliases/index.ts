import { append, type FileProblem, folderOf, PROJECT_FILE, readProjectSettings } from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { SourceTree } from "../../language.js";
import { joinPath } from "../paths.js";
import { type Layout, manifestOf } from "../project/layout.js";
import { isImportMap, isToolConfig } from "./config-files.js";
import { conventionalRules } from "./conventions.js";
import { readImportMaps } from "./import-maps.js";
import { type AliasRule, namedRule, sourceRootRule } from "./rules.js";
import { readToolConfig, type ToolConfig } from "./tool-configs.js";

/** The names that a repository gives to its modules outside its tsconfig files. */
export interface Aliases {
  /** Those of the repository's own settings, which hold everywhere and come first. */
  own: AliasRule[];
  /** By the folder in which they hold. */
  byFolder: Map<string, AliasRule[]>;
  /** By path, the scripts whose aliases were not all read. */
  problems: Map<string, FileProblem>;
}

const known = new WeakMap<Layout, LRUCache<string, Aliases>>();

/** Gives the same object for trees with the same layout and the same configuration files. */
export async function aliasesOf(tree: SourceTree, layout: Layout): Promise<Aliases> {
  const configs = [...tree.files].filter(([path]) => path === PROJECT_FILE || isToolConfig(path) || isImportMap(path));
  const versions = known.get(layout) ?? new LRUCache({ max: 4 });
  known.set(layout, versions);
  const key = configs.join();
  const aliases =
    versions.get(key) ??
    (await readAliases(
      tree,
      layout,
      configs.map(([path]) => path),
    ));
  versions.set(key, aliases);
  return aliases;
}

async function readAliases(tree: SourceTree, layout: Layout, paths: string[]): Promise<Aliases> {
  const texts = await tree.read(paths);
  const settings = await readProjectSettings(texts.get(PROJECT_FILE));
  const own = settings.aliases.map(({ name, targets }) => namedRule(name, targets, (it) => [{ path: joinPath(it) }]));
  const aliases: Aliases = {
    own: [...own, ...settings.sourceRoots.map(sourceRootRule)],
    byFolder: new Map(),
    problems: new Map(),
  };
  const add = (folder: string, rules: readonly AliasRule[]): void => {
    for (const rule of rules) append(aliases.byFolder, folder, rule);
  };

  const folders = new Map<string, ToolConfig["folders"]>();
  for (const path of paths.filter(isToolConfig)) {
    const folder = folderOf(path);
    const home = manifestOf(layout, path)?.root ?? folder;
    const config = readToolConfig(layout, path, texts.get(path) ?? "");
    // A script in build/ or config/ serves its whole package.
    for (const served of new Set([folder, home])) add(served, config.rules);
    if (config.folders.srcDir ?? config.folders.lib) folders.set(folder, config.folders);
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
