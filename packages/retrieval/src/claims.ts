import type { Lines, SymbolRow } from "@codereach/model";
import type { Span } from "./bundle.js";
import type { Claim } from "./citations.js";
import { isWritten } from "./passages.js";

export interface CheckedClaim extends Claim {
  /** Whether the name or quote is on the cited lines, or names the declaration around them. */
  found: boolean;
  /** Its line in the file: a cited line if possible, else its declaration, else the occurrence nearest to them. */
  line: number | null;
}

const WORD_CHARACTER = /[\p{L}\p{N}_$]/u;
const ELLIPSIS = /(?:(?:\/\/|#)\s*)?(?:…|\.\.\.(?![\p{L}_$]))/u;
const MOST_OCCURRENCES = 1000;
/** How many lines an ellipsis in a quote may stand for. */
const MAX_ELIDED = 200;

/** Layout and the kind of quotation mark are not part of a quote. */
const squeezed = (text: string): string => text.replace(/\s+/g, "").replace(/['`“”‘’]/g, '"');

function* offsetsOf(text: string, wanted: string): Generator<number> {
  let at = text.indexOf(wanted);
  for (let count = 0; at >= 0 && count < MOST_OCCURRENCES; count++, at = text.indexOf(wanted, at + 1)) yield at;
}

/** `Outer.name()` gives Outer and name. */
export const namesOf = (claim: Claim): string[] => claim.text.match(/[\p{L}\p{N}_$]+/gu) ?? [];

/** Finds names and quotes in one file. */
export class ClaimChecker {
  readonly #lines: Lines;
  readonly #symbols: SymbolRow[];
  #squeezed: { text: string; ends: number[] } | undefined;

  constructor(lines: Lines, symbols: readonly SymbolRow[]) {
    this.#lines = lines;
    this.#symbols = symbols.filter(isWritten);
  }

  check(claim: Claim, cited: Span): CheckedClaim {
    const name = namesOf(claim).at(-1) ?? "";
    const isName = claim.kind === "NAME";
    const declared = isName ? this.#symbols.filter((symbol) => symbol.name.replace(/^#/, "") === name) : [];
    const written = isName ? this.#wordSpans(name) : this.#quoteSpans(claim.text);
    const gap = ({ startLine, endLine }: Span): number =>
      Math.max(startLine - cited.endLine, cited.startLine - endLine, 0);
    const nearest = (spans: readonly Span[]): Span | undefined => [...spans].sort((a, b) => gap(a) - gap(b))[0];

    const here = written.find((span) => gap(span) === 0);
    const around = declared.find(({ docLine, endLine }) => gap({ startLine: docLine, endLine }) === 0);
    const declarations = declared.map(({ nameLine }) => ({ startLine: nameLine, endLine: nameLine }));
    const line = here?.startLine ?? around?.nameLine ?? (nearest(declarations) ?? nearest(written))?.startLine ?? null;
    return { ...claim, found: here !== undefined || around !== undefined, line };
  }

  #wordSpans(word: string): Span[] {
    const { text } = this.#lines;
    const spans: Span[] = [];
    for (let at = text.indexOf(word); word !== "" && at >= 0; at = text.indexOf(word, at + word.length)) {
      if (WORD_CHARACTER.test(text[at - 1] ?? "") || WORD_CHARACTER.test(text[at + word.length] ?? "")) continue;
      const { line } = this.#lines.positionAt(at);
      spans.push({ startLine: line, endLine: line });
    }
    return spans;
  }

  #quoteSpans(quote: string): Span[] {
    // Quotes that were copied from an answer still carry its line numbers.
    const [first, ...later] = quote
      .replace(/^\d+\t/gm, "")
      .split(ELLIPSIS)
      .map(squeezed)
      .filter(Boolean);
    if (first === undefined) return [];
    const { text, ends } = this.#squeezedText();
    const spans: Span[] = [];
    let startLine = 1;
    for (const start of offsetsOf(text, first)) {
      while ((ends[startLine - 1] ?? text.length) <= start) startLine++;
      const reach = text.slice(start, ends[startLine - 1 + MAX_ELIDED + quote.split("\n").length] ?? text.length);
      let end = first.length;
      for (const piece of later) {
        const at = end < 0 ? -1 : reach.indexOf(piece, end);
        end = at < 0 ? -1 : at + piece.length;
      }
      if (end < 0) continue;
      let endLine = startLine;
      while ((ends[endLine - 1] ?? text.length) < start + end) endLine++;
      spans.push({ startLine, endLine });
    }
    return spans;
  }

  /** The file without its layout, and where each line ends in that. */
  #squeezedText(): { text: string; ends: number[] } {
    if (!this.#squeezed) {
      this.#squeezed = { text: "", ends: [] };
      for (let line = 1; line <= this.#lines.count; line++) {
        this.#squeezed.text += squeezed(this.#lines.line(line));
        this.#squeezed.ends.push(this.#squeezed.text.length);
      }
    }
    return this.#squeezed;
  }
}
