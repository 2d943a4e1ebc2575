import { searchTerms } from "@codereach/model";
import type { Bundle, Span } from "./bundle.js";
import { baseName } from "./paths.js";
import type { IndexedPassage } from "./ranking/file-index.js";
import type { Ranked, Ranking } from "./ranking/rank.js";

/** How a budget is divided. Shares are of the whole budget. */
export const FILL = {
  /** How strongly a long passage is held back: 1 orders by chance for each token, 0 by chance alone. */
  thrift: 0.7,
  /** Kept for the signatures of likely declarations that did not fit. */
  signatures: 0.04,
  /** What one doc comment, and the summaries of all modules, may take. */
  doc: 0.04,
  orientation: 0.02,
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
const EXCERPT_MARGIN = 3;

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
  const { file, symbol, owner } = passage;
  // Tokenizing what is plainly too long is most of the work once a bundle is nearly full.
  if (estimatedTokens(passage) > 2 * bundle.left && !bundle.holds(file, passage)) return false;
  if (!bundle.add(file, passage, { name: symbol?.qualifiedName })) return false;
  // A member means little without its class, unless the file's name gives that away.
  if (owner && bundle.shows(file, passage.startLine) && !baseName(file.path).startsWith(`${owner.name}.`)) {
    bundle.add(file, { startLine: owner.nameLine, endLine: owner.nameLine }, { most: bundle.budget * FILL.doc });
  }
  return true;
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
  const leaders = likely.slice(0, DOCUMENTED_HITS);
  const byValue = likely
    .map((hit) => ({ hit, value: hit.chance / (estimatedTokens(hit.passage) + OVERHEAD_TOKENS) ** FILL.thrift }))
    .sort((a, b) => b.value - a.value)
    .map(({ hit }) => hit);
  const whole = new Set<Ranked>();
  const addAll = (hits: readonly Ranked[]): void => {
    for (const hit of hits) if (!whole.has(hit) && addWhole(bundle, hit.passage)) whole.add(hit);
  };

  const reserve = Math.floor(bundle.budget * FILL.signatures);
  const orientation = Math.floor(bundle.budget * FILL.orientation);
  // A hit that is more likely than all others together comes first, whatever it costs.
  if (best.chance > 0.5) addAll([best]);
  if (!whole.has(best) && estimatedTokens(best.passage) > bundle.left * 1.2) {
    addExcerpts(bundle, best.passage, terms, bundle.left * Math.min(best.chance, 0.6));
  }
  bundle.reserving(reserve + orientation, () => {
    for (const hit of byValue) {
      addAll([hit]);
      const { file, docLine, startLine } = hit.passage;
      if (leaders.includes(hit) && docLine < startLine && bundle.shows(file, startLine)) {
        bundle.add(file, { startLine: docLine, endLine: startLine - 1 }, { most: bundle.budget * FILL.doc });
      }
    }
  });
  const missing = (): Ranked[] =>
    likely.slice(0, SIGNATURE_HITS).filter((hit) => !whole.has(hit) && hit.chance >= best.chance * WORTH_A_SIGNATURE);
  bundle.reserving(Math.min(orientation, bundle.left), () => {
    for (const { passage } of missing()) if (passage.symbol) bundle.addSignature(passage.file, passage.symbol);
  });
  for (const file of new Set(likely.map(({ passage }) => passage.file))) bundle.orient(file, file.row.summary);
  addAll(byValue);
  if (bundle.isEmpty) addExcerpts(bundle, best.passage, terms, bundle.left);
  for (const { passage } of whole) {
    const { file, docLine, startLine } = passage;
    if (docLine < startLine && bundle.shows(file, startLine))
      bundle.add(file, { startLine: docLine, endLine: startLine - 1 });
  }
  return missing();
}
