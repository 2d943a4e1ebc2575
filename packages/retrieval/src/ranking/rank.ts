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
import { type LexicalMatches, matchLexically } from "./lexical.js";
import { Neighbours, namesIn } from "./neighbours.js";
import type { Query } from "./query.js";
import { firstScores, isDocument, isExercise, signalsOf, strongHits } from "./signals.js";
import { type Signal, type Signals, WEIGHTS } from "./weights.js";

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
  /** Files that might have ranked were left unopened. */
  cut: boolean;
  caveats: Caveat[];
}

/** Files that are opened only because the best hits, tests and docs lead to them, or because embeddings do. */
const FOLLOWED = { hits: 6, tests: 2, documents: 1, names: 12, files: 8, nearFiles: 20, bytes: 300_000 };

function weighed(signals: Map<IndexedPassage, Signals>): Ranked[] {
  const names = Object.keys(WEIGHTS) as Signal[];
  const ranked = [...signals].map(([passage, values]) => ({
    passage,
    signals: values,
    chance: Math.exp(names.reduce((sum, name) => sum + WEIGHTS[name] * values[name], 0)),
  }));
  const total = ranked.reduce((sum, { chance }) => sum + chance, 0);
  for (const hit of ranked) hit.chance /= total;
  return ranked.sort(
    (a, b) =>
      b.chance - a.chance || compareFiles(a.passage.file, b.passage.file) || a.passage.startLine - b.passage.startLine,
  );
}

async function foreignCalls(graph: Graph, hits: readonly IndexedPassage[]): Promise<Map<IndexedPassage, SymbolId[]>> {
  if (graph.repos.length === 1) return new Map();
  const ids = hits.flatMap((hit) => hit.symbol?.id ?? []);
  const edges = (await graph.outgoing(ids, { kinds: ["CALLS"], limit: 500 })).filter(
    (edge) => edge.resolution === "resolved" && repoOfId(edge.to) !== repoOfId(edge.from),
  );
  return new Map(hits.map((hit) => [hit, edges.filter(({ from }) => from === hit.symbol?.id).map(({ to }) => to)]));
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
  const hits = leading(({ file }) => isWanted(query, file.row.role), FOLLOWED.hits);
  const mentions = leading(isDocument, FOLLOWED.documents).flatMap(namesIn).slice(0, FOLLOWED.names);
  const [foreign, mentioned] = await Promise.all([
    foreignCalls(graph, hits),
    mentions.length > 0 ? graph.reader.symbolsNamed(mentions, FOLLOWED.names) : [],
  ]);
  const unopened = (refs: readonly FileRef[], most: number): SymbolId[] =>
    unique(refs.filter(({ path }) => allows(path)).map(({ repo, path }) => fileId(repo, path)))
      .filter((id) => !files.has(id))
      .slice(0, most);
  const refOf = (id: SymbolId): FileRef => ({ repo: repoOfId(id), path: pathOfId(id) });
  const called = [...hits, ...leading(isExercise, FOLLOWED.tests)]
    .flatMap((hit) => [...hit.calls, ...(foreign.get(hit) ?? [])])
    .map(refOf);
  const further = unique([
    ...unopened([...called, ...mentioned.filter((symbol) => !isPlainFile(symbol)).sort(compareFiles)], FOLLOWED.files),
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
  const neighbours = new Neighbours([...files.values()], foreign);
  const ranked = weighed(
    signalsOf({
      query,
      matches,
      neighbours,
      semantic: nearness,
      framed: new Map(framed.map((passage) => [passage, 1])),
      kinds,
    }),
  );
  return { ranked, terms: matches.terms, cut, caveats };
}

/** Ranks the passages of one file, whatever its role. */
export function rankWithin(file: FileIndex, given: Query): Pick<Ranking, "ranked" | "terms"> {
  const query = { ...given, wants: new Set([file.row.role]) };
  const matches = matchLexically(query, [file], { passages: file.passages.length, filesWith: new Map() });
  const neighbours = new Neighbours([file], new Map());
  return { ranked: weighed(signalsOf({ query, matches, neighbours, semantic: new Map() })), terms: matches.terms };
}
