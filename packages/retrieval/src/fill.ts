import { baseNameOf, searchTerms } from "@codereach/model";
import type { Bundle, Span } from "./bundle.js";
import { mostValuable } from "./knapsack.js";
import type { IndexedPassage } from "./ranking/file-index.js";
import type { Ranked, Ranking } from "./ranking/rank.js";

/** How a budget is divided. */
const FILL = {
  /** The best set that fits is computed among this many top hits that may fit. The rest are added in order of chance per token. */
  weighed: 30,
  /** The first tokens go to source alone. A share of the rest is kept for doc comments and summaries. */
  sourceFirst: 500,
  helpShare: 0.05,
  /** A declaration that is longer than the budget is worth showing without its end if this share of its lines fits. */
  mostOfIt: 0.8,
  /** A passage this much less likely than the best is not worth its tokens, however many are left. */
  faintest: 1e-4,
};
const DOCUMENTED_HITS = 3;
const SIGNATURE_HITS = 40;
const WORTH_A_SIGNATURE = 0.02;
const CHARACTERS_A_TOKEN = 4;
const TOKENS_A_LINE_NUMBER = 2;
/** What a heading, or a jump to other lines, costs a reader. */
const OVERHEAD_TOKENS = 30;
const PART_NOTE_TOKENS = 12;
const EXCERPT_MARGIN = 3;
const EXCERPT_SHARE = 0.6;

function estimatedTokens({ file: { lines }, startLine, endLine }: IndexedPassage): number {
  const characters = lines.offsetOf(endLine + 1) - lines.offsetOf(startLine);
  return characters / CHARACTERS_A_TOKEN + (endLine - startLine + 1) * TOKENS_A_LINE_NUMBER;
}

/** The lines of a passage that have the most of a query's terms, best first. */
export function bestLines({ file, docLine, endLine }: IndexedPassage, terms: Ranking["terms"]): number[] {
  const scored: [line: number, worth: number][] = [];
  for (let line = docLine; line <= endLine; line++) {
    let worth = 0;
    for (const term of new Set(searchTerms(file.lines.line(line)))) worth += terms.get(term)?.worth ?? 0;
    if (worth > 0) scored.push([line, worth]);
  }
  return scored.sort((a, b) => b[1] - a[1]).map(([line]) => line);
}

function addWhole(bundle: Bundle, passage: IndexedPassage): boolean {
  // Tokenizing what is plainly too long is most of the work once a bundle is nearly full.
  if (estimatedTokens(passage) > 2 * bundle.left && !bundle.holds(passage.file, passage)) return false;
  return bundle.add(passage.file, passage, { name: passage.symbol?.qualifiedName });
}

/** A member means little without its class, unless the file's name gives that away. */
function addOwner(bundle: Bundle, { file, owner, startLine }: IndexedPassage): void {
  if (!owner || !bundle.shows(file, startLine) || baseNameOf(file.path).startsWith(`${owner.name}.`)) return;
  bundle.add(file, { startLine: owner.nameLine, endLine: owner.nameLine });
}

function addDoc(bundle: Bundle, { file, docLine, startLine }: IndexedPassage, most = bundle.left): void {
  if (docLine === startLine || !bundle.shows(file, startLine)) return;
  bundle.add(file, { startLine: docLine, endLine: startLine - 1 }, { most });
}

/** Of the best hits, those that fit together and are likeliest to hold what is needed. */
function likeliestSet(bundle: Bundle, hits: readonly Ranked[]): Ranked[] {
  const files = new Set<unknown>();
  const items = hits.map((hit) => {
    const { file } = hit.passage;
    const cost = bundle.holds(file, hit.passage) ? 0 : bundle.costOf(file, hit.passage, !files.has(file));
    files.add(file);
    return { hit, value: hit.chance, cost };
  });
  return mostValuable(items, bundle.left).map(({ hit }) => hit);
}

/** Shows all but the end of the likeliest hit that only just fails to fit, if that is worth more than `rivals` are. */
function addMostOf(bundle: Bundle, hits: readonly Ranked[], rivals: readonly Ranked[]): boolean {
  const toBeat = rivals.reduce((sum, { chance }) => sum + chance, 0);
  for (const hit of hits.filter(({ chance }) => chance > toBeat)) {
    const { file, symbol, startLine, endLine } = hit.passage;
    if (!symbol || bundle.costOf(file, hit.passage, true) <= bundle.left) continue;
    const end = bundle.endOfRoom(file, hit.passage, bundle.left - PART_NOTE_TOKENS);
    const share = (end - startLine) / (endLine + 1 - startLine);
    if (share < FILL.mostOfIt || hit.chance * share <= toBeat) continue;
    return bundle.addPartNote(file, symbol, hit.passage) && bundle.addLeading(file, hit.passage) > startLine;
  }
  return false;
}

