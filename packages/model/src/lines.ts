import type { FileRef } from "./files.js";
import type { Position } from "./symbols.js";

/** Whole lines of one file, 1-based and inclusive, with their line ends. */
export interface Slice extends FileRef {
  commit: string | null;
  startLine: number;
  endLine: number;
  text: string;
}

/**
 * The one definition of a line: it ends at "\n", as for git, grep and the review tools that citations go to.
 * A file with no "\n" at all ends its lines at "\r".
 */
export class Lines {
  readonly text: string;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.text = text;
    const end = text.includes("\n") ? "\n" : "\r";
    for (let at = text.indexOf(end); at >= 0 && at + 1 < text.length; at = text.indexOf(end, at + 1)) {
      this.#starts.push(at + 1);
    }
  }

  get count(): number {
    return this.text ? this.#starts.length : 0;
  }

  offsetOf(line: number): number {
    return this.#starts[Math.max(line, 1) - 1] ?? this.text.length;
  }

  positionAt(offset: number): Position {
    let low = 1;
    let high = this.#starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.offsetOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: offset - this.offsetOf(low) + 1 };
  }

  /** With their line ends. */
  range(startLine: number, endLine: number): string {
    return this.text.slice(this.offsetOf(startLine), this.offsetOf(endLine + 1));
  }

  /** Without its line end. */
  line(line: number): string {
    return this.range(line, line).replace(/\r?\n$|\r$/, "");
  }
}

/** A slice as text: each line is its number, a tab and the line as written. */
export function numbered({ startLine, text }: Pick<Slice, "startLine" | "text">): string {
  const lines = new Lines(text);
  return Array.from({ length: lines.count }, (_, index) => `${startLine + index}\t${lines.line(index + 1)}`).join("\n");
}
