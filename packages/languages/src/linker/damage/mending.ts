import { anyOf, type Syntax } from "@codereach/model";

/** Writes a text over as many characters at an offset. */
export type Overwrite = (at: number, text: string) => void;

/** Rewrites one construct that a grammar cannot read into one that it can, of the same length. */
export interface Mend {
  /** Has the flag `g`, and is matched against code without its comments and the text of its strings. */
  find: RegExp;
  rewrite(found: RegExpExecArray, code: string, write: Overwrite): void;
}

const MAX_BRACKETED = 10_000;

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The code from an opening bracket to the one that closes it, or nothing if none does. */
export function bracketedAt(code: string, open: number): string {
  const text = code.slice(open, open + MAX_BRACKETED);
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return "";
}

/** The code with spaces for all that stands inside its brackets. */
export function outermost(code: string): string {
  let depth = 0;
  return code.replace(/[()[\]{}]|[^()[\]{}]+/g, (piece) => {
    if (")]}".includes(piece)) depth--;
    const shown = depth === 0 ? piece : blank(piece);
    if ("([{".includes(piece)) depth++;
    return shown;
  });
}

/** A grammar's `mend`. */
export function mender({ comment, string }: Syntax, mends: readonly Mend[]): (source: string) => string {
  const prose = new RegExp(`(${anyOf(comment).source})|${anyOf(string).source}`, "g");
  return (source) => {
    const needed = mends.filter(({ find }) => source.search(find) >= 0);
    if (needed.length === 0) return source;
    const code = source.replace(prose, (text, isComment) => (isComment ? blank(text) : '"'.repeat(text.length)));
    let mended: string[] | undefined;
    const write: Overwrite = (at, text) => {
      mended ??= source.split("");
      for (let index = 0; index < text.length; index++) mended[at + index] = text.charAt(index);
    };
    for (const { find, rewrite } of needed) for (const found of code.matchAll(find)) rewrite(found, code, write);
    return mended?.join("") ?? source;
  };
}
