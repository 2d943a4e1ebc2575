import { folderOf, type ProvidedPackage } from "@codereach/model";
import type { Files } from "./framework.js";

const IMAGE_RECIPE = /(?:^|\/)(?:Dockerfile|Containerfile)(?:\.[^/]+)?$/;

/** Names the service of a path after the nearest folder with a manifest or an image's recipe, or else after the repository. */
export function serviceFinder(
  { repo, paths, needs }: Files,
  provides: readonly ProvidedPackage[],
): (path: string) => string {
  const markers = [
    ...needs.map(({ manifest }) => manifest),
    ...[...paths.keys()].filter((it) => IMAGE_RECIPE.test(it)),
  ];
  const roots = new Set([...provides.map(({ root }) => root), ...markers.map(folderOf)]);
  return (path) => {
    let folder = folderOf(path);
    while (folder && !roots.has(folder)) folder = folderOf(folder);
    return (folder.replace(/(?:^|\/)src$/, "") || repo).split("/").at(-1) ?? repo;
  };
}
