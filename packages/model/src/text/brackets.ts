import { anyOf, type Syntax } from "../profile/syntax.js";

const MAX_LIST_LENGTH = 20_000;

/**
 * The items of the comma-separated list whose opening bracket is at `open`; null when it does not close.
 * With `generics`, angle brackets nest too, as they do in a list of parameters.
 */
export function splitList(text: string, open: number, generics = false): string[] | null {
  const items: string[] = [];
  let depth = 0;
  let start = open + 1;
  let quote: string | null = null;
  for (let at = open; at < Math.min(text.length, open + MAX_LIST_LENGTH); at++) {
    const char = text.charAt(at);
    if (quote) {
      if (char === "\\") at++;
      else if (char === quote) quote = null;
    } else if ("\"'`".includes(char)) quote = char;
    else if ("([{".includes(char) || (generics && char === "<" && text[at + 1] !== "-")) depth++;
    else if (")]}".includes(char) || (generics && char === ">" && !"=-".includes(text.charAt(at - 1)))) depth--;
    if (depth === 0 || (depth === 1 && char === "," && !quote)) {
      items.push(text.slice(start, at).trim());
      start = at + 1;
    }
    if (depth === 0) return items.filter((item) => item !== "");
  }
  return null;
}

const bracketOrProse = ({ comment, string }: Syntax): RegExp => new RegExp(anyOf(comment, string, /[()[\]{}]/), "g");

/** Where the bracket at `open` closes; null when it does not. */
export function closeOf(text: string, open: number, syntax: Syntax): number | null {
  let depth = 0;
  for (const { 0: token, index } of open < 0 ? [] : text.slice(open).matchAll(bracketOrProse(syntax))) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && --depth === 0) return open + index;
  }
  return null;
}

/** The innermost bracket that is open at an offset. */
export function openerOf(text: string, offset: number, syntax: Syntax): number | null {
  const open: number[] = [];
  for (const { 0: token, index } of text.slice(0, offset).matchAll(bracketOrProse(syntax))) {
    if ("([{".includes(token)) open.push(index);
    else if (")]}".includes(token)) open.pop();
  }
  return open.at(-1) ?? null;
}
