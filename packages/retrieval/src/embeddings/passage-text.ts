import { hashOf, type Lines, type SymbolRow, wordParts } from "@codereach/model";
import { passagesOf } from "../passages.js";
import { clipped, oneLine } from "../rendering.js";

/** Raise it when the text changes, so that vectors of the old text are not mixed in. */
export const TEXT_VERSION = 1;

const MAX_DOC = 300;
/** About what a small model reads. */
const MAX_TEXT = 800;
const MIN_TEXT = 60;

export interface PassageText {
  line: number;
  key: string;
  text: string;
}

/** Models that were trained on prose know "parse body" better than parseBody. */
const asWords = (code: string): string =>
  oneLine(code.replace(/[\p{L}\p{N}_$]+|[^\p{L}\p{N}_$]+/gu, (piece) => wordParts(piece).join(" ") || " "));

/** What is embedded of each declaration of a file. It depends on the file's text alone, not on its path. */
export function passageTexts(symbols: readonly SymbolRow[], lines: Lines): PassageText[] {
  return passagesOf(symbols, lines).flatMap(({ symbol, startLine, endLine }) => {
    if (!symbol) return [];
    const code = asWords(lines.range(startLine, endLine).slice(0, 4 * MAX_TEXT));
    const text = clipped(
      `${asWords(symbol.qualifiedName)}. ${clipped(oneLine(symbol.doc), MAX_DOC)} ${code}`,
      MAX_TEXT,
    );
    return text.length < MIN_TEXT ? [] : [{ line: symbol.nameLine, key: hashOf(text), text }];
  });
}
