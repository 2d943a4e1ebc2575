import { profileOf } from "@codereach/languages";
import { baseNameOf, type FileRef, perObject, searchTerms, unique, wordParts } from "@codereach/model";
import type { Query } from "./query.js";

/** A path without its extension. A file that stands for its folder, as an index does, has the folder's. */
function modulePath(path: string): string {
  const name = baseNameOf(path);
  const standsForFolder = name !== path && profileOf(path)?.modules?.folderFile?.test(name);
  return standsForFolder ? path.slice(0, -name.length - 1) : path.replace(/(?<=[^/])\.[^/.]*$/, "");
}

/** The name by which a file is known, its words and their terms, and the terms of its whole path. */
export const namesOfFile = perObject(({ path }: FileRef) => {
  const module = baseNameOf(modulePath(path));
  const words = wordParts(module);
  return { module, words, terms: unique(words.flatMap(searchTerms)), inPath: unique(searchTerms(modulePath(path))) };
});

/** The task writes the file's name after that of its folder, as a path or as a dotted name. */
export function namesFile({ paths }: Query, path: string): boolean {
  if (paths.length === 0) return false;
  const end = `/${modulePath(path).toLowerCase().split("/").slice(-2).join("/")}/`;
  return paths.some((written) => `/${written}/`.includes(end));
}
