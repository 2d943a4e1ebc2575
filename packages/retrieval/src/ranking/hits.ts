import type { FileRole } from "@codereach/model";
import type { IndexedPassage } from "./file-index.js";
import type { LexicalMatches } from "./lexical.js";
import { isNamed, isQualified } from "./named.js";
import type { Query } from "./query.js";

export type Strengths = Map<IndexedPassage, number>;

export const STRONG_HITS = 20;
/** A hit with half the best score has an eighth of its strength. */
const SHARPNESS = 3;

export const best = (scores: Iterable<[IndexedPassage, number]>, count: number): [IndexedPassage, number][] =>
  [...scores].sort((a, b) => b[1] - a[1]).slice(0, count);

export const roleOf = ({ role }: IndexedPassage): FileRole => role;

export const isExercise = (passage: IndexedPassage): boolean =>
  roleOf(passage) === "TEST" || roleOf(passage) === "EXAMPLE";
export const isDocument = ({ file }: IndexedPassage): boolean => file.row.role === "DOCUMENT";
/** A template, a contract, configuration and the like. */
export const isResource = ({ file }: IndexedPassage): boolean => file.row.role === "OTHER";

/** A first score, from words alone, with the best first. It chooses the hits whose neighbours are looked at. */
export function firstScores(query: Query, matches: LexicalMatches): Strengths {
  const passages = [...matches.passages.keys()];
  const scores = new Float64Array(passages.length);
  let at = 0;
  matches.passages.forEach(({ score }, passage) => {
    const naming = isQualified(passage, query) ? 1.6 : isNamed(passage, query) ? 1.25 : 1;
    const file = matches.files.get(passage.file)?.score ?? 0;
    scores[at++] = (score + 0.2 * file) * naming * (passage.symbol ? 1 : 0.7);
  });
  const order = passages.map((_, index) => index).sort((a, b) => Math.sign((scores[b] ?? 0) - (scores[a] ?? 0)));
  const ordered: Strengths = new Map();
  for (const index of order) ordered.set(passages[index] as IndexedPassage, scores[index] ?? 0);
  return ordered;
}

/** The best passages of one kind among the first scores, each with a strength from 0 to 1. */
export function strongHits(scores: Strengths, counts: (passage: IndexedPassage) => boolean): Strengths {
  const hits: Strengths = new Map();
  let top: number | undefined;
  for (const passage of scores.keys()) {
    if (!counts(passage)) continue;
    const score = scores.get(passage) ?? 0;
    top ??= score;
    if (hits.set(passage, (score / top) ** SHARPNESS).size === STRONG_HITS) break;
  }
  return hits;
}
