import { allProfiles } from "@codereach/languages";
import {
  byKeys,
  type Caveat,
  counted,
  detached,
  distinctCaveats,
  type FileRow,
  fileId,
  type Graph,
  listSome,
  type Profile,
  perObject,
  unique,
  type View,
} from "@codereach/model";
import { LRUCache } from "lru-cache";
import { type Supply, suppliesAt } from "./packages/providers.js";
import { excludes } from "./packages/versions.js";
import { unlinkedCaveats } from "./unlinked-languages.js";

/** What an answer is about. A file that has nothing to do with it cannot have affected it. */
export interface Concern {
  languages?: Iterable<string | null>;
  names?: Iterable<string>;
  holds?(file: FileRow): boolean;
}

const MAX_FILES_READ = 50;
const MAX_PACKAGE_CAVEATS = 5;
const MAX_COMPONENTS_READ = 1000;
const MAX_WORDS_KEPT = 200_000;

const componentUsers = perObject((pins: View["repositories"]) =>
  perObject(({ modules, ecosystem }: Profile) =>
    pins.filter(({ snapshot }) =>
      snapshot.needs.some((it) => it.ecosystem === ecosystem?.id && modules?.components?.packages.test(it.name)),
    ),
  ),
);

/** Components use a language, yet are not analysed. Only a repository that needs a package for them is listed. */
async function componentsIn(graph: Graph, profile: Profile): Promise<FileRow[]> {
  const components = profile.modules?.components;
  if (!components) return [];
  const users = componentUsers(graph.view.repositories)(profile);
  const files = await Promise.all(users.map(({ repo }) => graph.reader.files(repo)));
  return files.flat().filter(({ path, problem }) => components.files.test(path) && !problem);
}

/** By content hash. Most questions look through the same few files. */
const wordsOfText = new LRUCache<string, ReadonlySet<string>>({
  maxSize: MAX_WORDS_KEPT,
  sizeCalculation: (words) => words.size + 1,
});

async function mentioning(graph: Graph, files: FileRow[], names: ReadonlySet<string>): Promise<FileRow[]> {
  const stored = files.filter((file) => file.contentHash);
  const read = [
    ...stored.filter(({ problem }) => problem).slice(0, MAX_FILES_READ),
    ...stored.filter(({ problem }) => !problem).slice(0, MAX_COMPONENTS_READ),
  ].filter(({ language, problem }) => !problem || (language && problem.code !== "BAD_MANIFEST"));
  const wordsOf = new Map(read.map((file) => [file, wordsOfText.get(file.contentHash ?? "")]));
  const unknown = read.filter((file) => !wordsOf.get(file));
  const texts = await graph.readTexts(unknown);
  for (const file of unknown) {
    const text = texts.get(fileId(file.repo, file.path))?.text;
    if (!text) continue;
    const words = new Set(unique(text.match(/[\p{L}\p{N}_$]+/gu) ?? []).map(detached));
    wordsOfText.set(file.contentHash ?? "", words);
    wordsOf.set(file, words);
  }
  return files.filter((file) => {
    const words = wordsOf.get(file);
    return !words || overlap(words, names);
  });
}

function overlap(some: ReadonlySet<string>, others: ReadonlySet<string>): boolean {
  if (some.size > others.size) return overlap(others, some);
  for (const each of some) if (others.has(each)) return true;
  return false;
}

/** Names the skipped and broken files that could hold part of an answer. */
export async function unreadFileCaveats(graph: Graph, concern: Concern = {}): Promise<Caveat[]> {
  const languages = concern.languages && new Set(concern.languages);
  const couldMatter = ({ language, problem }: FileRow): boolean =>
    language ? (languages?.has(language) ?? true) : problem?.code === "SUBMODULE" || problem?.code === "BAD_MANIFEST";
  const profiles = allProfiles().filter(({ id }) => languages?.has(id) ?? true);
  const components = (await Promise.all(profiles.map((profile) => componentsIn(graph, profile)))).flat();
  let files = [...(await graph.reader.problemFiles()).filter(couldMatter), ...components].filter(
    (file) => concern.holds?.(file) !== false,
  );
  files.sort(byKeys((file) => fileId(file.repo, file.path)));
  if (concern.names) files = await mentioning(graph, files, new Set(concern.names));

  const caveat = (code: string, what: string, some: FileRow[]): Caveat[] => {
    const names = some.map(({ repo, path, problem }) => {
      const reason = problem?.code.toLowerCase().replaceAll("_", " ") ?? "component";
      return `${path} (${graph.repos.length > 1 ? `${repo}, ` : ""}${reason})`;
    });
    const advice = some.every(({ problem }) => problem) ? "See `codereach status`" : "Search with `codereach grep`";
    const message = `${counted(some.length, "file")} ${what} could hold more: ${listSome(names)}. ${advice}.`;
    return some.length > 0 ? [{ code, message }] : [];
  };
  const broken = new Set(files.filter(({ problem }) => problem?.code === "SYNTAX" || problem?.code === "BAD_MANIFEST"));
  const skipped = files.filter((file) => !broken.has(file));
  return [
    ...unlinkedCaveats(graph.view.repositories, languages ?? new Set()),
    ...caveat("BROKEN_FILES", "with errors", [...broken]),
    ...caveat("SKIPPED_FILES", "not analysed", skipped),
  ];
}

export function caveatsOfSupply({ consumer, needed, providers }: Supply): Caveat[] {
  const repos = unique(providers.map(({ repo }) => repo));
  const caveats = providers
    .filter(({ provided }) => excludes(needed.ecosystem, needed.range, provided.version))
    .map(({ repo, provided }) => ({
      code: "VERSION_MISMATCH",
      message: `${needed.aside ? `${needed.manifest} in ` : ""}${consumer} requires ${needed.name} ${needed.range}, but ${repo} is indexed at ${provided.version}. Links between them may not match what runs.`,
    }));
  const message = `${counted(repos.length, "repository", "repositories")} provide ${needed.name}: ${listSome(repos)}. A use of it may belong to any of them.`;
  return repos.length > 1 ? [{ code: "SEVERAL_PROVIDERS", message }, ...caveats] : caveats;
}

/** Doubts about the links that lead into these repositories, or out of them. */
export function packageCaveats(graph: Graph, repos: Iterable<string>, direction: "in" | "out"): Caveat[] {
  const supplies = [...repos].flatMap((repo) => suppliesAt(graph, repo, direction));
  const caveats = distinctCaveats(supplies.sort(byKeys(({ consumer }) => consumer)).flatMap(caveatsOfSupply));
  const rest = caveats.splice(MAX_PACKAGE_CAVEATS);
  const message = `${counted(rest.length, "more doubt")} about packages. See \`codereach repo-deps\`.`;
  return rest.length > 0 ? [...caveats, { code: "TRUNCATED", message }] : caveats;
}
