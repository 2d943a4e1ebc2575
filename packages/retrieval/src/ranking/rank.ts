import {
  type Caveat,
  type FileRef,
  fileId,
  type Graph,
  isPlainFile,
  messageOf,
  pathOfId,
  repoOfId,
  type SymbolId,
  type SymbolKind,
  unique,
} from "@codereach/model";
import { compareFiles } from "../paths.js";
import { placesOf } from "../traces/places.js";
import { candidateFiles, isWanted } from "./candidates.js";
import { type FileIndex, fileIndexes, type IndexedPassage, passageAt } from "./file-index.js";
import { firstScores, isDocument, isExercise, isResource, roleOf, strongHits } from "./hits.js";
import { type LexicalMatches, matchLexically } from "./lexical.js";
import { linksOf } from "./links.js";
import { namedApi } from "./named.js";
import { Neighbours, namesIn } from "./neighbours.js";
import type { Query } from "./query.js";
import { signalsOf } from "./signals.js";
import { isStub, preferImplementations } from "./stubs.js";
import { oddsBy, passageWeights, type Signals } from "./weights.js";

/** Finds the passages nearest in meaning to a text, best first. */
export type SemanticSearch = (
  graph: Graph,
  text: string,
) => Promise<{ near: (FileRef & { line: number; similarity: number })[]; caveats: Caveat[] }>;

export interface RankOptions {
  allows?: (path: string) => boolean;
  semantic?: SemanticSearch | undefined;
  /** Ranks only declarations of these kinds. */
  kinds?: readonly SymbolKind[] | undefined;
}

export interface Ranked {
  passage: IndexedPassage;
  /** The estimated probability that this passage is the answer. The chances of a ranking add up to 1. */
  chance: number;
  signals: Signals;
}

export interface Ranking {
  /** Best first. */
  ranked: Ranked[];
  /** What a match of each term of the query is worth. */
  terms: LexicalMatches["terms"];
  matches: LexicalMatches;
  neighbours: Neighbours;
  /** Files that might have ranked were left unopened. */
  cut: boolean;
  caveats: Caveat[];
}

/** Files that are opened only because the best hits, tests and docs lead to them, or because embeddings do. */
const FOLLOWED = {
  hits: 6,
  named: 4,
  behind: 12,
  calls: 200,
  farFiles: 3,
  tests: 2,
  texts: 2,
  documents: 1,
  names: 12,
  files: 8,
  nearFiles: 20,
  bytes: 300_000,
};
/** Bounds the paths that are tried against globs, which a caller can make slow. */
const MOST_TRIED = 30;

function weighed(signals: Map<IndexedPassage, Signals>, query: Query, neighbours: Neighbours): Ranked[] {
  const oddsOf = oddsBy(passageWeights(query));
  const odds = new Map<IndexedPassage, number>();
  for (const [passage, values] of signals) odds.set(passage, oddsOf(values));
  preferImplementations(odds, neighbours);
  const ranked = [...signals].map(([passage, values]) => ({
    passage,
    signals: values,
    chance: odds.get(passage) ?? 0,
  }));
  const total = ranked.reduce((sum, { chance }) => sum + chance, 0);
  for (const hit of ranked) hit.chance /= total;
  return ranked.sort(
    (a, b) =>
      b.chance - a.chance || compareFiles(a.passage.file, b.passage.file) || a.passage.startLine - b.passage.startLine,
  );
}

async function nearPassages(graph: Graph, text: string, semantic?: SemanticSearch): ReturnType<SemanticSearch> {
  try {
    return (await semantic?.(graph, text)) ?? { near: [], caveats: [] };
  } catch (error) {
    const message = `Ranked by words and the graph alone, because embeddings failed: ${messageOf(error)}`;
    return { near: [], caveats: [{ code: "EMBEDDINGS_UNAVAILABLE", message }] };
  }
}

