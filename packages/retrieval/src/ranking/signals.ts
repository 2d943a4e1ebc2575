import { cached, perObject, type SymbolKind, type SymbolRow, searchTerms } from "@codereach/model";
import { isWanted } from "./candidates.js";
import type { FileIndex, IndexedPassage } from "./file-index.js";
import { namesOfFile } from "./file-names.js";
import { graphSignals } from "./graph-signals.js";
import { best, firstScores, isExercise, roleOf, type Strengths, strongHits } from "./hits.js";
import { jointGain, type LexicalMatches, strongestScores, surroundingWorth } from "./lexical.js";
import { isNamed, isQualified, namedApi, ownerName } from "./named.js";
import { bareName, type Neighbours } from "./neighbours.js";
import { proximities } from "./proximity.js";
import type { Query } from "./query.js";
import { quotations } from "./quotations.js";
import { implementationOf } from "./stubs.js";
import { passageWeights, type Signals } from "./weights.js";

/** How many passages are weighed in full: those that the task wants, the rest, and those of each other signal. */
const POOL = { wanted: 200, others: 30, linked: 40 };
const MOST_LINKED = 30;
/** The logs of a usual function's length in terms, and in lines. */
const USUAL_SIZE = 4;
const USUAL_LINES = 3;
const LAST_PLACE = 1000;
/** Most literals of a report's body are the data of its example. */
const BELOW_TITLE = 0.3;
const VALUES = new Set(["VARIABLE", "TYPE", "ENUM"]);
const CALLABLE = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR", "TEST"]);

const termsOfName = perObject((symbol: SymbolRow) => searchTerms(symbol.name));

const meanOf = (terms: readonly string[], worthOf: (term: string) => number | undefined): number =>
  terms.reduce((sum, term) => sum + (worthOf(term) ?? 0), 0) / Math.max(terms.length, 1);

/** A word in capitals is too often an acronym to count as code, unless a constant has that name. */
function isNamedValue(passage: IndexedPassage, query: Query): boolean {
  const { symbol, calls } = passage;
  if (!symbol || !VALUES.has(symbol.kind) || calls.length > 0) return false;
  const isConstant = symbol.kind === "VARIABLE" && /^\p{Lu}{6,}$/u.test(symbol.name);
  return isNamed(passage, query) || (isConstant && query.words.has(symbol.name));
}

const isLookedUp = ({ symbol }: IndexedPassage, { text }: Query): boolean =>
  symbol !== null && [symbol.name, symbol.qualifiedName].includes(text.trim().replace(/\(\)$/, ""));

export interface Evidence {
  query: Query;
  matches: LexicalMatches;
  neighbours: Neighbours;
  /** Nearness of embeddings, from 0 to 1. */
  semantic: Strengths;
  /** What the task's links and stack frames point at, the most telling first. */
  frames?: readonly IndexedPassage[];
  kinds?: readonly SymbolKind[] | undefined;
}

/** The signals that all passages of a file share. */
function sharedSignals(query: Query, scores: Strengths, api: Strengths, framed: Strengths) {
  // The strongest come first, and so are set last.
  const tests = [...strongHits(scores, isExercise)].reverse();
  const inTests = new Map(tests.flatMap(([{ file }, strength]) => namesOfFile(file).terms.map((it) => [it, strength])));
  const byFile = (strengths: Strengths) => new Map([...strengths].reverse().map(([{ file }, it]) => [file, it]));
  const [apiIn, framedIn] = [byFile(api), byFile(framed)];
  return perObject((file: FileIndex) => ({
    crowded: Math.log(file.passages.length) / 2,
    fileInTitle: meanOf(namesOfFile(file).terms, (term) => query.titleTerms.get(term)),
    fileOfTests: meanOf(namesOfFile(file).terms, (term) => inTests.get(term)),
    fileOfApi: apiIn.get(file) ?? 0,
    fileOfFrame: framedIn.get(file) ?? 0,
    fileNamed: Number(query.literals.some((literal) => `/${file.path.toLowerCase()}`.endsWith(`/${literal}`))),
  }));
}

/** The worth of the concepts that a passage has, or that its class and its file supply. */
function coverageInContext(query: Query, matches: LexicalMatches): (passage: IndexedPassage) => number {
  const worthAround = surroundingWorth(query, matches);
  const ownersIn = perObject((_: FileIndex) => new Map<string, Map<number, number>>());
  return (passage) => {
    const [owner, { file }] = [ownerName(passage), passage];
    const match = matches.passages.get(passage);
    let sum = match?.covered ?? 0;
    for (const [number, worth] of cached(ownersIn(file), owner, () =>
      worthAround([...file.about, ...searchTerms(owner)]),
    )) {
      if (!match?.byConcept[number]) sum += worth;
    }
    return sum;
  };
}

