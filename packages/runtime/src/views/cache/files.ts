import {
  type FileRef,
  type FileRow,
  fileId,
  type Pin,
  perObject,
  repoOfId,
  type StoreReader,
  unique,
} from "@codereach/model";
import { type Lookup, type Memory, recallWhole, wholeCall } from "./row-cache.js";
import { byFile, idOfFile } from "./symbols.js";
import { isDueWholesale } from "./wholesale.js";

const AT: Lookup<FileRow> = { call: "file", repoOf: repoOfId, nameOf: idOfFile };
const BELOW = wholeCall<FileRow>("files", repoOfId);
const PROBLEMS: Lookup<FileRow> = { call: "problems", repoOf: (repo) => repo, nameOf: ({ repo }) => repo };
const ALL_PROBLEMS = wholeCall<FileRow>("allProblems");
const WITH_TERM = wholeCall<FileRef>("term");

const byPath = perObject((files: readonly FileRow[]) => new Map(files.map((file) => [file.path, file])));

export const heldFiles = (memory: Memory, repo: string): readonly FileRow[] | undefined =>
  memory.get(BELOW, fileId(repo, ""));

export function noteFiles(memory: Memory, files: readonly FileRow[]): void {
  for (const file of files) memory.set(AT, idOfFile(file), [file]);
}

function among(all: readonly FileRow[], refs: readonly FileRef[]): FileRow[] {
  const files = byPath(all);
  return unique(refs.map(({ path }) => files.get(path))).filter((file) => file !== undefined);
}

export function cachedFiles(
  memory: Memory,
  reader: (pins?: readonly Pin[]) => StoreReader,
  isRemote: boolean,
): Pick<StoreReader, "files" | "filesAt" | "problemFiles" | "filesWithTerms"> {
  const below = (repo: string, under: string) =>
    recallWhole(memory, BELOW, fileId(repo, under), () => reader().files(repo, under));

  /** All files of a repository, if they are known or have become worth reading. */
  async function allOf(repo: string): Promise<readonly FileRow[] | undefined> {
    const pin = memory.pin(repo);
    const known = heldFiles(memory, repo);
    return known ?? (isRemote && pin && isDueWholesale(pin, "files", memory.isLasting) ? below(repo, "") : undefined);
  }

  async function readAt(refs: FileRef[]): Promise<FileRow[]> {
    const [repo, other] = unique(refs.map((ref) => ref.repo));
    const all = repo !== undefined && other === undefined ? await allOf(repo) : undefined;
    return all ? among(all, refs) : reader().filesAt(refs);
  }

  /** Where all files of their one repository are in memory, they are not looked up and kept one by one as well. */
  function heldAt(refs: readonly FileRef[]): FileRow[] | undefined {
    const repo = refs[0]?.repo;
    const all = repo !== undefined && refs.every((ref) => ref.repo === repo) && heldFiles(memory, repo);
    return all ? among(all, refs) : undefined;
  }

  async function readProblems(repos: string[]): Promise<FileRow[]> {
    const [repo, other] = repos;
    const all = repo !== undefined && other === undefined ? await allOf(repo) : undefined;
    return all?.filter(({ problem }) => problem) ?? reader(repos.flatMap((it) => memory.pin(it) ?? [])).problemFiles();
  }

  return {
    async files(repo, under = "") {
      const all = under === "" || memory.get(BELOW, fileId(repo, under)) ? undefined : await allOf(repo);
      return (
        all?.filter(({ path }) => path === under || path.startsWith(`${under}/`)) ?? [...(await below(repo, under))]
      );
    },
    filesAt: async (refs) => heldAt(refs) ?? memory.recall(AT, ...byFile(refs, readAt)),
    async problemFiles() {
      const ofEach = () =>
        memory.recall(
          PROBLEMS,
          memory.pins.map(({ repo }) => repo),
          readProblems,
        );
      return [...(await recallWhole(memory, ALL_PROBLEMS, "", ofEach))];
    },
    async filesWithTerms(terms, limit) {
      const known = new Map(terms.map((term) => [term, memory.get(WITH_TERM, `${limit} ${term}`)]));
      const missing = [...known].flatMap(([term, refs]) => (refs ? [] : term));
      const found = missing.length > 0 ? await reader().filesWithTerms(missing, limit) : undefined;
      for (const term of missing) {
        const refs = found?.get(term) ?? [];
        memory.set(WITH_TERM, `${limit} ${term}`, refs);
        known.set(term, refs);
      }
      return new Map([...known].flatMap(([term, refs = []]) => (refs.length > 0 ? [[term, [...refs]]] : [])));
    },
  };
}
