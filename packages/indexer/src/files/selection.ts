import { allFileRules, eitherText, FAMILIES, fromProfiles } from "@codereach/languages";
import { folderOf, groupBy } from "@codereach/model";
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

/** As in .gitignore, a glob without a slash matches at any depth, and one that matches a folder takes all of it. */
export async function matcherOf(globs: readonly string[]): Promise<(path: string) => boolean> {
  const trimmed = globs.map((glob) => glob.trim().replace(/\/+$/, "")).filter(Boolean);
  if (trimmed.length === 0) return () => false;
  const { compileGlob } = await import("@codereach/model/globs");
  const rooted = trimmed.map((glob) => (glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`));
  // "vendor/**" takes the folder itself too, so that it is never entered.
  const tests = rooted.map((glob) => compileGlob(glob.replace(/\/\*\*$/, ""), { below: true, extended: true }));
  return (path) => trimmed.includes(path) || tests.some((test) => test(path));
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
): Promise<{ kept: T[]; left: Entry[] }> {
  const [included, excluded] = await Promise.all([matcherOf(limits.include), matcherOf(limits.exclude)]);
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
    } else if (excluded(path) || !wanted(path)) unwanted.push(path);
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
