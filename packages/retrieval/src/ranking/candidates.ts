import {
  cached,
  type FileRef,
  type FileRole,
  type FileRow,
  fileId,
  filterAtPace,
  type Graph,
  groupBy,
  isPlainFile,
  perObject,
  type SymbolRow,
  searchTerms,
  unique,
} from "@codereach/model";
import { compareFiles } from "../paths.js";
import { namesFile } from "./file-names.js";
import type { Query } from "./query.js";

/** A term that this many files have tells little, and its files are not listed. */
const COMMON_TERM_FILES = 2000;
/** The files whose rows are read, to choose those that are opened. */
const SHORTLIST = 400;
const MOST_NAMED = 200;

/** How many files, and how many bytes of them, one query opens. */
const QUOTAS = {
  wanted: { files: 60, bytes: 2_500_000 },
  tests: { files: 12, bytes: 500_000 },
  others: { files: 10, bytes: 300_000 },
};

export interface Candidates {
  rows: FileRow[];
  /** In how many files of the view each term is, up to COMMON_TERM_FILES. */
  filesWith: Map<string, number>;
  /** Files that might have ranked were left unopened. */
  cut: boolean;
}

export const isWanted = (query: Query, role: FileRole): boolean => role === "PRODUCTION" || query.wants.has(role);

export const rarity = (having: number, all: number): number =>
  Math.log(1 + (Math.max(all - having, 0) + 0.5) / (having + 0.5));

interface Scored {
  ref: FileRef;
  /** A file's score from its text, which favours long files, and its score from its path and names, which does not. */
  text: number;
  named: number;
  /** Read for those on the shortlist. */
  row: FileRow | undefined;
}

const termsOfPath = perObject(({ path }: FileRef) => unique(searchTerms(path)));

async function postingsOf(
  graph: Graph,
  query: Query,
): Promise<{ usable: Map<string, FileRef[]> } & Pick<Candidates, "filesWith">> {
  const terms = unique(query.concepts.flatMap(({ forms }) => forms.map(({ term }) => term)));
  const postings = await graph.reader.filesWithTerms(terms, COMMON_TERM_FILES);
  const filesWith = new Map(terms.map((term) => [term, Math.min(postings.get(term)?.length ?? 0, COMMON_TERM_FILES)]));
  const usable = new Map([...postings].filter(([, files]) => files.length > 0 && files.length < COMMON_TERM_FILES));
  // Where every word is common, the longest one has to do.
  const [longest] = terms.filter((term) => filesWith.get(term)).sort((a, b) => b.length - a.length);
  return { filesWith, usable: usable.size === 0 && longest ? await graph.reader.filesWithTerms([longest]) : usable };
}

/** A name that many files use may have many declarations too, which would leave no room for those of the others. */
async function declarationsNamed(graph: Graph, query: Query, filesWith: Candidates["filesWith"]): Promise<SymbolRow[]> {
  const isTelling = (name: string): boolean =>
    query.names.title.has(name) || (filesWith.get(searchTerms(name).at(-1) ?? "") ?? 0) < MOST_NAMED;
  const names = [...query.identifiers].filter(isTelling);
  const found = names.length > 0 ? await graph.reader.symbolsNamed(names, MOST_NAMED) : [];
  return found.filter((symbol) => !isPlainFile(symbol));
}

/** The files most likely to hold what a query wants, found from the store's term index without opening any. */
export async function candidateFiles(
  graph: Graph,
  query: Query,
  allows: (path: string) => boolean,
): Promise<Candidates> {
  const { usable, filesWith } = await postingsOf(graph, query);
  const total = graph.view.repositories.reduce((sum, pin) => sum + pin.snapshot.totals.files, 0);
  const named = await declarationsNamed(graph, query, filesWith);
  const scores: Scored[] = [];
  const byRepo = new Map<string, Map<string, Scored>>();
  const scoreOf = ({ repo, path }: FileRef): Scored => {
    const byPath = byRepo.get(repo) ?? cached(byRepo, repo, () => new Map<string, Scored>());
    let scored = byPath.get(path);
    if (!scored) {
      scored = { ref: { repo, path }, text: 0, named: 0, row: undefined };
      byPath.set(path, scored);
      scores.push(scored);
    }
    return scored;
  };
  const worth = new Map<string, number>();
  for (const { weight, forms } of query.concepts) {
    const best = new Map<Scored, number>();
    for (const { term, likeness } of forms) {
      const value = weight * likeness * rarity(filesWith.get(term) ?? 0, total);
      worth.set(term, Math.max(worth.get(term) ?? 0, value));
      for (const scored of (usable.get(term) ?? []).map(scoreOf))
        best.set(scored, Math.max(best.get(scored) ?? 0, value));
    }
    for (const [scored, value] of best) scored.text += value;
  }
  for (const [name, declared] of groupBy(named, (symbol) => symbol.name)) {
    const files = new Set(declared.map(scoreOf));
    const weight = query.names.title.has(name) ? 1.5 : 0.7;
    for (const scored of files) scored.named += weight * rarity(files.size, total);
  }

  const ordered = (files: Scored[], score: (file: Scored) => number): Scored[] =>
    files.sort((a, b) => score(b) - score(a) || compareFiles(a.ref, b.ref));
  const allowed = await filterAtPace(scores, ({ ref }) => allows(ref.path), graph.pace);
  const shortlist = ordered(allowed, (file) => file.text + file.named).slice(0, SHORTLIST);
  const rows = await graph.files(shortlist.map(({ ref }) => ref));
  for (const file of shortlist) {
    file.row = rows.get(fileId(file.ref.repo, file.ref.path));
    for (const term of termsOfPath(file.row ?? file.ref)) file.named += worth.get(term) ?? 0;
    if (namesFile(query, file.ref.path)) file.named += rarity(1, total);
    file.text /= 1 + 0.15 * Math.log1p((file.row?.bytes ?? 0) / 4000);
  }

  const left = { wanted: { ...QUOTAS.wanted }, tests: { ...QUOTAS.tests }, others: { ...QUOTAS.others } };
  const chosen: FileRow[] = [];
  let cut = allowed.length > SHORTLIST;
  for (const { row } of ordered(shortlist, (file) => file.text + file.named)) {
    if (!row) continue;
    const quota = isWanted(query, row.role) ? left.wanted : row.role === "TEST" ? left.tests : left.others;
    if (quota.files > 0 && (row.bytes <= quota.bytes || chosen.length === 0)) {
      quota.files--;
      quota.bytes -= row.bytes;
      chosen.push(row);
    } else cut = true;
  }
  return { rows: chosen, filesWith, cut };
}
