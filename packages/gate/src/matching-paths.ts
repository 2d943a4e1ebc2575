import { baseNameOf, byKeys, type FileRow, listSome, unique } from "@codereach/model";
import { oneLine } from "@codereach/retrieval";
import type { RequestArea } from "./request-area.js";
import type { Asking } from "./route-context.js";
import { ABOUT_TESTS, lettersOf, type TopicWord, topicWordsIn, wordsPresentIn } from "./topic-words.js";

/** More places than this share a word by chance. */
const MAX_PLACES = 4;

export const filesOf = async ({ scope }: Asking): Promise<FileRow[]> =>
  (await Promise.all(scope.results.repos.map((repo) => scope.graph.reader.files(repo)))).flat();

/** The files whose paths have the most of some words, with how many that is. */
function bestNamed(files: readonly FileRow[], words: readonly TopicWord[]): { paths: string[]; count: number } {
  const patterns = words.map(({ pattern }) => lettersOf(pattern));
  const hasSome = (letters: string): boolean => patterns.some((pattern) => letters.includes(pattern));
  const counts = files
    .filter(({ path }) => hasSome(lettersOf(path)))
    .map(({ path }) => ({ path, count: wordsPresentIn(path, words).length }))
    .sort(byKeys(({ count }) => -count));
  const count = counts[0]?.count ?? 0;
  return { count, paths: unique(counts.flatMap((it) => (count > 0 && it.count === count ? it.path : []))) };
}

/** The paths that have all of a phrase's words, or of too many, those whose last parts do. Empty if still too many. */
export function pathsNamed(files: readonly FileRow[], phrase: string, most: number): string[] {
  const all = topicWordsIn(phrase);
  const words = all.every(({ isFaint }) => isFaint) ? all : all.filter(({ isFaint }) => !isFaint);
  const { paths, count } = bestNamed(files, words);
  if (count < words.length) return [];
  const isNamed = (path: string): boolean => wordsPresentIn(baseNameOf(path), words).length === count;
  return [paths, paths.filter(isNamed)].find(({ length }) => length <= most) ?? [];
}

/** "The slack provider tests" are the few test files whose paths have all of those words. */
export async function testFilesNamed(asking: Asking, phrase: string): Promise<string[]> {
  if (!ABOUT_TESTS.test(phrase)) return [];
  const tests = (await filesOf(asking)).filter(({ role }) => role === "TEST");
  return pathsNamed(tests, phrase, MAX_PLACES);
}

/** A line that names the few files and folders whose paths have most of a request's words, or nothing. */
export async function placesNamedLike(asking: Asking, phrase: string, area?: RequestArea): Promise<string> {
  const words = topicWordsIn(phrase);
  const wantsTests = ABOUT_TESTS.test(phrase);
  const files = (await filesOf(asking)).filter(({ path, role }) =>
    area ? area.keeps(path, role) : role !== "GENERATED" && (role === "TEST") === wantsTests,
  );
  const { paths, count } = bestNamed(files, words);
  const places = unique(
    paths.map((path) => {
      const folders = Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
      return folders.find((folder) => wordsPresentIn(folder, words).length === count) ?? path;
    }),
  );
  const isTelling =
    places.length > 0 && places.length <= MAX_PLACES && 2 * count >= words.filter(({ isFaint }) => !isFaint).length;
  return isTelling ? `Paths with words of the request: ${oneLine(listSome(places, MAX_PLACES))}` : "";
}
