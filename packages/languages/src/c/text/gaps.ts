import type { Draft } from "./draft.js";
import { readName } from "./heads.js";
import { BUILTIN_TYPES, isName, looksLikeMacro, TYPE_OPERATORS } from "./words.js";

/** Mends one form, if it starts at this token. */
type Mend = (d: Draft, at: number) => void;

const blankNextIf =
  (test: (text: string) => boolean): Mend =>
  (d, at) => {
    if (test(d.text(at + 1))) d.blank(at + 1);
  };

/** `object.*member` becomes a sum, which has the same uses. */
const memberPointer: Mend = (d, at) => {
  if (d.text(at + 1) === "*") d.replace(at, at + 1, "+");
  else if (d.text(at + 1) === "operator" && d.text(at + 2) === "->") d.blank(at, d.after(at + 3));
};

/** By their first token, the forms of valid code that the grammars lack. */
const GAPS = new Map<string, Mend>([
  ["->", memberPointer],
  [".", memberPointer],
  ["if", blankNextIf(looksLikeMacro)],
  ["new", blankNextIf((text) => text === "const")],
  [
    "unsigned",
    (d, at) => {
      const isCast = d.isCpp && d.text(at + 1) === "(" && /^([(=,+-]|return)$/.test(d.text(at - 1));
      if (isCast) d.replace(at, at + 1, "int");
      else if (d.text(at + 1).startsWith("__int")) d.blank(at + 1);
    },
  ],
  ["using", blankNextIf((text) => text === "typename")],
  [
    "*",
    (d, at) => {
      // `new T*[n]`, and a parameter without a name that has a default.
      const isType = /[\w>*]$/.test(d.text(at - 1)) && d.text(at - 1) !== "operator";
      const isUnnamed = d.text(at + 1) === "=" && !d.touchesNext(at);
      if (d.isCpp && isType && (isUnnamed || d.text(at + 1) === "[")) d.blank(at);
    },
  ],
  [
    "(",
    (d, at) => {
      const [next, third] = [d.text(at + 1), d.text(at + 2)];
      const owner = d.isCpp && (third === "::" || third === "<") ? readName(d, at + 1) : undefined;
      if (owner?.word === "" && d.text(owner.to) === "*") d.blank(owner.from, owner.to);
      else if (d.isCpp && next === "throw") d.blank(at + 1);
      else if (
        (third === "const" || BUILTIN_TYPES.has(third)) &&
        looksLikeMacro(next) &&
        d.text(d.partner(at) - 1) === "*"
      ) {
        d.blank(at + 1);
      }
    },
  ],
  [
    "=",
    (d, at) => {
      const isDefault = d.isCpp && d.text(at + 1) === "{" && d.text(at + 2) === "}" && /^[,)]$/.test(d.text(at + 3));
      if (isDefault) d.replace(at + 1, at + 3, "0");
    },
  ],
  ["decltype", (d, at) => d.blank(at + 2, d.items(at + 1).at(-1)?.[0] ?? 0)],
  ...[...TYPE_OPERATORS]
    .filter((word) => word !== "decltype")
    .map((word): [string, Mend] => [word, (d, at) => d.blank(at + 1, d.afterCall(at))]),
]);

/** Blanks the macros in `"a" MACRO "b"`. */
function mendString(d: Draft, at: number): void {
  for (let part = at + 1; isName(d.text(part)); part = d.afterCall(part)) d.blank(part, d.afterCall(part));
  for (let part = at - 1; looksLikeMacro(d.text(part)); part--) d.blank(part);
}

export function mendGaps(d: Draft): void {
  for (const [at, { text }] of d.tokens.entries()) {
    if (d.isBlanked(at)) continue;
    if (!text.endsWith('"')) GAPS.get(text)?.(d, at);
    else if (d.text(at - 1) !== "extern" && d.text(at - 1) !== "operator") mendString(d, at);
  }
}
