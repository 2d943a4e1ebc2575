import { groupBy } from "@codereach/model";
import { search } from "@codereach/retrieval";
import type { Corpus, Version } from "./corpus.js";
import { mean, type Shown } from "./tasks.js";

interface Relevant {
  file: string;
  startLine?: number;
  endLine?: number;
}

/** A few words, with the files or the parts of files that they should find. */
export interface LabelledQuery extends Version {
  query: string;
  relevant: Relevant[];
}

const RANKS = 10;

const gainOf = (places: Iterable<number>): number =>
  [...places].reduce((sum, place) => sum + (place >= 0 && place < RANKS ? 1 / Math.log2(place + 2) : 0), 0);

const touches = (hit: Shown, { file, startLine = 1, endLine = Number.POSITIVE_INFINITY }: Relevant): boolean =>
  hit.path === file && hit.startLine <= endLine && startLine <= hit.endLine;

/** NDCG@10 of `search` for each repository, and the mean of those. What is relevant gains at its first hit alone. */
export async function measureQueries(corpus: Corpus, queries: readonly LabelledQuery[]): Promise<Map<string, number>> {
  const figures = new Map<string, number>();
  for (const [repo, own] of groupBy(queries, (row) => row.repo)) {
    const scores: number[] = [];
    for (const row of own) {
      const { hits } = await search(await corpus.graph(row), { query: row.query });
      const places = row.relevant.map((wanted) => hits.findIndex((hit) => touches(hit, wanted)));
      scores.push(gainOf(new Set(places)) / gainOf(places.keys()));
    }
    figures.set(repo, mean(scores));
  }
  return figures.set("NDCG@10", mean([...figures.values()]));
}
