import { profileOf } from "@codereach/languages";
import { groupBy, type Lines, type SymbolId, type SymbolRow } from "@codereach/model";
import { sharesFolder } from "../../graph/structure/namespaces.js";
import { homeOf } from "../language-rules.js";

/** Which declaration of the base became which of the head. */
export interface Matching {
  afterOf: Map<SymbolId, SymbolRow>;
  beforeOf: Map<SymbolId, SymbolRow>;
}

interface Declarations {
  symbols: ReadonlyMap<SymbolId, SymbolRow>;
  texts: ReadonlyMap<string, Lines>;
}

interface Candidate {
  symbol: SymbolRow;
  /** The head's id of the symbol that contains it. */
  scope: string;
  /** Its name within that symbol; a method that stands apart from its type has that type in front. */
  localName: string;
  tokens(): string[];
}

interface Pass {
  /** Candidates can pair only when their keys are equal; null takes no part. */
  key(candidate: Candidate): string | null;
  /** The share of tokens that two candidates must have in common, where the key alone is not proof. */
  likeness?: number;
  /** Below this many tokens, likeness is chance. */
  minTokens?: number;
}

const hashes = ({ symbol }: Candidate): string => `${symbol.signatureHash} ${symbol.bodyHash}`;
const inPlace = ({ scope, localName }: Candidate): string => `${scope}\n${localName}`;
const named = ({ symbol }: Candidate): string => `${symbol.kind}\n${symbol.qualifiedName}`;
const isFile = ({ symbol }: Candidate): boolean => symbol.kind === "FILE";

/** The extensions that imports leave out count as one, since a file can move among them unnoticed. */
function extensionOf(path: string): string {
  const extension = path.slice(path.lastIndexOf("."));
  const implied = profileOf(path)?.modules?.impliedExtensions;
  return implied?.includes(extension) ? implied.join() : extension;
}

/** Surest first. Ids alone do not do: ordinals shift, and an overload's id holds its parameter types. */
const SAME_PLACE: Pass[] = [
  { key: (it) => `${it.symbol.id}\n${hashes(it)}` },
  { key: (it) => `${inPlace(it)}\n${hashes(it)}` },
  { key: (it) => `${inPlace(it)}\n${it.symbol.signatureHash}`, likeness: 0 },
  { key: (it) => it.symbol.id },
  { key: inPlace, likeness: 0 },
];

const ELSEWHERE: Pass[] = [
  { key: (it) => (isFile(it) ? extensionOf(it.symbol.path) : null), likeness: 0.6 },
  { key: (it) => (isFile(it) ? null : `${named(it)}\n${hashes(it)}`), likeness: 0.5 },
  // Within a module of several files, the one that holds a declaration means nothing.
  { key: (it) => (sharesFolder(it.symbol.path) ? `${homeOf(it.symbol.path)}\n${named(it)}` : null), likeness: 0 },
  { key: (it) => (isFile(it) ? null : named(it)), likeness: 0.6 },
  { key: (it) => (isFile(it) ? null : `${it.scope}\n${it.symbol.kind}\n${hashes(it)}`), likeness: 0.6 },
  { key: (it) => (isFile(it) ? null : `${it.scope}\n${it.symbol.kind}`), likeness: 0.8, minTokens: 12 },
  { key: (it) => (isFile(it) ? null : `${it.symbol.kind}\n${hashes(it)}`), likeness: 0.9, minTokens: 24 },
];

/** Beyond this many comparisons in one group, only namesakes are compared. */
const MAX_COMPARISONS = 10_000;

