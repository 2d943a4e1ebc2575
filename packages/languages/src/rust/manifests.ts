import { posix } from "node:path";
import { folderOf } from "@codereach/model";
import type { Packages, SourceTree } from "../language.js";
import { dig, foldersAbove, listOf, readManifests, stringOf, tableOf } from "../linker/manifests.js";

export const isCargoManifest = (path: string): boolean => /(^|\/)Cargo\.toml$/.test(path);

export interface CargoDependency {
  package: string;
  range: string | null;
  /** Its folder, when it is given by path. */
  root?: string;
}

/** What a Cargo.toml says, with what it inherits from its workspace. Paths are from the repository's root. */
export interface CargoPackage {
  name: string | null;
  version: string | null;
  library: { name: string; path: string };
  /** The root files that it lists for binaries, tests, examples and benchmarks. */
  targets: string[];
  /** By the name that code writes. */
  dependencies: Map<string, CargoDependency>;
}

export const crateName = (name: string): string => name.replaceAll("-", "_");

export const pathFrom = (folder: string, path: string): string =>
  posix.join(folder, path.replaceAll("\\", "/")).replace(/^\.\/?$|\/$/, "");

const DEPENDENCY_TABLES = ["dependencies", "dev-dependencies", "build-dependencies", "dev_dependencies"];

/** Returns a function that reads one of a repository's manifests, and throws if it is no TOML. */
export function cargoReader(
  texts: ReadonlyMap<string, string>,
  parse: (text: string) => unknown,
): (path: string) => CargoPackage {
  const parsed = new Map<string, unknown>();
  function tomlAt(path: string): unknown {
    if (!parsed.has(path)) parsed.set(path, parse(texts.get(path) ?? ""));
    return parsed.get(path);
  }
  function isWorkspace(folder: string): boolean {
    try {
      return dig(tomlAt(pathFrom(folder, "Cargo.toml")), "workspace") !== undefined;
    } catch {
      // That manifest reports its own problem.
      return false;
    }
  }

  return (path) => {
    const [toml, folder] = [tomlAt(path), folderOf(path)];
    const top = foldersAbove(path).find(isWorkspace) ?? folder;
    const root = tomlAt(pathFrom(top, "Cargo.toml"));
    const dependencies = new Map<string, CargoDependency>();
    const sections = [toml, ...Object.values(tableOf(dig(toml, "target")))];
    for (const table of sections.flatMap((section) => DEPENDENCY_TABLES.map((key) => dig(section, key)))) {
      for (const [key, written] of Object.entries(tableOf(table))) {
        const isInherited = dig(written, "workspace") === true;
        const entry = isInherited ? dig(root, "workspace", "dependencies", key) : written;
        const name = stringOf(dig(entry, "package")) ?? key;
        const own = stringOf(dig(entry, "path"));
        const local = own ?? stringOf(dig(root, "patch", "crates-io", name, "path"));
        dependencies.set(crateName(key), {
          package: name,
          range: stringOf(entry) ?? stringOf(dig(entry, "version")),
          ...(local && { root: pathFrom(own && !isInherited ? folder : top, local) }),
        });
      }
    }
    const name = stringOf(dig(toml, "package", "name"));
    const version = dig(toml, "package", "version");
    const listed = ["bin", "test", "example", "bench"].flatMap((kind) => listOf(dig(toml, kind)));
    return {
      name,
      version: stringOf(dig(version, "workspace") ? dig(root, "workspace", "package", "version") : version),
      library: {
        name: crateName(stringOf(dig(toml, "lib", "name")) ?? name ?? ""),
        path: pathFrom(folder, stringOf(dig(toml, "lib", "path")) ?? "src/lib.rs"),
      },
      targets: listed.flatMap((target) => stringOf(dig(target, "path")) ?? []).map((it) => pathFrom(folder, it)),
      dependencies,
    };
  };
}

export async function readCargoPackages(tree: SourceTree): Promise<Packages> {
  const { parse } = await import("smol-toml");
  let read: ReturnType<typeof cargoReader> | undefined;
  return readManifests(tree, "cargo", isCargoManifest, (path, texts) => {
    read ??= cargoReader(texts, parse);
    const { name, version, library, dependencies } = read(path);
    const needs = [...dependencies.values()].map((it) => ({ name: it.package, range: it.range }));
    return name ? { provides: { name, version, entries: [library.path] }, needs } : { needs };
  });
}
