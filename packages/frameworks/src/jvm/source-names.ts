import type { Position, Span } from "@codereach/model";
import { positionsIn } from "../html/positions.js";

/** The text of a source file, for the names that stand inside a string or inside a longer name. */
export class SourceText {
  readonly #text: string;
  readonly #starts: number[];
  readonly positionOf: (offset: number) => Position;

  constructor(text: string) {
    this.#text = text;
    this.#starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    this.positionOf = positionsIn(text);
  }

  /** The matches of a global pattern inside a span, each with its offset in the file. */
  find({ start, end }: Span, pattern: RegExp): { written: string; offset: number }[] {
    const [from, to] = [start, end].map(({ line, column }) => (this.#starts[line - 1] ?? 0) + column - 1);
    return Array.from(this.#text.slice(from, to).matchAll(pattern), (match) => ({
      written: match[0],
      offset: (from ?? 0) + match.index,
    }));
  }
}
