import { joinPath } from "../paths.js";
import { dependenciesOf, type Layout, type Manifest } from "../project/layout.js";
import { type AliasRule, namedRule } from "./rules.js";
import type { ToolConfig } from "./tool-configs.js";

/** The aliases that a package's tools set up by themselves, in a generated tsconfig or in no file at all. */
export function conventionalRules(layout: Layout, manifest: Manifest, folders: ToolConfig["folders"]): AliasRule[] {
  const needs = dependenciesOf(manifest);
  const inRoot = (folder: string): string => joinPath(manifest.root, folder);
  const toFolder = (folder: string, ...names: string[]): AliasRule[] =>
    names.map((name) => namedRule(name, [`./${folder}`], (target) => [{ path: joinPath(target) }]));
  const toPackage = (owner: string, ...names: string[]): AliasRule[] =>
    names.map((name) => namedRule(name, [`${owner}/${name.slice(1)}`], (specifier) => [{ specifier }]));

  const rules: AliasRule[] = [];
  if (needs.has("@sveltejs/kit")) {
    rules.push(...toFolder(folders.lib ?? inRoot("src/lib"), "$lib"));
    rules.push(...toPackage("@sveltejs/kit", "$app", "$env", "$service-worker"));
  }
  if (needs.has("nuxt")) {
    // Version 4 keeps the application in app/. Before it, that folder held only the router's options.
    const app = `${inRoot("app")}/`;
    const hasApp = [...layout.files].some((path) => path.startsWith(app) && !path.includes("router.options."));
    rules.push(...toFolder(folders.srcDir ?? inRoot(hasApp ? "app" : ""), "~", "@"));
    rules.push(...toFolder(manifest.root, "~~", "@@"), ...toPackage("nuxt", "#app"));
    rules.push(...toFolder(inRoot("shared"), "#shared"), ...toFolder(inRoot("server"), "#server"));
  }
  if (needs.has("@vue/cli-service")) rules.push(...toFolder(inRoot("src"), "@"));
  if (needs.has("@docusaurus/core")) rules.push(...toFolder(manifest.root, "@site"));
  return rules;
}
