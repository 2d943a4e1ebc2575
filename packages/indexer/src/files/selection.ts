import { allFileRules, eitherText, FAMILIES, fromProfiles } from "@codereach/languages";
import { folderOf, groupBy, PROJECT_FILE } from "@codereach/model";
import { CREDENTIALS, hasSecretName } from "./credentials.js";
import { checkFileCount, type Entry, type FileLimits, skipped } from "./tree.js";

/** Folders that only a package manager fills. */
export const installedFolders = fromProfiles(() => allFileRules().flatMap(({ installed }) => installed?.folders ?? []));

const installedPath = fromProfiles(() => {
  const names = [...installedFolders(), ...allFileRules().flatMap(({ installed }) => installed?.files ?? [])];
  return new RegExp(`^(?:.*?/)??${eitherText(names)}(?=/|$)`, "s");
});

/** A folder with more excluded files than this, and no others, is reported as one. */
const MAX_LISTED = 100;

export const excludedEntry = (path: string): Entry =>
  skipped(path, "EXCLUDED", "The include and exclude settings leave it out.");

function* foldersAbove(path: string): Generator<string> {
  for (let at = path.indexOf("/"); at >= 0; at = path.indexOf("/", at + 1)) yield path.slice(0, at);
}

type Matcher = (path: string) => boolean;

/** For an operator's patterns. */
export const matcherOf = async (globs: readonly string[]): Promise<Matcher> =>
  globs.length > 0 ? (await import("@codereach/model/globs")).pathMatcher(globs, { extended: true }) : () => false;

/** For a repository's own patterns, which must run in linear time, and never match the file that holds them. */
export async function ownMatcherOf(globs: readonly string[]): Promise<Matcher> {
  const matches = globs.length > 0 ? (await import("@codereach/model/globs")).pathMatcher(globs) : () => false;
  return (path) => path !== PROJECT_FILE && matches(path);
}

export interface Candidate {
  path: string;
  tracked: boolean;
}

/** Decides, from paths alone, which files are read. The others are reported, except untracked dependencies. */
export async function select<T extends Candidate>(
  where: string,
  candidates: readonly T[],
  limits: FileLimits,
  ownExclude: readonly string[],
): Promise<{ kept: T[]; left: Entry[] }> {
  const [included, excluded] = await Promise.all([matcherOf(limits.include), matcherOf(limits.exclude)]);
  const isOwnExclusion = await ownMatcherOf(ownExclude);
  // Without their manifests, the included sources could not be linked.
  const wanted = (path: string): boolean =>
    limits.include.length === 0 || included(path) || FAMILIES.some((family) => family.isConfig(path));
  const markers = allFileRules().flatMap(({ installed }) => installed?.marker ?? []);
  const marked = new Set(markers.flatMap((marker) => candidates.flatMap(({ path }) => marker.exec(path)?.[1] ?? [])));
  const installedAt = (path: string): string | undefined =>
    (marked.size > 0 && [...foldersAbove(path)].find((folder) => marked.has(folder))) ||
    installedPath().exec(path)?.[0];

  const kept: T[] = [];
  const left: Entry[] = [];
  const unwanted: string[] = [];
  const installed = new Set<string>();
  for (const candidate of candidates) {
    const { path } = candidate;
    const folder = installedAt(path);
    if (folder !== undefined) {
      if (candidate.tracked) installed.add(folder);
    } else if (excluded(path) || isOwnExclusion(path) || !wanted(path)) unwanted.push(path);
    else if (!limits.indexCredentials && hasSecretName(path))
      left.push(skipped(path, CREDENTIALS.code, CREDENTIALS.message));
    else kept.push(candidate);
  }
  checkFileCount(where, kept.length, limits);
  for (const folder of installed) left.push(skipped(folder, "EXCLUDED", "Installed dependencies are never read."));
  return { kept, left: left.concat(collapsed(unwanted, [...kept, ...left]).map(excludedEntry)) };
}

function collapsed(paths: string[], others: readonly { path: string }[]): string[] {
  if (paths.length <= MAX_LISTED) return paths;
  const inUse = new Set(
    [...new Set(others.map(({ path }) => folderOf(path)))].flatMap((at) => [...foldersAbove(`${at}/`)]),
  );
  const groups = groupBy(paths, (path) => [...foldersAbove(path)].find((folder) => !inUse.has(folder)) ?? path);
  return [...groups].flatMap(([folder, below]) => (below.length > MAX_LISTED ? [folder] : below));
}
