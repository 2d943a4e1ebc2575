import { Lines, type Position } from "@codereach/model";
import type { Range } from "./markup.js";

interface Copy extends Range {
  /** Where it stands in the real file. */
  origin: number;
  /** How a name is spelt there, if that differs. */
  written?: string;
}

/**
 * What the compiler reads for a component. First come its scripts, each at its own offset with blanks between them.
 * Then comes a tail of pieces that are copied from the markup, held together by glue that stands for nothing.
 */
export class GeneratedCode {
  readonly real: string;
  text = "";
  readonly #copies: Copy[] = [];

  constructor(real: string, scripts: readonly Range[]) {
    this.real = real;
    const blank = (end: number): string => real.slice(this.text.length, end).replace(/[^\r\n]/g, " ");
    for (const { start, end } of scripts) {
      this.text += blank(start) + real.slice(start, end);
      if (end < real.length) this.text += ";";
    }
    this.text += `${blank(real.length)}\n`;
  }

  /** Strings are glue, and ranges are copied from the real file. */
  write(...pieces: (string | Range)[]): void {
    for (const piece of pieces) {
      if (typeof piece === "string") this.text += piece;
      else this.writeName(this.textOf(piece), piece.start);
    }
  }

  writeName(name: string, origin: number, written = name): void {
    const start = this.text.length;
    this.#copies.push({ start, end: start + name.length, origin, ...(written !== name && { written }) });
    this.text += name;
  }

  textOf({ start, end }: Range): string {
    return this.real.slice(start, end);
  }

  /** The groups of a pattern with the flag `d`, as ranges of the real file. */
  match(range: Range, pattern: RegExp): (Range | undefined)[] {
    const groups = pattern.exec(this.textOf(range))?.indices?.slice(1) ?? [];
    return groups.map((group) => group && { start: range.start + group[0], end: range.start + group[1] });
  }

  isInTail(offset: number): boolean {
    return offset >= this.real.length;
  }

  isGlue(offset: number): boolean {
    return this.isInTail(offset) && offset >= (this.#copyBefore(offset)?.end ?? 0);
  }

  writtenAt(offset: number): string | undefined {
    return this.#copyBefore(offset)?.written;
  }

  /** Glue has the place of what was copied before it. */
  originOf(offset: number): number {
    if (!this.isInTail(offset)) return offset;
    const copy = this.#copyBefore(offset);
    return copy ? copy.origin + Math.min(offset, copy.end) - copy.start : 0;
  }

  #copyBefore(offset: number): Copy | undefined {
    let [low, high] = [0, this.#copies.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#copies[middle]?.start ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#copies[low - 1];
  }
}

/** The lines of the real file, asked by offsets of the generated code. */
export class RealLines extends Lines {
  readonly #code: GeneratedCode;

  constructor(text: string, code: GeneratedCode) {
    super(text);
    this.#code = code;
  }

  override positionAt(offset: number): Position {
    return super.positionAt(this.#code.originOf(offset));
  }
}
