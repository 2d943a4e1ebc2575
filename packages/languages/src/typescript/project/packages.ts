import { compareText, type NeededPackage, type ProvidedPackage, unique } from "@codereach/model";
import type { Packages, SourceTree } from "../../language.js";
import { isImportMap, isToolConfig } from "../aliases/config-files.js";
import { isSourcePath, splitSpecifier } from "../paths.js";
import { objectOf, stringsOf } from "./json.js";
import { dependenciesOf, fixtureFolderOf, jsonReader, type Layout, layoutOf, type Manifest } from "./layout.js";
import { conditionalTargets, mainFields, sourceInPackage, sourcesMatching, targetIn } from "./source-paths.js";

const known = new WeakMap<Layout, Packages>();

export async function readPackages(tree: SourceTree): Promise<Packages> {
  const layout = await layoutOf(tree);
  const packages = known.get(layout) ?? {
    provides: providedPackages(layout, (manifest) => entriesOf(layout, manifest)),
    needs: realManifests(layout).flatMap(needsOf),
    problems: layout.problems,
  };
  known.set(layout, packages);
  // Aliases are read with the compiler, which reports only on scripts.
  const configs = [...tree.files.keys()].filter(
    (path) => isImportMap(path) || (isToolConfig(path) && !isSourcePath(path)),
  );
  const problems = new Map(packages.problems);
  await Promise.all(configs.map(jsonReader(tree, await tree.read(configs), problems)));
  return { ...packages, problems };
}

const realManifests = (layout: Layout): Manifest[] =>
  [...layout.manifests.values()].filter((manifest) => fixtureFolderOf(manifest) === undefined);

export function providedPackages(layout: Layout, entries: (manifest: Manifest) => string[]): ProvidedPackage[] {
  return realManifests(layout).flatMap((manifest) => {
    const { name, root, json } = manifest;
    const version = stringsOf(json.version)[0] ?? null;
    return name ? [{ ecosystem: "npm", name, version, root, entries: entries(manifest) }] : [];
  });
}

function needsOf(manifest: Manifest): NeededPackage[] {
  return [...dependenciesOf(manifest)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, written]) => {
      const [, name = key, range = written] = /^npm:(@?[^@]+)@?(.*)$/.exec(written) ?? [];
      return { ecosystem: "npm", name, range: range || null, manifest: manifest.path };
    });
}

/** The package that a manifest installs under a name, which differs for `"name": "npm:other@1"`. */
export function installedAs(manifest: Manifest | undefined, name: string): string {
  const range = manifest && dependenciesOf(manifest).get(name);
  return (range?.startsWith("npm:") && splitSpecifier(range.slice(4))?.name) || name;
}

function entriesOf(layout: Layout, manifest: Manifest): string[] {
  const { exports, bin, browser, scripts } = manifest.json;
  const inScripts = stringsOf(Object.values(objectOf(scripts)))
    .flatMap((script) => script.split(/[\s"'=;&|()]+/))
    .filter((word) => isSourcePath(word) && !word.includes("*"));
  const targets = [
    ...mainFields(manifest),
    ...conditionalTargets(exports),
    ...conditionalTargets(bin),
    ...stringsOf(browser),
    ...inScripts,
  ];
  const files = unique(targets).flatMap((target) =>
    target.includes("*") ? sourcesMatching(layout, manifest, target) : (targetIn(layout, manifest, target) ?? []),
  );
  return unique([...files, ...stringsOf(sourceInPackage(layout, manifest, ""))]).sort(compareText);
}
