import type { SymbolKind } from "@codereach/model";
import { baseName } from "../paths.js";
import { isWanted } from "./candidates.js";
import type { IndexedPassage } from "./file-index.js";
import { jointGain, type LexicalMatches, phraseWorth } from "./lexical.js";
import { bareName, type Neighbours, spread } from "./neighbours.js";
import type { Query } from "./query.js";
import type { Signals } from "./weights.js";

type Strengths = Map<IndexedPassage, number>;

/** How many passages are weighed in full: those that the task wants, the rest, and those of each other signal. */
const POOL = { wanted: 250, others: 30, linked: 60 };
const STRONG_HITS = 20;
/** A hit with half the best score has an eighth of its strength. */
const SHARPNESS = 3;
const MOST_LINKED = 30;
/** The log of a usual function's length in terms. */
const USUAL_SIZE = 4;
const VALUES = new Set(["VARIABLE", "TYPE", "ENUM"]);
const CALLABLE = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR", "TEST"]);

const best = (scores: Iterable<[IndexedPassage, number]>, count: number): [IndexedPassage, number][] =>
  [...scores].sort((a, b) => b[1] - a[1]).slice(0, count);

/** The class that a passage belongs to, or else its module. */
const ownerName = ({ symbol, owner, file }: IndexedPassage): string =>
  owner?.name ?? symbol?.qualifiedName.split(".").at(-2) ?? baseName(file.path).replace(/\..*/, "");

const isNamed = (passage: IndexedPassage, query: Query): boolean => query.identifiers.has(bareName(passage));

const isQualified = (passage: IndexedPassage, query: Query): boolean =>
  query.qualified.size > 0 && query.qualified.has(`${ownerName(passage)}.${bareName(passage)}`.toLowerCase());

/** A word in capitals is too often an acronym to count as code, unless a constant has that name. */
function isNamedValue(passage: IndexedPassage, query: Query): boolean {
  const { symbol, calls } = passage;
  if (!symbol || !VALUES.has(symbol.kind) || calls.length > 0) return false;
  const isConstant = symbol.kind === "VARIABLE" && /^\p{Lu}{6,}$/u.test(symbol.name);
  return isNamed(passage, query) || (isConstant && query.words.has(symbol.name));
}

const isLookedUp = ({ symbol }: IndexedPassage, { text }: Query): boolean =>
  symbol !== null && [symbol.name, symbol.qualifiedName].includes(text.trim().replace(/\(\)$/, ""));

export const isExercise = ({ file }: IndexedPassage): boolean =>
  file.row.role === "TEST" || file.row.role === "EXAMPLE";
export const isDocument = ({ file }: IndexedPassage): boolean => file.row.role === "DOCUMENT";

/** A first score, from words alone. It chooses the hits whose neighbours are looked at. */
export function firstScores(query: Query, matches: LexicalMatches): Strengths {
  const scores: Strengths = new Map();
  for (const [passage, { score }] of matches.passages) {
    const naming = isQualified(passage, query) ? 1.6 : isNamed(passage, query) ? 1.25 : 1;
    const file = matches.files.get(passage.file)?.score ?? 0;
    scores.set(passage, (score + 0.2 * file) * naming * (passage.symbol ? 1 : 0.7));
  }
  // The map is sorted once here, which makes each later call of `best` cheap.
  return new Map(best(scores, scores.size));
}

/** The best passages of one kind, each with a strength from 0 to 1. */
export function strongHits(scores: Strengths, counts: (passage: IndexedPassage) => boolean): Strengths {
  const hits = best(
    [...scores].filter(([passage]) => counts(passage)),
    STRONG_HITS,
  );
  return new Map(hits.map(([passage, score]) => [passage, (score / (hits[0]?.[1] ?? 1)) ** SHARPNESS]));
}

export interface Evidence {
  query: Query;
  matches: LexicalMatches;
  neighbours: Neighbours;
  /** Nearness of embeddings, from 0 to 1. */
  semantic: Strengths;
  /** The frames of the task's stack trace. */
  framed?: Strengths;
  kinds?: readonly SymbolKind[] | undefined;
}