/** The head of a passage that is too long, and the lines around its best matches. */
function addExcerpts(bundle: Bundle, passage: IndexedPassage, terms: Ranking["terms"], tokens: number): void {
  const { file, symbol, startLine, endLine } = passage;
  bundle.reserving(Math.max(bundle.left - tokens, 0), () => {
    if (symbol && !bundle.addPartNote(file, symbol, passage)) return;
    if (symbol) bundle.add(file, { startLine: symbol.nameLine, endLine: symbol.nameLine });
    for (const line of bestLines(passage, terms)
      .filter((number) => number >= startLine)
      .slice(0, 12)) {
      const around: Span = {
        startLine: Math.max(line - EXCERPT_MARGIN, startLine),
        endLine: Math.min(line + EXCERPT_MARGIN, endLine),
      };
      if (!bundle.add(file, around)) bundle.add(file, { startLine: line, endLine: line });
    }
  });
}

/** Spends what is left of a bundle on a ranking, and returns the likely passages that it could not show whole. */
export function fill(
  bundle: Bundle,
  { ranked, terms }: Pick<Ranking, "ranked" | "terms">,
  { faintest } = { faintest: FILL.faintest },
): Ranked[] {
  const [best] = ranked;
  if (!best) return [];
  const likely = ranked.filter(({ chance }) => chance >= best.chance * faintest);
  const byValue = likely
    .map((hit) => ({ hit, value: hit.chance / (estimatedTokens(hit.passage) + OVERHEAD_TOKENS) }))
    .sort((a, b) => b.value - a.value)
    .map(({ hit }) => hit);
  const whole = new Set<Ranked>();
  const addAll = (hits: readonly Ranked[]): void => {
    for (const hit of hits) if (!whole.has(hit) && addWhole(bundle, hit.passage)) whole.add(hit);
  };
  const shown = (): IndexedPassage[] => likely.filter((hit) => whole.has(hit)).map(({ passage }) => passage);
  const missing = (): Ranked[] =>
    likely.slice(0, SIGNATURE_HITS).filter((hit) => !whole.has(hit) && hit.chance >= best.chance * WORTH_A_SIGNATURE);

  // A hit that is more likely than all others together comes first: whole, or else in part.
  const isSure = best.chance > 0.5;
  if (isSure) {
    addAll([best]);
    if (whole.size === 0 && !addMostOf(bundle, [best], [])) {
      addExcerpts(bundle, best.passage, terms, Math.floor(bundle.left * EXCERPT_SHARE));
    }
  }
  const help = Math.floor(Math.max(bundle.left - FILL.sourceFirst, 0) * FILL.helpShare);
  bundle.reserving(help, () => {
    const mayFit = likely.filter((hit) => !whole.has(hit) && estimatedTokens(hit.passage) <= 1.5 * bundle.left);
    const set = likeliestSet(bundle, mayFit.slice(0, FILL.weighed));
    if (isSure || !addMostOf(bundle, mayFit, set)) addAll(set);
    if (help > 0) addAll(byValue);
  });

  const addSignatures = (hits: readonly Ranked[]): void => {
    for (const { passage } of hits) if (passage.symbol) bundle.addSignature(passage.file, passage.symbol);
  };
  addSignatures(missing().slice(0, DOCUMENTED_HITS));
  for (const passage of shown()) addOwner(bundle, passage);
  for (const passage of shown().slice(0, DOCUMENTED_HITS)) addDoc(bundle, passage, bundle.left >> 1);
  for (const file of new Set(shown().map(({ file }) => file))) bundle.orient(file, file.row.summary);
  addSignatures(missing());
  // What is left goes to more source, but not to scraps that merely fit.
  addAll(byValue.filter(({ chance }) => chance >= best.chance * WORTH_A_SIGNATURE));
  for (const passage of shown()) addDoc(bundle, passage);
  if (bundle.isEmpty) addExcerpts(bundle, best.passage, terms, bundle.left);
  return missing();
}
