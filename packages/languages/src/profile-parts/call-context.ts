import { closeOf, type Demand, offsetOf, openerOf, type Syntax, splitList, type WrittenUse } from "@codereach/model";

/** The code around a whole call, its receiver included. */
export interface CallContext {
  /** Without the spaces next to the call, though with the line ends. */
  before: string;
  after: string;
  start: number;
  end: number;
  argument: Demand["argument"];
}

const REACH = 300;

export function contextOf({ site, lines }: WrittenUse, syntax: Syntax): CallContext | null {
  const { text } = lines;
  let start = offsetOf(lines, site);
  const open = start + site.name.length;
  const close = text[open] === "(" ? closeOf(text, open, syntax) : null;
  if (close === null) return null;
  const upTo = (end: number): string => text.slice(Math.max(end - REACH, 0), end);
  for (let dot = /\s*\.\s*$/.exec(upTo(start)); dot; dot = /\s*\.\s*$/.exec(upTo(start))) {
    // A comment may end in a full stop.
    if (/\/\/.*\.\s*\n\s*$/.test(upTo(start))) break;
    start -= dot[0].length;
    while (/[)\]}]/.test(text.charAt(start - 1))) {
      const opener = openerOf(text, start - 1, syntax);
      if (opener === null) return null;
      start = opener;
    }
    const word = /(?:\bnew\s+)?[\p{ID_Continue}$]*$/u.exec(upTo(start))?.[0] ?? "";
    if (!word && text[start] !== "(") return null;
    start -= word.length;
  }
  return contextAround(text, start, close + 1, syntax);
}

/** The same for any expression, from its first offset to the one after it. */
export function contextAround(text: string, start: number, end: number, syntax: Syntax): CallContext {
  const before = text.slice(Math.max(start - REACH, 0), start).replace(/[ \t]*$/, "");
  const after = text.slice(end, end + REACH).replace(/^[ \t]*/, "");
  const outer = /[(,]\s*$/.test(before) && /^\s*[,)]/.test(after) ? openerOf(text, start, syntax) : null;
  const items = outer !== null && text[outer] === "(" ? splitList(`${text.slice(outer, end)})`, 0) : null;
  const argument =
    outer !== null && items
      ? { open: outer, index: items.length - 1, isSole: items.length === 1 && /^\s*,?\s*\)/.test(after) }
      : undefined;
  return { before, after, start, end, argument };
}
