import { posix } from "node:path";
import {
  baseNameOf,
  byKeys,
  CodereachError,
  type FileRow,
  type Graph,
  listSome,
  pathBelow,
  unique,
} from "@codereach/model";
import { distance } from "fastest-levenshtein";
import { isShipped } from "../roles.js";
import { preferring } from "./prefer-matching.js";
import { onlyRepo, type Scope } from "./scope.js";

export const slashed = (path: string): string => path.replaceAll("\\", "/");

/** The paths from the root that a written path may mean: below the caller's folder first. The root is "". */
export function readingsOf(written: string, folder: string): string[] {
  const path = slashed(written);
  const relative = /^\.\.?(?:\/|$)/.test(path);
  const readings = path.startsWith("/") ? [path.slice(1)] : [posix.join(folder, path), ...(relative ? [] : [path])];
  const clean = readings.map((each) => posix.normalize(each).replace(/^\.$|^\.\/$|\/$/, ""));
  return unique(clean.filter((each) => each !== ".." && !each.startsWith("../")));
}

/** The files at the first reading that exists, one for each repository that has it. */
export async function filesAtPath(graph: Graph, written: string, folder: string): Promise<FileRow[]> {
  const readings = readingsOf(written, folder);
  const files = await graph.reader.filesAt(graph.repos.flatMap((repo) => readings.map((path) => ({ repo, path }))));
  const path = readings.find((reading) => files.some((file) => file.path === reading));
  return files.filter((file) => file.path === path).sort(byKeys((file) => file.repo));
}

/** A file or a folder of one repository. */
export interface Area {
  repo: string;
  /** Empty for the root. */
  path: string;
  /** In path order. */
  files: FileRow[];
}

/** Every folder above a path, outermost first, and the path itself. */
const pathsDownTo = (path: string): string[] => path.split("/").map((_, i, parts) => parts.slice(0, i + 1).join("/"));

export const isAtOrBelow = (area: string, path: string): boolean =>
  area === "" || path === area || path.startsWith(`${area}/`);

/** Whether a path is that of a module as an import writes it: `src/cart`, `flask.helpers`, `org.jsoup.select`. */
export function isModule(written: string, path: string): boolean {
  const module = `/${path}`.replace(/\.\w+$/, "");
  return module.endsWith(`/${written}`) || module.endsWith(`/${written.replaceAll(".", "/")}`);
}

/** By their ending, or else as a module. Tests often mirror the folders of what they test, and then yield. */
function pathsEndingIn(wanted: string, paths: string[], files: FileRow[]): string[] {
  const source = files.filter(({ language }) => language);
  const holding = (some: FileRow[]) => new Set(some.flatMap((file) => pathsDownTo(file.path)));
  const [code, shipped] = [holding(source), holding(source.filter(({ role }) => isShipped(role)))];
  const ends = paths.filter((path) => `/${path}`.endsWith(`/${wanted}`));
  const found = ends.length > 0 ? ends : paths.filter((path) => code.has(path) && isModule(wanted, path));
  return preferring(found, (path) => shipped.has(path));
}

const MAX_REPOSITORIES_PROBED = 20;

/** Without `repo`, the one repository that has this name, package or path. */
async function repoOfArea(scope: Scope, written?: string | null): Promise<string> {
  const { graph } = scope;
  if (!written || scope.repo !== null || graph.repos.length === 1) return onlyRepo(scope);
  let holders = graph.view.repositories
    .filter(({ repo, snapshot }) => repo === written || snapshot.provides.some(({ name }) => name === written))
    .map(({ repo }) => repo);
  if (holders.length === 0) holders = (await filesAtPath(graph, written, "")).map(({ repo }) => repo);
  const [path] = readingsOf(written, "");
  if (holders.length === 0 && path && graph.repos.length <= MAX_REPOSITORIES_PROBED) {
    const lists = await Promise.all(graph.repos.map((repo) => graph.reader.files(repo, path)));
    holders = lists.flatMap((files) => files[0]?.repo ?? []);
  }
  return holders.length === 1 && holders[0] ? holders[0] : onlyRepo(scope);
}

/**
 * Finds a file or a folder by its path, by the name of its package, or by an ending that only one has.
 * Without a path it is the whole repository. Fails with UNKNOWN_PATH, naming near misses.
 */
export async function findArea(scope: Scope, written?: string | null): Promise<Area> {
  const repo = await repoOfArea(scope, written);
  const areaOf = (path: string, files: FileRow[]): Area => ({
    repo,
    path,
    files: files.filter((file) => isAtOrBelow(path, file.path)).sort(byKeys((file) => file.path)),
  });
  const roots = scope.graph.pin(repo).snapshot.provides.flatMap(({ name, root }) => {
    const below = name === written ? "" : pathBelow(name, written ?? "");
    return below === null ? [] : readingsOf(`./${below}`, root);
  });
  for (const path of written
    ? [...readingsOf(written, scope.folder), ...roots, ...(written === repo ? [""] : [])]
    : [""]) {
    const files = await scope.graph.reader.files(repo, path || undefined);
    if (files.length > 0 || path === "") return areaOf(path, files);
  }

  const wanted = slashed(written ?? "").replace(/\/$/, "");
  const files = await scope.graph.reader.files(repo);
  const paths = unique(files.flatMap((file) => pathsDownTo(file.path))).sort();
  const longestFirst = byKeys<string>((path) => -path.length);
  const matches = /^(?:[a-z]:)?\//i.test(wanted)
    ? paths
        .filter((path) => wanted.endsWith(`/${path}`))
        .sort(longestFirst)
        .slice(0, 1)
    : pathsEndingIn(wanted, paths, files);
  if (matches.length === 1 && matches[0]) return areaOf(matches[0], files);
  if (matches.length > 1) {
    throw new CodereachError("UNKNOWN_PATH", `"${written}" could be ${listSome(matches, 8)}. Give more of the path.`);
  }
  if (scope.graph.pin(repo).snapshot.needs.some(({ name }) => name === written)) {
    const next = `Ask for its uses with \`codereach package-uses ${written}\`.`;
    throw new CodereachError(
      "UNKNOWN_PATH",
      `"${written}" is a package that ${repo} requires, and no part of it. ${next}`,
    );
  }
  const near = nearPaths(wanted, paths);
  const advice = near.length > 0 ? `Did you mean ${near.join(", ")}?` : "`codereach tree` shows what is indexed.";
  throw new CodereachError("UNKNOWN_PATH", `${repo} has no indexed file or folder "${written}". ${advice}`);
}

export function nearPaths(wanted: string, paths: readonly string[]): string[] {
  const name = baseNameOf(wanted).toLowerCase().slice(0, 200);
  const gap = (path: string): number => distance(name, baseNameOf(path).toLowerCase());
  const near = paths.filter((path) => gap(path) <= Math.min(3, name.length / 3));
  return near.sort(byKeys(gap, (path) => distance(wanted.slice(-200), path))).slice(0, 3);
}
