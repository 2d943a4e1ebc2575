import { type Ecosystem, folderOf, messageOf } from "@codereach/model";
import type { Packages, SourceTree } from "../language.js";

/** What one manifest says. */
export interface Manifest {
  provides?: { name: string; version: string | null; entries?: string[] };
  needs: { name: string; range: string | null }[];
}

/** No registry takes a longer name or version. */
export const MAX_PACKAGE_TEXT = 1000;
const isPlausible = (...texts: (string | null)[]): boolean =>
  texts.every((text) => (text?.length ?? 0) <= MAX_PACKAGE_TEXT);

/** The TOML parser gives the line as a property; the XML parser ends its message with `:line:column`. */
function causeOf(error: unknown): string {
  const [first = ""] = messageOf(error).split("\n");
  const [position = "", line = dig(error, "line")] = /:(\d+):(?:\d+|undefined)$/.exec(first) ?? [];
  const cause = first.slice(0, first.length - position.length).replace(/\.$/, "");
  return line ? `${cause} at line ${line}` : cause;
}

/** Reads every manifest of a tree. One that `parse` throws on becomes a problem of that file alone. */
export async function readManifests(
  tree: SourceTree,
  ecosystem: Ecosystem,
  isManifest: (path: string) => boolean,
  parse: (path: string, texts: ReadonlyMap<string, string>) => Manifest,
): Promise<Packages> {
  const paths = [...tree.files.keys()].filter(isManifest);
  const texts = await tree.read(paths);
  const packages: Packages = { provides: [], needs: [], problems: new Map() };
  for (const path of paths) {
    try {
      const { provides, needs } = parse(path, texts);
      const root = folderOf(path);
      if (
        provides &&
        isPlausible(provides.name, provides.version) &&
        !packages.provides.some((known) => known.root === root)
      ) {
        packages.provides.push({ ecosystem, root, entries: [], ...provides });
      }
      const plausible = needs.filter(({ name, range }) => isPlausible(name, range));
      const distinct = new Map(plausible.toReversed().map((need) => [need.name, need]));
      for (const need of [...distinct.values()].reverse()) packages.needs.push({ ecosystem, manifest: path, ...need });
    } catch (error) {
      packages.problems.set(path, {
        code: "BAD_MANIFEST",
        message: `${causeOf(error)}. Its packages are unknown until it is corrected.`,
      });
    }
  }
  return packages;
}

/** A file's folder and those above it, the nearest first and the root last. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder; folders.push(folder)) folder = folderOf(folder);
  return folders;
}

// A parsed manifest may hold anything anywhere; these read it without assuming a shape.
export const tableOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
export const dig = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => tableOf(inner)[key], value);
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value ? [value] : []);
export const stringOf = (value: unknown): string | null => (typeof value === "string" && value.trim()) || null;