/** Pairs containers before their members, so that a member follows its class to a new name or file. */
export function matchSymbols(base: Declarations, head: Declarations): Matching {
  const matching: Matching = { afterOf: new Map(), beforeOf: new Map() };
  const [baseLevels, headLevels] = [levelsOf(base), levelsOf(head)];
  const [baseTokens, headTokens] = [tokeniser(base), tokeniser(head)];
  let before: SymbolRow[] = [];
  let after: SymbolRow[] = [];
  for (let level = 0; baseLevels.has(level) || headLevels.has(level); level++) {
    before = before.concat(baseLevels.get(level) ?? []);
    after = after.concat(headLevels.get(level) ?? []);
    for (const pass of [...SAME_PLACE, ...ELSEWHERE]) {
      const left = before.map((symbol) => {
        const scope = symbol.parent === null ? "" : (matching.afterOf.get(symbol.parent)?.id ?? symbol.parent);
        return { symbol, scope, localName: localNameOf(symbol, base), tokens: () => baseTokens(symbol) };
      });
      const right = after.map((symbol) => {
        const scope = symbol.parent ?? "";
        return { symbol, scope, localName: localNameOf(symbol, head), tokens: () => headTokens(symbol) };
      });
      runPass(pass, left, right, matching);
      before = before.filter((symbol) => !matching.afterOf.has(symbol.id));
      after = after.filter((symbol) => !matching.beforeOf.has(symbol.id));
    }
  }
  return matching;
}

function runPass(pass: Pass, before: Candidate[], after: Candidate[], matching: Matching): void {
  const pair = (left: Candidate, right: Candidate | undefined): void => {
    if (!right || matching.afterOf.has(left.symbol.id) || matching.beforeOf.has(right.symbol.id)) return;
    matching.afterOf.set(left.symbol.id, right.symbol);
    matching.beforeOf.set(right.symbol.id, left.symbol);
  };
  const rightByKey = groupBy(after, pass.key);
  for (const [key, lefts] of groupBy(before, pass.key)) {
    const rights = key === null ? undefined : rightByKey.get(key);
    if (!rights) continue;
    const { likeness, minTokens = 0 } = pass;
    if (likeness === undefined || (likeness === 0 && lefts.length === 1 && rights.length === 1)) {
      for (const [index, left] of lefts.entries()) pair(left, rights[index]);
      continue;
    }
    const namesakes = lefts.length * rights.length > MAX_COMPARISONS && groupBy(rights, (it) => it.symbol.name);
    const scored = lefts
      .filter((left) => left.tokens().length >= minTokens)
      .flatMap((left) =>
        (namesakes ? (namesakes.get(left.symbol.name) ?? []).slice(0, 100) : rights).map((right) => ({
          left,
          right,
          score: likenessOf(left.tokens(), right.tokens()),
        })),
      );
    for (const { left, right, score } of scored.sort((a, b) => b.score - a.score)) {
      if (score >= likeness) pair(left, right);
    }
  }
}

function levelsOf({ symbols }: Declarations): Map<number, SymbolRow[]> {
  const levelOf = (symbol: SymbolRow): number => {
    const parent = symbol.parent === null ? undefined : symbols.get(symbol.parent);
    return parent ? levelOf(parent) + 1 : symbol.kind === "FILE" ? 0 : 1;
  };
  return groupBy(symbols.values(), levelOf);
}

function localNameOf(symbol: SymbolRow, { symbols }: Declarations): string {
  if (symbol.kind === "CONSTRUCTOR") return "<constructor>";
  const parent = symbol.parent === null ? undefined : symbols.get(symbol.parent);
  return parent && parent.kind !== "FILE" ? symbol.name : symbol.qualifiedName;
}

/** A declaration's words and marks, sorted, without its own name, so that a recursive function survives a rename. */
function tokeniser({ texts }: Declarations): (symbol: SymbolRow) => string[] {
  const known = new Map<SymbolId, string[]>();
  return (symbol) => {
    let tokens = known.get(symbol.id);
    if (!tokens) {
      const text = texts.get(symbol.path)?.range(symbol.startLine, symbol.endLine) ?? "";
      tokens = (text.match(/[\p{L}\p{N}_$]+|[-+*/%<>=!&|]+/gu) ?? []).filter((word) => word !== symbol.name).sort();
      known.set(symbol.id, tokens);
    }
    return tokens;
  };
}

/** The Dice coefficient of two sorted lists. */
function likenessOf(left: string[], right: string[]): number {
  let common = 0;
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    const [a = "", b = ""] = [left[i], right[j]];
    if (a === b) common++;
    if (a <= b) i++;
    if (a >= b) j++;
  }
  return left.length + right.length === 0 ? 1 : (2 * common) / (left.length + right.length);
}
