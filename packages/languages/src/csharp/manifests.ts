import type { Packages, SourceTree } from "../language.js";
import { readManifests } from "../linker/manifests.js";
import { isProjectFile, projectReader } from "./project-files.js";
import { isSolutionFile } from "./solution-files.js";

export function readCSharpPackages(tree: SourceTree, isManifest: (path: string) => boolean): Promise<Packages> {
  let read: ReturnType<typeof projectReader> | undefined;
  return readManifests(tree, "nuget", isManifest, (path, texts) => {
    if (isSolutionFile(path)) return { needs: [] };
    read ??= projectReader(texts);
    const { name, version, isPackable, packages } = read(path);
    // What the other files ask for counts for each project that imports them.
    if (!isProjectFile(path)) return { needs: [] };
    return { provides: isPackable ? { name, version } : undefined, needs: packages };
  });
}
