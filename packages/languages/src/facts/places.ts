import type { Position, SymbolId, SymbolRow } from "@codereach/model";

interface Range {
  symbol: SymbolRow;
  start: number;
  end: number;
  around: Range | undefined;
}

/** The index of the last number in a sorted list that is at most `value`, or -1. */
function lastAtMost(sorted: readonly number[], value: number): number {
  let [low, high] = [-1, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const holdsValue = ({ kind }: SymbolRow): boolean => kind === "VARIABLE" || kind === "FIELD";

/** Finds the positions and the symbols of one file by offset. */
export class Places {
  readonly symbols: readonly SymbolRow[];
  readonly #lineStarts = [0];
  readonly #named = new Map<number, SymbolRow>();
  readonly #ranges: Range[] = [];
  readonly #starts: number[];

  /** The file's own symbol comes first. The `passive` ones leave what is written in them to the symbol around. */
  constructor(lineLengths: readonly number[], symbols: readonly SymbolRow[], passive?: ReadonlySet<SymbolId>) {
    for (const length of lineLengths.slice(0, -1)) this.#lineStarts.push((this.#lineStarts.at(-1) ?? 0) + length);
    this.symbols = symbols;
    const written = symbols.slice(1).filter(({ modifiers }) => !modifiers.includes("synthetic"));
    const ranges = written.map((symbol): Range => {
      this.#named.set(this.offsetOf(symbol.nameLine, symbol.nameColumn), symbol);
      for (const { line, column } of symbol.otherNames) this.#named.set(this.offsetOf(line, column), symbol);
      const start = this.offsetOf(symbol.startLine, symbol.startColumn);
      return { symbol, start, end: this.offsetOf(symbol.endLine, symbol.endColumn), around: undefined };
    });
    for (const range of ranges.sort((a, b) => a.start - b.start || b.end - a.end)) {
      range.around = innermost(this.#ranges.at(-1), range.start);
      // A field that a method declares by assigning to it leaves that statement to the method.
      const isElsewhere =
        range.around && !holdsValue(range.around.symbol) && range.around.symbol.id !== range.symbol.parent;
      if (!(holdsValue(range.symbol) && isElsewhere) && !passive?.has(range.symbol.id)) this.#ranges.push(range);
    }
    this.#starts = this.#ranges.map(({ start }) => start);
  }

  offsetOf(line: number, column: number): number {
    return (this.#lineStarts[line - 1] ?? 0) + column - 1;
  }

  positionAt(offset: number): Position {
    const index = lastAtMost(this.#lineStarts, offset);
    return { line: index + 1, column: offset - (this.#lineStarts[index] ?? 0) + 1 };
  }

  symbolNamedAt(offset: number | undefined): SymbolRow | undefined {
    return offset === undefined ? undefined : this.#named.get(offset);
  }

  symbolAround(offset: number): SymbolRow {
    return innermost(this.#ranges[lastAtMost(this.#starts, offset)], offset)?.symbol ?? (this.symbols[0] as SymbolRow);
  }
}

function innermost(from: Range | undefined, offset: number): Range | undefined {
  let range = from;
  while (range && range.end <= offset) range = range.around;
  return range;
}
