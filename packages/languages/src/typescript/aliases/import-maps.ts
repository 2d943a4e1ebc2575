import { folderOf } from "@codereach/model";
import type { SourceTree } from "../../language.js";
import { isRelative, joinPath } from "../paths.js";
import { objectOf, stringsOf } from "../project/json.js";
import { jsonReader } from "../project/layout.js";
import { type AliasRule, type Locate, namedRule } from "./rules.js";

const locateIn =
  (folder: string): Locate =>
  (target) => [
    isRelative(target) ? { path: joinPath(folder, target) } : { specifier: target.replace(/^(\w+:)\/(?!\/)/, "$1") },
  ];

/** The longest name that matches wins. */
function rulesOf(imports: unknown, folder: string): AliasRule[] {
  const rules = Object.entries(objectOf(imports))
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, target]) => namedRule(name, stringsOf(target), locateIn(folder)));
  const targetsOf: AliasRule["targetsOf"] = (specifier) =>
    rules.map((rule) => rule.targetsOf(specifier)).find((targets) => targets.length > 0) ?? [];
  return rules.length > 0 ? [{ targetsOf, catchesAll: false }] : [];
}

/** The rules of Deno's import maps, and of the members of its workspaces, each with the folder in which they hold. */
export async function readImportMaps(
  tree: SourceTree,
  paths: readonly string[],
): Promise<[folder: string, rules: AliasRule[]][]> {
  const read = jsonReader(tree, await tree.read(paths), new Map());
  const configs = await Promise.all(paths.map(async (path) => ({ folder: folderOf(path), json: await read(path) })));
  const workspaces = configs.filter(({ json }) => json.workspace).map(({ folder }) => folder);
  const found: [string, AliasRule[]][] = [];
  for (const { folder, json } of configs) {
    const mapPath = stringsOf(json.importMap).map((written) => joinPath(folder, written))[0];
    const isApart = mapPath?.endsWith(".json");
    const [map, base] = mapPath && isApart ? [await read(mapPath), folderOf(mapPath)] : [json, folder];
    for (const [scope, imports] of Object.entries(objectOf(map.scopes)))
      found.push([joinPath(base, scope), rulesOf(imports, base)]);
    found.push([folder, rulesOf(map.imports, base)]);

    const exports = typeof json.exports === "string" ? { ".": json.exports } : objectOf(json.exports);
    const own = stringsOf(json.name).flatMap((name) =>
      Object.entries(exports).map(([subpath, target]) =>
        namedRule(`${name}${subpath.slice(1)}$`, stringsOf(target), locateIn(folder)),
      ),
    );
    const workspace = workspaces.findLast((root) => root === "" || folder.startsWith(`${root}/`));
    found.push([workspace ?? folder, own]);
  }
  return found;
}
