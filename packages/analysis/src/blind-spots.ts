import {
  byKeys,
  type Caveat,
  counted,
  distinctCaveats,
  type FileRow,
  fileId,
  type Graph,
  listSome,
  unique,
} from "@codereach/model";
import { type Supply, suppliesOf } from "./providers.js";
import { excludes } from "./versions.js";

/** What an answer is about. A file that has nothing to do with it cannot have affected it. */
export interface Concern {
  languages?: Iterable<string | null>;
  names?: Iterable<string>;
  holds?(file: FileRow): boolean;
}

const MAX_FILES_READ = 50;
const MAX_PACKAGE_CAVEATS = 5;

async function mentioning(graph: Graph, files: FileRow[], names: Set<string>): Promise<FileRow[]> {
  const texts = await graph.readTexts(files.filter((file) => file.contentHash).slice(0, MAX_FILES_READ));
  return files.filter((file) => {
    const text = file.language && texts.get(fileId(file.repo, file.path))?.text;
    return !text || (text.match(/[\p{L}\p{N}_$]+/gu) ?? []).some((word) => names.has(word));
  });
}

/** Names the skipped and broken files that could hold part of an answer. */
export async function unreadFileCaveats(graph: Graph, concern: Concern = {}): Promise<Caveat[]> {
  const languages = concern.languages && new Set(concern.languages);
  const couldMatter = ({ language, problem }: FileRow): boolean =>
    language ? (languages?.has(language) ?? true) : problem?.code === "SUBMODULE" || problem?.code === "BAD_MANIFEST";
  let files = (await graph.reader.problemFiles()).filter(
    (file) => couldMatter(file) && concern.holds?.(file) !== false,
  );
  files.sort(byKeys((file) => fileId(file.repo, file.path)));
  if (concern.names) files = await mentioning(graph, files, new Set(concern.names));

  const caveat = (code: string, what: string, some: FileRow[]): Caveat[] => {
    const names = some.map(({ repo, path, problem }) => {
      const reason = problem?.code.toLowerCase().replaceAll("_", " ");
      return `${path} (${graph.repos.length > 1 ? `${repo}, ` : ""}${reason})`;
    });
    const message = `${counted(some.length, "file")} ${what} could hold more: ${listSome(names)}. See \`codereach status\`.`;
    return some.length > 0 ? [{ code, message }] : [];
  };
  const broken = new Set(files.filter(({ problem }) => problem?.code === "SYNTAX" || problem?.code === "BAD_MANIFEST"));
  const skipped = files.filter((file) => !broken.has(file));
  return [...caveat("BROKEN_FILES", "with errors", [...broken]), ...caveat("SKIPPED_FILES", "not analysed", skipped)];
}

export function caveatsOfSupply({ consumer, needed, providers }: Supply): Caveat[] {
  const repos = unique(providers.map(({ repo }) => repo));
  const caveats = providers
    .filter(({ provided }) => excludes(needed.ecosystem, needed.range, provided.version))
    .map(({ repo, provided }) => ({
      code: "VERSION_MISMATCH",
      message: `${consumer} requires ${needed.name} ${needed.range}, but ${repo} is indexed at ${provided.version}. Links between them may not match what runs.`,
    }));
  const message = `${counted(repos.length, "repository", "repositories")} provide ${needed.name}: ${listSome(repos)}. A use of it may belong to any of them.`;
  return repos.length > 1 ? [{ code: "SEVERAL_PROVIDERS", message }, ...caveats] : caveats;
}

/** Doubts about the links that lead into these repositories, or out of them. */
export function packageCaveats(graph: Graph, repos: Iterable<string>, direction: "in" | "out"): Caveat[] {
  const ours = new Set(repos);
  const touches = ({ consumer, providers }: Supply): boolean =>
    direction === "out" ? ours.has(consumer) : providers.some(({ repo }) => ours.has(repo));
  const caveats = distinctCaveats(suppliesOf(graph).filter(touches).flatMap(caveatsOfSupply));
  const rest = caveats.splice(MAX_PACKAGE_CAVEATS);
  const message = `${counted(rest.length, "more doubt")} about packages. See \`codereach repo-deps\`.`;
  return rest.length > 0 ? [...caveats, { code: "TRUNCATED", message }] : caveats;
}
