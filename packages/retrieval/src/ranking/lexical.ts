import { append } from "@codereach/model";
import { rarity } from "./candidates.js";
import { type FileIndex, type IndexedPassage, POSTING } from "./file-index.js";
import type { Query } from "./query.js";

/** BM25F: what one occurrence in each field is worth, how soon repeats stop counting, and how much length matters. */
export const BM25 = { name: 4, signature: 1, doc: 1.5, body: 1, owner: 1, path: 1, k1: 1.6, b: 0.6 };
const TYPICAL_LENGTH = { doc: 30, body: 70 };

export interface LexicalMatch {
  score: number;
  /** The score of each concept. `domain` counts only the concepts that production code uses in names. */
  byConcept: number[];
  domain: number;
  /** The worth of the concepts that the passage has in any field. */
  covered: number;
  /** Its score when each concept counts for less the more passages of the file have it. */
  distinct: number;
  /** Of the concept that was scored last, by its best form: its worth, and how many passages of the file have it. */
  worth: number;
  spread: number;
}

export interface LexicalMatches {
  passages: Map<IndexedPassage, LexicalMatch>;
  /** The worth of the concepts that each file has anywhere, of the title's among them, and of those in its path or summary. */
  files: Map<FileIndex, { score: number; title: number; about: number }>;
  /** What a match of each of the query's terms is worth, and how like the task's own word it is. */
  terms: Map<string, { worth: number; likeness: number }>;
}

/** The size of the view, for estimating how rare a term is among passages that were not opened. */
export interface Collection {
  passages: number;
  filesWith: ReadonlyMap<string, number>;
}

/** A term's postings in each of the opened files. */
type Postings = (number[] | undefined)[];

function rarityOf(term: string, postings: Postings, collection: Collection): number {
  let [seen, holders] = [0, 0];
  for (const own of postings) {
    if (!own) continue;
    seen += own.length / POSTING;
    holders++;
  }
  // Files that were not opened matched less well, so they are taken to use the term less.
  const unopened = Math.max((collection.filesWith.get(term) ?? 0) - holders, 0);
  return rarity(seen + unopened * Math.sqrt(seen / holders || 1), collection.passages);
}

const lengthFactor = (length: number, typical: number): number => 1 - BM25.b + (BM25.b * length) / typical;

/** Scores every passage of these files that has a term of the query. */
export function matchLexically(query: Query, files: readonly FileIndex[], collection: Collection): LexicalMatches {
  const matches: LexicalMatches = { passages: new Map(), files: new Map(), terms: new Map() };
  const opened = files.map((file, place) => ({
    file,
    place,
    fileMatch: { score: 0, title: 0, about: 0 },
    byNumber: new Array<LexicalMatch | undefined>(file.passages.length),
  }));
  for (const { file, fileMatch } of opened) matches.files.set(file, fileMatch);
  const noScores = query.concepts.map(() => 0);
  for (const [number, concept] of query.concepts.entries()) {
    const own = concept.forms[0]?.term ?? "";
    const isDomain = files.some(({ row, declared }) => row.role === "PRODUCTION" && declared.has(own));
    const found = concept.forms.map(({ term }): Postings => files.map((file) => file.terms.get(term)?.postings));
    const rarities = concept.forms.map(({ term }, index) => rarityOf(term, found[index] ?? [], collection));
    const forms = concept.forms.map(({ term, likeness }, index) => {
      // A rare synonym of a common word is worth no more than that word.
      const worth = concept.weight * likeness * Math.min(rarities[index] ?? 0, rarities[0] ?? 0);
      if (worth > (matches.terms.get(term)?.worth ?? 0)) matches.terms.set(term, { worth, likeness });
      return { term, worth, inFiles: found[index] ?? [] };
    });
    const matched: LexicalMatch[] = [];
    for (const { file, place, fileMatch, byNumber } of opened) {
      let inFile = 0;
      let about = 0;
      for (const { term, worth, inFiles } of forms) {
        const postings = inFiles[place];
        const inPath = file.about.has(term) ? BM25.path : 0;
        if (inPath) about = Math.max(about, worth);
        if (!postings) continue;
        const spread = postings.length / POSTING;
        inFile = Math.max(inFile, (worth * spread) / (spread + 0.5 + file.passages.length / 30));
        for (let at = 0; at < postings.length; at += POSTING) {
          const passageNumber = postings[at] ?? 0;
          const passage = file.passages[passageNumber];
          if (!passage) continue;
          const name = postings[at + 1] ?? 0;
          const doc = postings[at + 3] ?? 0;
          const body = postings[at + 4] ?? 0;
          const frequency =
            inPath +
            BM25.name * name +
            BM25.signature * Math.min(postings[at + 2] ?? 0, 1) +
            (BM25.doc * doc) / lengthFactor(passage.docLength, TYPICAL_LENGTH.doc) +
            (BM25.body * body) / lengthFactor(passage.bodyLength, TYPICAL_LENGTH.body);
          const score = (worth * frequency) / (frequency + BM25.k1);
          let match = byNumber[passageNumber];
          if (score <= (match?.byConcept[number] ?? 0)) continue;
          if (!match) {
            match = {
              score: 0,
              byConcept: noScores.slice(),
              domain: 0,
              covered: 0,
              distinct: 0,
              worth: 0,
              spread: 1,
            };
            byNumber[passageNumber] = match;
            matches.passages.set(passage, match);
          }
          if (match.byConcept[number] === 0) matched.push(match);
          match.byConcept[number] = score;
          match.worth = worth;
          match.spread = spread;
        }
      }
      fileMatch.score += inFile;
      if (concept.inTitle) fileMatch.title += inFile;
      fileMatch.about += about;
    }
    for (const match of matched) {
      const score = match.byConcept[number] ?? 0;
      match.score += score;
      match.covered += match.worth;
      match.distinct += score / Math.sqrt(match.spread);
      if (isDomain) match.domain += score;
    }
  }
  return matches;
}

/** Gives a function from the terms around a passage to the worth of each concept that they supply, by its number. */
export function surroundingWorth(query: Query, { terms }: LexicalMatches): (around: string[]) => Map<number, number> {
  const conceptsOf = new Map<string, number[]>();
  for (const [number, { forms }] of query.concepts.entries())
    for (const { term } of forms) append(conceptsOf, term, number);
  return (around) => {
    const worths = new Map<number, number>();
    for (const term of around) {
      for (const number of conceptsOf.get(term) ?? []) {
        worths.set(number, Math.max(worths.get(number) ?? 0, terms.get(term)?.worth ?? 0));
      }
    }
    return worths;
  };
}

/** The sum of a passage's three best scores for single concepts. Many faint matches add nothing to it. */
export function strongestScores(match: LexicalMatch | undefined): number {
  let [first, second, third] = [0, 0, 0];
  for (const score of match?.byConcept ?? []) {
    if (score <= third) continue;
    third = Math.min(second, score);
    second = Math.max(second, Math.min(first, score));
    first = Math.max(first, score);
  }
  return first + second + third;
}

/** The most that any one of `others` adds by matching concepts better than the passage does. */
export function jointGain(
  passage: IndexedPassage,
  others: readonly IndexedPassage[],
  { passages }: LexicalMatches,
): number {
  const own = passages.get(passage)?.byConcept ?? [];
  let most = 0;
  for (const other of others) {
    const scores = passages.get(other)?.byConcept ?? [];
    let gain = 0;
    for (let number = 0; number < scores.length; number++)
      gain += Math.max((scores[number] ?? 0) - (own[number] ?? 0), 0);
    most = Math.max(most, gain);
  }
  return most;
}