/** The worth of the task's terms in a passage's path, and in its path, its class's name and its own name together. */
function worthOfNames({ terms }: LexicalMatches) {
  const worthOf = (some: readonly string[]): number => some.reduce((sum, it) => sum + (terms.get(it)?.worth ?? 0), 0);
  const matchingPath = perObject((file: FileIndex) => namesOfFile(file).inPath.filter((term) => terms.has(term)));
  const inFullName = ({ file, owner, symbol }: IndexedPassage): number => {
    const found = [...matchingPath(file)];
    for (const part of [owner, symbol]) {
      for (const term of part ? termsOfName(part) : []) if (terms.has(term) && !found.includes(term)) found.push(term);
    }
    return worthOf(found);
  };
  return { inPath: (file: FileIndex) => worthOf(matchingPath(file)), inFullName };
}

/** Every signal of each passage that has a chance of being needed. */
export function signalsOf({
  query,
  matches,
  neighbours,
  semantic,
  frames = [],
  kinds,
}: Evidence): Map<IndexedPassage, Signals> {
  const wanted = (passage: IndexedPassage): boolean => isWanted(query, roleOf(passage));
  const users = perObject((passage: IndexedPassage) => neighbours.users(passage).filter(wanted));
  const scores = firstScores(query, matches);
  const api = namedApi(query, [...matches.files.keys()]);
  const inOrder = [...frames.filter(wanted), ...frames.filter((passage) => !wanted(passage))];
  const framed = new Map(inOrder.map((passage, depth) => [passage, 1 / (1 + depth)]));
  const graph = graphSignals(neighbours, { scores, api, framed, wanted, users });

  const isOfKind = ({ symbol }: IndexedPassage): boolean => !kinds?.length || kinds.some((it) => it === symbol?.kind);
  const admitted = (strengths: Strengths): IndexedPassage[] =>
    best(
      [...strengths].filter(([passage]) => isOfKind(passage)),
      POOL.linked,
    ).map(([passage]) => passage);
  const matching = [...scores.keys()].filter(isOfKind);
  const places = new Map(
    matching
      .filter(wanted)
      .slice(0, LAST_PLACE)
      .map((passage, place) => [passage, place]),
  );
  // A name of one letter has no term, so words alone would not find it.
  const lookedUp = new Map(neighbours.named(query.text.trim()).map((passage) => [passage, 1]));
  // Docs only bring in code that has none of the task's words. They do not improve the ranking of code that has some.
  const linked = [graph.callee, graph.caller, graph.tested, graph.behindApi, graph.behindFrame, graph.documented];
  const pool = new Set([
    ...[...places.keys()].slice(0, POOL.wanted),
    ...matching.filter((passage) => !wanted(passage)).slice(0, POOL.others),
    ...[...linked, api, semantic, framed, lookedUp].flatMap(admitted),
  ]);
  for (const passage of pool) {
    const code = implementationOf(passage, neighbours);
    if (code && isOfKind(code)) pool.add(code);
  }

  const titleLikeness = (term: string): number | undefined => query.titleTerms.get(term);
  const leaders = [...pool].some(wanted) ? [...pool].filter(wanted) : [...pool];
  const most = (value: (passage: IndexedPassage) => number | undefined): number =>
    Math.max(Number.EPSILON, ...leaders.map((passage) => value(passage) ?? 0));
  const topScore = most((passage) => matches.passages.get(passage)?.score);
  const topCovered = most((passage) => matches.passages.get(passage)?.covered);
  const topFile = most((passage) => matches.files.get(passage.file)?.score);
  const topDomain = most((passage) => matches.passages.get(passage)?.domain);
  const topFileTitle = most(({ file }) => matches.files.get(file)?.title);
  const proximity = proximities(query, matches, pool);
  const topDensest = most((passage) => proximity.get(passage)?.densest);
  const share = (value: number | undefined, top: number): number => Math.min((value ?? 0) / top, 1.2);
  /** These take time, and so are not worked out where they have no weight. */
  const ifWeighed = (signal: keyof Signals, value: (passage: IndexedPassage) => number) => {
    if (passageWeights(query)[signal] === 0) return () => 0;
    const top = most(value);
    return (passage: IndexedPassage) => share(value(passage), top);
  };
  const { inPath, inFullName } = worthOfNames(matches);
  const strongest = ifWeighed("strongest", (passage) => strongestScores(matches.passages.get(passage)));
  const folders = ifWeighed("folders", ({ file }) => inPath(file));
  const fullName = ifWeighed("fullName", inFullName);
  const literals = literalMatches(query, pool);
  const quoted = quotations(query, pool);
  const inContext = coverageInContext(query, matches);
  const sharedBy = sharedSignals(query, scores, api, framed);

  const signals = new Map<IndexedPassage, Signals>();
  for (const passage of pool) {
    const { symbol, owner, file, nameTerms } = passage;
    const match = matches.passages.get(passage);
    const [named, valueNamed] = [isNamed(passage, query), isNamedValue(passage, query)];
    const namesakes = named || valueNamed ? Math.sqrt(neighbours.named(bareName(passage)).length || 1) : 1;
    const head = file.passageOf.get(owner?.id ?? symbol?.parent ?? "");
    const adjacent = [...users(passage), ...neighbours.called(passage)].slice(0, MOST_LINKED);
    const size = Math.log1p(Math.min(passage.bodyLength, 1000)) - USUAL_SIZE;
    const lines = Math.log(passage.codeLines + 2) - USUAL_LINES;
    const shared = sharedBy(file);
    signals.set(passage, {
      lexical: share(match?.score, topScore),
      domain: share(match?.domain, topDomain),
      strongest: strongest(passage),
      place: -Math.log1p(places.get(passage) ?? LAST_PLACE) / 3,
      distinct: share(match?.distinct, topScore),
      inContext: Math.min(inContext(passage) / topCovered, 1.5),
      fullName: fullName(passage),
      nameMatched: meanOf(nameTerms, (term) => matches.terms.get(term)?.likeness),
      nameInTitle: meanOf(nameTerms, titleLikeness),
      named: Number(named) / namesakes,
      qualified: Number(isQualified(passage, query)),
      ownerNamed: Number(query.words.has(ownerName(passage))),
      ownerInTitle: owner ? meanOf(termsOfName(owner), titleLikeness) : 0,
      phrases: share(proximity.get(passage)?.phrases, topCovered / 2),
      densest: share(proximity.get(passage)?.densest, topDensest),
      literals: literals.get(passage) ?? 0,
      quoted: Math.log1p(quoted.get(passage) ?? 0),
      file: share(matches.files.get(file)?.score, topFile),
      fileByTitle: share(matches.files.get(file)?.title, topFileTitle),
      folders: folders(passage),
      path: share(matches.files.get(file)?.about, topCovered),
      owner: share(head && matches.passages.get(head)?.score, topScore),
      crowded: shared.crowded,
      fileInTitle: shared.fileInTitle,
      fileOfTests: shared.fileOfTests,
      fileOfApi: shared.fileOfApi,
      fileOfFrame: shared.fileOfFrame,
      callee: graph.callee.get(passage) ?? 0,
      behindCallee: graph.behindCallee.get(passage) ?? 0,
      caller: graph.caller.get(passage) ?? 0,
      joint: share(jointGain(passage, adjacent, matches), topScore),
      tested: graph.tested.get(passage) ?? 0,
      behindTested: graph.behindTested.get(passage) ?? 0,
      api: api.get(passage) ?? 0,
      behindApi: Math.log1p(100 * (graph.behindApi.get(passage) ?? 0)) / 2,
      behindFrame: graph.behindFrame.get(passage) ?? 0,
      branches: Math.log1p(passage.branches),
      size,
      extremeSize: size ** 2 / 2,
      lines,
      extremeLines: lines ** 2 / 2,
      mostlyDoc: Math.min(passage.docLength / (passage.bodyLength + 1), 1),
      calls: Math.log1p(passage.calls.length) / 2,
      callable: Number(CALLABLE.has(symbol?.kind ?? "") || (symbol !== null && passage.calls.length > 0)),
      constructs: Number(symbol?.kind === "CONSTRUCTOR"),
      loose: Number(!symbol && file.row.language !== null),
      valueNamed: Number(valueNamed) / namesakes,
      fileNamed: shared.fileNamed,
      framed: framed.get(passage) ?? 0,
      lookedUp: Number(isLookedUp(passage, query)),
      unwanted: Number(!wanted(passage)),
      askedFor: Number(query.wants.has(roleOf(passage))),
      semantic: semantic.get(passage) ?? 0,
    });
  }
  return signals;
}

/** Scores the passages that hold a literal of the task as written. The rarer the literal, the nearer the score is to 1. */
function literalMatches({ literals, title }: Query, pool: ReadonlySet<IndexedPassage>): Strengths {
  const found: Strengths = new Map();
  if (literals.length === 0) return found;
  const texts = [...pool].map((it) => [it, it.file.lines.range(it.docLine, it.endLine).toLowerCase()] as const);
  for (const literal of literals) {
    const holders = texts.filter(([, text]) => text.includes(literal));
    const strength = (title.includes(literal) ? 1 : BELOW_TITLE) * holders.length ** -0.3;
    for (const [passage] of holders) found.set(passage, Math.max(found.get(passage) ?? 0, strength));
  }
  return found;
}