/** Every signal of each passage that has a chance of being needed. */
export function signalsOf({
  query,
  matches,
  neighbours,
  semantic,
  framed = new Map(),
  kinds,
}: Evidence): Map<IndexedPassage, Signals> {
  const wanted = (passage: IndexedPassage): boolean => isWanted(query, passage.file.row.role);
  const scores = firstScores(query, matches);
  const hits = strongHits(scores, wanted);
  const wantedUsers = new Map<IndexedPassage, IndexedPassage[]>();
  const users = (passage: IndexedPassage): IndexedPassage[] => {
    const found = wantedUsers.get(passage) ?? neighbours.users(passage).filter(wanted);
    wantedUsers.set(passage, found);
    return found;
  };
  const callee = spread(
    hits,
    (hit) => neighbours.used(hit),
    (target) => users(target).length,
  );
  const caller = spread(hits, users);
  const tested = spread(
    strongHits(scores, isExercise),
    (test) => neighbours.used(test).filter(wanted),
    (target) => neighbours.users(target).length,
  );

  // Docs only bring in code that has none of the task's words. They do not improve the ranking of code that has some.
  const documented = spread(
    strongHits(scores, isDocument),
    (prose) => neighbours.mentioned(prose),
    (target) => neighbours.named(bareName(target)).length,
  );

  const admitted = (strengths: Strengths, count: number, counts = (_: IndexedPassage) => true): IndexedPassage[] =>
    best(
      [...strengths].filter(([it]) => counts(it) && (!kinds?.length || kinds.some((kind) => kind === it.symbol?.kind))),
      count,
    ).map(([passage]) => passage);
  // A name of one letter has no term, so words alone would not find it.
  const lookedUp = new Map(neighbours.named(query.text.trim()).map((passage) => [passage, 1]));
  const pool = new Set([
    ...admitted(scores, POOL.wanted, wanted),
    ...admitted(scores, POOL.others, (passage) => !wanted(passage)),
    ...[callee, caller, tested, documented, semantic, framed, lookedUp].flatMap((strengths) =>
      admitted(strengths, POOL.linked),
    ),
  ]);

  const leaders = [...pool].some(wanted) ? [...pool].filter(wanted) : [...pool];
  const most = (value: (passage: IndexedPassage) => number | undefined): number =>
    Math.max(Number.EPSILON, ...leaders.map((passage) => value(passage) ?? 0));
  const topScore = most((passage) => matches.passages.get(passage)?.score);
  const topCovered = most((passage) => matches.passages.get(passage)?.covered);
  const topFile = most((passage) => matches.files.get(passage.file)?.score);
  const share = (value: number | undefined, top: number): number => Math.min((value ?? 0) / top, 1.2);
  const topDomain = most((passage) => matches.passages.get(passage)?.domain);
  const literals = literalMatches(query, pool);

  const signals = new Map<IndexedPassage, Signals>();
  for (const passage of pool) {
    const { symbol, file, nameTerms } = passage;
    const match = matches.passages.get(passage);
    const namesakes = Math.sqrt(neighbours.named(bareName(passage)).length || 1);
    const nameMatched = nameTerms.reduce((sum, term) => sum + (matches.terms.get(term)?.likeness ?? 0), 0);
    const head = file.passageOf.get(passage.owner?.id ?? symbol?.parent ?? "");
    const linked = [...users(passage), ...neighbours.called(passage)].slice(0, MOST_LINKED);
    const size = Math.log1p(Math.min(passage.bodyLength, 1000)) - USUAL_SIZE;
    signals.set(passage, {
      lexical: share(match?.score, topScore),
      domain: share(match?.domain, topDomain),
      coverage: share(match?.inBody, topCovered),
      nameMatched: nameMatched / Math.max(nameTerms.length, 1),
      named: Number(isNamed(passage, query)) / namesakes,
      qualified: Number(isQualified(passage, query)),
      ownerNamed: Number(query.words.has(ownerName(passage))),
      phrases: match ? share(phraseWorth(passage, query, matches), topCovered / 2) : 0,
      literals: literals.get(passage) ?? 0,
      file: share(matches.files.get(file)?.score, topFile),
      path: share(matches.files.get(file)?.about, topCovered),
      owner: share(head && matches.passages.get(head)?.score, topScore),
      callee: callee.get(passage) ?? 0,
      caller: caller.get(passage) ?? 0,
      joint: share(jointGain(passage, linked, matches), topScore),
      tested: tested.get(passage) ?? 0,
      branches: Math.log1p(passage.branches),
      size,
      extremeSize: size ** 2 / 2,
      calls: Math.log1p(passage.calls.length) / 2,
      callable: Number(CALLABLE.has(symbol?.kind ?? "") || (symbol !== null && passage.calls.length > 0)),
      constructs: Number(symbol?.kind === "CONSTRUCTOR"),
      loose: Number(!symbol && file.row.language !== null),
      valueNamed: Number(isNamedValue(passage, query)) / namesakes,
      fileNamed: Number(query.literals.some((literal) => `/${file.path.toLowerCase()}`.endsWith(`/${literal}`))),
      framed: framed.get(passage) ?? 0,
      lookedUp: Number(isLookedUp(passage, query)),
      unwanted: Number(!wanted(passage)),
      askedFor: Number(query.wants.has(file.row.role)),
      semantic: semantic.get(passage) ?? 0,
    });
  }
  return signals;
}

/** Scores the passages that hold a literal of the task as written. The rarer the literal, the nearer the score is to 1. */
function literalMatches({ literals }: Query, pool: ReadonlySet<IndexedPassage>): Strengths {
  const found: Strengths = new Map();
  if (literals.length === 0) return found;
  const texts = [...pool].map((it) => [it, it.file.lines.range(it.docLine, it.endLine).toLowerCase()] as const);
  for (const literal of literals) {
    const holders = texts.filter(([, text]) => text.includes(literal));
    for (const [passage] of holders) found.set(passage, Math.max(found.get(passage) ?? 0, holders.length ** -0.3));
  }
  return found;
}
