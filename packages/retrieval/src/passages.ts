import { compareSymbols, groupBy, type Lines, type SymbolId, type SymbolRow } from "@codereach/model";

/** The unit that is ranked and shown: a declaration, the head of a class, or a stretch of text outside any. */
export interface Passage {
  /** Null for top-level code and for text that is not code. */
  symbol: SymbolRow | null;
  /** The class, or other declaration that was split, in which it stands. */
  owner: SymbolRow | null;
  /** Where the comment above it starts. */
  docLine: number;
  startLine: number;
  endLine: number;
}

/** A function longer than this is split at the functions that it declares. */
const LONG_FUNCTION = 150;
/** Each passage is read in whole lines, so a line with thousands of declarations must not give one for each. */
const MOST_ON_A_LINE = 8;
const STRETCH_LINES = { least: 12, most: 40 };
const CALLABLE = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR", "TEST", "CLASS"]);
const HEADING = /^#{1,6} \S/;
const WORDY = /[\p{L}\p{N}]/u;

export const isWritten = (symbol: SymbolRow): boolean =>
  symbol.kind !== "FILE" && !symbol.modifiers.includes("synthetic");

/** Each symbol's members in source order, under null for the top level. A Go method lies outside its type. */
export function membersByOwner(symbols: readonly SymbolRow[]): Map<SymbolId | null, SymbolRow[]> {
  const written = symbols.filter(isWritten).sort(compareSymbols);
  const byId = new Map(written.map((symbol) => [symbol.id, symbol]));
  return groupBy(written, (symbol) => {
    const parent = byId.get(symbol.parent ?? "");
    return parent && parent.startLine <= symbol.startLine && symbol.endLine <= parent.endLine ? parent.id : null;
  });
}

function isSplit(symbol: SymbolRow, members: readonly SymbolRow[]): boolean {
  const length = symbol.endLine - symbol.startLine + 1;
  const hasBodies = members.some((member) => CALLABLE.has(member.kind) && member.endLine > member.startLine);
  if (symbol.kind === "FUNCTION" || symbol.kind === "METHOD" || symbol.kind === "CONSTRUCTOR") {
    return hasBodies && length > LONG_FUNCTION;
  }
  return hasBodies || (members.length > 0 && length > LONG_FUNCTION);
}

/** Cuts lines into stretches at headings and blank lines. */
function stretches(lines: Lines, from: number, to: number, owner: SymbolRow | null): Passage[] {
  const found: Passage[] = [];
  let open: Passage | undefined;
  for (let line = from; line <= to; line++) {
    const text = lines.line(line);
    const length = open ? line - open.startLine : 0;
    const blank = text.trim() === "";
    if (length >= STRETCH_LINES.most || (blank && length >= STRETCH_LINES.least)) open = undefined;
    if (length > 2 && HEADING.test(text) && lines.line(line - 1).trim() === "") open = undefined;
    if (open && !blank) open.endLine = line;
    else if (!open && WORDY.test(text)) {
      open = { symbol: null, owner, docLine: line, startLine: line, endLine: line };
      found.push(open);
    }
  }
  return found;
}

/** Divides a file into passages, in order. Only declarations that share a line overlap. */
export function passagesOf(symbols: readonly SymbolRow[], lines: Lines): Passage[] {
  const members = membersByOwner(symbols);
  const passages: Passage[] = [];
  const divide = (owner: SymbolRow | null, from: number, to: number): void => {
    let next = from;
    let lastStart = from;
    for (const symbol of members.get(owner?.id ?? null) ?? []) {
      const { docLine, startLine, endLine } = symbol;
      // Python declares a class's fields inside its methods.
      if (endLine < next && startLine > lastStart) continue;
      if (endLine < next && passages.at(-MOST_ON_A_LINE)?.endLine === endLine) continue;
      lastStart = startLine;
      for (const stretch of stretches(lines, next, docLine - 1, owner)) passages.push(stretch);
      const inner = members.get(symbol.id) ?? [];
      if (inner[0] && isSplit(symbol, inner)) {
        let headEnd = Math.max(inner[0].docLine - 1, symbol.nameLine);
        while (headEnd > symbol.nameLine && lines.line(headEnd).trim() === "") headEnd--;
        passages.push({ symbol, owner, docLine, startLine, endLine: headEnd });
        divide(symbol, headEnd + 1, endLine);
      } else passages.push({ symbol, owner, docLine, startLine, endLine });
      next = Math.max(next, endLine + 1);
    }
    for (const stretch of stretches(lines, next, to, owner)) passages.push(stretch);
  };
  divide(null, 1, lines.count);
  return passages;
}
