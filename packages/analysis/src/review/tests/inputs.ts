import { allFileRules } from "@codereach/languages";
import { fileId, folderOf, groupBy, pathBelow, pathIn } from "@codereach/model";
import type { Comparison } from "../changes/comparison.js";
import type { UnanalysedFile } from "../result.js";
import type { Rows } from "../rows.js";
import { ownersOfSnapshot, readersOf } from "./data-files.js";
import { changedDependencies, usersOfPackage } from "./dependencies.js";
import { foldersAbove } from "./runners.js";
import type { Seed } from "./selection.js";
import { stepsFrom } from "./steps.js";

/** A changed file whose reach could not be worked out, with the folder whose tests run for it. */
export interface UntracedFile {
  repo: string;
  path: string;
  folder: string;
}

/** What version control, editors, CI and documentation read. No test depends on it unless it names it. */
const OUTSIDE_THE_BUILD = /^(?:\.[^/]+|docs?)\/|(?:^|\/)\.(?:git\w+|\w*ignore|editorconfig|mailmap|pre-commit[^/]*)$/;
const AMONG_TESTS = /(?:^|\/)[^/]*(?:test|fixture|spec|snapshot)[^/]*\//i;

/** Past this many files, searching the source for each would cost more than running their packages' tests. */
const MAX_TRACED_FILES = 100;

/** Where the search for tests starts for what changed besides code: data, settings and the versions of dependencies. */
export async function changedInputs(
  rows: Rows,
  comparison: Comparison,
  notAnalysed: readonly UnanalysedFile[],
): Promise<{ seeds: Seed[]; untraced: UntracedFile[] }> {
  const { repo, head } = comparison;
  const found: Seed[][] = [];
  const untraced = new Set<string>();
  const dependencies = groupBy(changedDependencies(comparison), ({ manifest }) => manifest);
  for (const [manifest, packages] of dependencies) {
    const users = await Promise.all(packages.map((needed) => usersOfPackage(rows, repo, needed)));
    found.push(...users);
    // A plug-in, a driver or a tool is used without being imported.
    if (users.some((some) => some.length === 0)) untraced.add(manifest);
  }
  const isLockFile = (path: string): boolean =>
    head.files.get(path)?.role === "GENERATED" &&
    [...dependencies.keys()].some((manifest) => pathBelow(folderOf(path), manifest));
  const files = notAnalysed
    .filter(({ path }) => !dependencies.has(path) && !isLockFile(path))
    // The changes in a file with a syntax error are still found, as far as it could be read.
    .filter(({ path }) => head.files.get(path)?.problem?.code !== "SYNTAX");
  for (const [index, { path, nature }] of files.entries()) {
    const seeds = index < MAX_TRACED_FILES ? await usersOfFile(rows, repo, path) : [];
    found.push(seeds);
    if (seeds.length === 0 && (nature !== "DOCUMENT" || AMONG_TESTS.test(path)) && !OUTSIDE_THE_BUILD.test(path)) {
      untraced.add(path);
    }
  }
  const tests = [...head.files.values()].filter(({ role }) => role === "TEST");
  const withTests = new Set(tests.flatMap(({ path }) => foldersAbove(path)));
  const manifests = allFileRules().flatMap((rules) => rules.manifests ?? []);
  const isPackage = (folder: string): boolean => manifests.some((name) => head.files.has(pathIn(folder, name)));
  const packageOf = (path: string): string =>
    foldersAbove(path).find((folder) => (AMONG_TESTS.test(path) ? withTests.has(folder) : isPackage(folder))) ?? "";
  return { seeds: found.flat(), untraced: [...untraced].map((path) => ({ repo, path, folder: packageOf(path) })) };
}

async function usersOfFile(rows: Rows, repo: string, path: string): Promise<Seed[]> {
  const isUsed = (await stepsFrom(rows, [fileId(repo, path)])).length > 0;
  const symbol = rows.symbol(fileId(repo, path));
  return [
    ...(isUsed && symbol ? [{ symbol }] : []),
    ...(await readersOf(rows, { repo, path })),
    ...(await ownersOfSnapshot(rows, { repo, path })),
  ];
}
