import { posix } from "node:path";
import { baseNameOf, byKeys, CodereachError, type FileRef, type FileRow, type Graph, listSome } from "@codereach/model";
import { distance } from "fastest-levenshtein";
import { fileLabel } from "./rendering.js";

const MAX_PATH = 4096;
/** Suggestions list whole repositories, so they are sought only in a view this small. */
const MOST_REPOSITORIES_LISTED = 8;

export const compareFiles = byKeys<FileRef>(
  (file) => file.repo,
  (file) => file.path,
);

export const leavesRepository = (path: string): boolean =>
  /^(?:[/\\]|[A-Za-z]:[/\\])/.test(path) || /^\.\.(?:\/|$)/.test(posix.normalize(path.replaceAll("\\", "/")));

/** A path as the index has it; empty for the root. */
export function repositoryPath(path: string): string {
  if (path.length > MAX_PATH || path.includes("\0")) {
    throw new CodereachError("BAD_INPUT", `A path holds at most ${MAX_PATH} characters, and no NUL. Check the path.`);
  }
  if (leavesRepository(path)) {
    throw new CodereachError(
      "BAD_INPUT",
      `${JSON.stringify(path)} lies outside the repository. Give a path relative to the repository's root.`,
    );
  }
  return posix.normalize(path).replace(/^\.(?:\/|$)|\/$/g, "");
}

/** The files at this path, in any repository of the view. Backslashes are separators unless a name holds them. */
export async function filesAtPath(graph: Graph, path: string): Promise<FileRow[]> {
  for (const spelling of new Set([path, posix.normalize(path.replaceAll("\\", "/"))])) {
    const files = await graph.reader.filesAt(graph.repos.map((repo) => ({ repo, path: spelling })));
    if (files.length > 0) return files.sort(compareFiles);
  }
  return [];
}

/** Every file of a small view; none of a large one. */
export async function listedFiles(graph: Graph): Promise<FileRow[]> {
  if (graph.repos.length > MOST_REPOSITORIES_LISTED) return [];
  return (await Promise.all(graph.repos.map((repo) => graph.reader.files(repo)))).flat().sort(compareFiles);
}

export function similarFiles(files: readonly FileRow[], path: string): FileRow[] {
  const name = baseNameOf(path).toLowerCase();
  return files
    .filter((file) => distance(baseNameOf(file.path).toLowerCase(), name) <= Math.min(2, name.length >> 2))
    .map((file) => ({ file, distance: file.path.endsWith(`/${path}`) ? 0 : distance(file.path, path) }))
    .sort(byKeys((near) => near.distance))
    .map((near) => near.file);
}

/** The one file that a user's path names. */
export async function findFile(graph: Graph, given: string): Promise<FileRow> {
  const path = repositoryPath(given);
  const [file, ...others] = await filesAtPath(graph, path);
  if (file && others.length === 0) return file;
  if (file) {
    const repos = listSome([file, ...others].map(({ repo }) => repo));
    throw new CodereachError("BAD_INPUT", `Several repositories have ${path}: ${repos}. Name the repository.`);
  }
  const files = await listedFiles(graph);
  if (path === "" || files.some((other) => other.path.startsWith(`${path}/`))) {
    throw new CodereachError(
      "BAD_INPUT",
      `${path || "."} is a folder. List its files with glob, or read it with pack.`,
    );
  }
  const similar = similarFiles(files, path).map(graph.repos.length > 1 ? fileLabel : (other) => other.path);
  const next = similar.length > 0 ? `Did you mean ${listSome(similar)}?` : "Find it with glob.";
  throw new CodereachError("UNKNOWN_PATH", `No file ${path} is indexed in ${listSome(graph.repos)}. ${next}`);
}