/** Ranks the passages of a view. However large the view, it opens about a hundred files. */
export async function rank(
  graph: Graph,
  query: Query,
  { allows = () => true, semantic, kinds }: RankOptions,
): Promise<Ranking> {
  const [{ rows, filesWith, cut }, { near, caveats }, places] = await Promise.all([
    candidateFiles(graph, query, allows),
    nearPassages(graph, query.text, semantic),
    query.frames.length > 0 ? placesOf(graph, query.frames).then((found) => [...found.values()]) : [],
  ]);
  const files = new Map<SymbolId, FileIndex>();
  const keep = (indexes: FileIndex[]): void => {
    for (const index of indexes) files.set(fileId(index.repo, index.path), index);
  };
  keep(await fileIndexes(graph, rows));
  const passages = graph.view.repositories.reduce(
    (sum, { snapshot: { totals } }) => sum + totals.symbols + totals.files,
    0,
  );
  const match = (): LexicalMatches => matchLexically(query, [...files.values()], { passages, filesWith });
  let matches = match();

  const scores = firstScores(query, matches);
  const leading = (counts: (passage: IndexedPassage) => boolean, most: number): IndexedPassage[] =>
    [...strongHits(scores, counts).keys()].slice(0, most);
  const hits = leading((passage) => isWanted(query, roleOf(passage)), FOLLOWED.hits);
  const mentions = [
    ...hits.flatMap(({ file, symbol }) => (symbol && isStub(file) ? symbol.name : [])),
    ...leading(isDocument, FOLLOWED.documents).flatMap(namesIn),
  ].slice(0, FOLLOWED.names);
  const exercises = leading(isExercise, FOLLOWED.tests);
  const named = [...namedApi(query, [...files.values()]).keys()].slice(0, FOLLOWED.named);
  const texts = leading(isResource, FOLLOWED.texts);
  const behind = query.isReport ? unique(named.flatMap(({ calls }) => calls)).slice(0, FOLLOWED.behind) : [];
  const [links, farBehind, mentioned] = await Promise.all([
    linksOf(graph, unique([...hits, ...exercises]), texts),
    behind.length > 0 ? graph.outgoing(behind, { kinds: ["CALLS"], limit: FOLLOWED.calls }) : [],
    mentions.length > 0 ? graph.reader.symbolsNamed(mentions, FOLLOWED.names) : [],
  ]);
  const unopened = (refs: readonly FileRef[], most: number): SymbolId[] =>
    unique(refs.map(({ repo, path }) => fileId(repo, path)))
      .filter((id) => !files.has(id))
      .slice(0, MOST_TRIED)
      .filter((id) => allows(pathOfId(id)))
      .slice(0, most);
  const refOf = (id: SymbolId): FileRef => ({ repo: repoOfId(id), path: pathOfId(id) });
  const called = [...named, ...hits, ...exercises, ...texts]
    .flatMap((hit) => [...(links.get(hit) ?? []), ...hit.calls, ...(hit.symbol?.kind === "ROUTE" ? hit.uses : [])])
    .map(refOf);
  const further = unique([
    ...unopened([...called, ...mentioned.filter((symbol) => !isPlainFile(symbol)).sort(compareFiles)], FOLLOWED.files),
    ...unopened(
      farBehind.flatMap(({ resolution, to }) => (resolution === "resolved" ? refOf(to) : [])),
      FOLLOWED.farFiles,
    ),
    ...unopened(places, FOLLOWED.files),
    ...unopened(near, FOLLOWED.nearFiles),
  ]);
  if (further.length > 0) {
    const found = await graph.files(further.map(refOf));
    const small = further.flatMap((id) => found.get(id) ?? []).filter((row) => row.bytes <= FOLLOWED.bytes);
    keep(await fileIndexes(graph, small));
    matches = match();
  }

  const nearness = new Map<IndexedPassage, number>();
  const [top = 0, floor = 0] = [near[0]?.similarity, near.length > 1 ? near.at(-1)?.similarity : 0];
  for (const { repo, path, line, similarity } of near) {
    const file = files.get(fileId(repo, path));
    const passage = file && passageAt(file, line);
    if (passage && !nearness.has(passage)) nearness.set(passage, (similarity - floor) / (top - floor || 1));
  }
  const framed = places.flatMap(({ repo, path, line, named }) => {
    const file = files.get(fileId(repo, path));
    return (file && passageAt(file, named?.nameLine ?? line)) ?? [];
  });
  const neighbours = new Neighbours([...files.values()], links);
  const ranked = weighed(
    signalsOf({
      query,
      matches,
      neighbours,
      semantic: nearness,
      frames: unique(framed),
      kinds,
    }),
    query,
    neighbours,
  );
  return { ranked, terms: matches.terms, matches, neighbours, cut, caveats };
}

/** Ranks the passages of one file, whatever its role. */
export function rankWithin(file: FileIndex, given: Query): Pick<Ranking, "ranked" | "terms"> {
  const query = { ...given, wants: new Set([file.row.role]) };
  const matches = matchLexically(query, [file], { passages: file.passages.length, filesWith: new Map() });
  const neighbours = new Neighbours([file], new Map());
  return {
    ranked: weighed(signalsOf({ query, matches, neighbours, semantic: new Map() }), query, neighbours),
    terms: matches.terms,
  };
}
