import { baseNameOf } from "@codereach/model";
import type { Packages, SourceTree } from "../language.js";
import { type Manifest, readManifests } from "../linker/manifests.js";

export const isGoManifest = (path: string): boolean => /(^|\/)go\.(mod|work)$/.test(path);

/** The arguments of each directive with a verb, whether it stands alone or in a block. */
export function directives(text: string, verb: string): string[][] {
  const found: string[][] = [];
  let block: string | undefined;
  for (const line of text.split(/[\r\n]+/)) {
    const words = (line.match(/\/\/.*|"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [])
      .filter((word) => !word.startsWith("//"))
      .map((word) => word.replace(/^["`]|["`]$/g, ""));
    if (words.at(-1) === ")") block = undefined;
    else if (words[1] === "(") block = words[0];
    else if (words.length > 0 && (block ?? words[0]) === verb) found.push(block ? words : words.slice(1));
  }
  return found;
}

function parseManifest(path: string, texts: ReadonlyMap<string, string>): Manifest {
  // A workspace only lists modules, and each of them has its own go.mod.
  if (baseNameOf(path) === "go.work") return { needs: [] };
  const text = texts.get(path) ?? "";
  const name = directives(text, "module")[0]?.[0];
  if (!name) throw new Error("go.mod has no module line");
  const needs = directives(text, "require").flatMap(([module, range]) =>
    module ? [{ name: module, range: range ?? null }] : [],
  );
  return { provides: { name, version: null }, needs };
}

export const readGoPackages = (tree: SourceTree): Promise<Packages> =>
  readManifests(tree, "go", isGoManifest, parseManifest);
