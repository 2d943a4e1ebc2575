import { type Ecosystem, formatId, formatKey, parseId, parseKey, type SymbolId } from "./ids.js";
import type { ProvidedPackage } from "./repositories.js";

/** The path below a folder, or null when it lies elsewhere. The root folder is the empty string. */
export function pathBelow(folder: string, path: string): string | null {
  if (folder === "") return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : null;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** The innermost package that holds a path. */
export function packageAt(
  packages: readonly ProvidedPackage[],
  path: string,
  ecosystem?: Ecosystem,
): ProvidedPackage | undefined {
  let best: ProvidedPackage | undefined;
  for (const provided of packages) {
    if (ecosystem && provided.ecosystem !== ecosystem) continue;
    if (pathBelow(provided.root, path) !== null && (!best || provided.root.length > best.root.length)) best = provided;
  }
  return best;
}

/** The key by which other repositories point at a symbol of this package. */
export function keyOfSymbol(id: SymbolId, provided: ProvidedPackage): string | null {
  const parsed = parseId(id);
  const path = parsed && pathBelow(provided.root, parsed.path);
  if (!parsed || !path) return null;
  return formatKey({ ecosystem: provided.ecosystem, package: provided.name, path, segments: parsed.segments });
}

/** The id that a key has in the repository that provides its package. */
export function symbolOfKey(key: string, repo: string, provided: ProvidedPackage): SymbolId | null {
  const parsed = parseKey(key);
  if (!parsed?.path || parsed.ecosystem !== provided.ecosystem || parsed.package !== provided.name) return null;
  const path = provided.root ? `${provided.root}/${parsed.path}` : parsed.path;
  return formatId({ repo, path, segments: parsed.segments });
}

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
