import type { Draft } from "./draft.js";
import { isWord } from "./tokens.js";
import { ATTRIBUTES, BUILTIN_TYPES, isName, looksLikeMacro, SPECIFIERS, TAGS, TYPE_OPERATORS } from "./words.js";

/*
 * The head of a declaration has at most one type and one name. Any further name in it must be a macro, such as an
 * export mark or a calling convention, and is blanked.
 */

/** A name in a head, with its qualifiers and template arguments. */
export interface Name {
  from: number;
  to: number;
  /** Its last word. */
  word: string;
  hasArguments?: boolean;
  followsPointer: boolean;
}

export interface Head {
  names: Name[];
  /** Keywords give its type. */
  isTyped: boolean;
  hasPointer: boolean;
}

export const newHead = (): Head => ({ names: [], isTyped: false, hasPointer: false });

export const isTag = (d: Draft, index: number): boolean =>
  TAGS.has(d.text(index)) && (d.isCpp || d.text(index) !== "class");

export function readName(d: Draft, from: number, followsPointer = false): Name | undefined {
  let at = from + Number(d.text(from) === "::");
  for (;;) {
    const isDestructor = d.text(at) === "~";
    const word = d.text(at + Number(isDestructor));
    if (!isWord(word)) return at > from + 1 ? { from, to: at, word: "", followsPointer } : undefined;
    if (word === "operator" && d.isCpp) {
      const to = d.find("(;", at + 2, d.tokens.length);
      return { from, to, word: isWord(d.text(at + 1)) ? "conversion operator" : word, followsPointer };
    }
    at = d.afterAngles(at + 1 + Number(isDestructor));
    if (d.text(at) !== "::") return { from, to: at, word: isDestructor ? `~${word}` : word, followsPointer };
    at += d.text(at + 1) === "template" ? 2 : 1;
  }
}

/** Blanks an attribute that starts here, and gives the token after it. */
export function skipAttribute(d: Draft, at: number): number {
  const isBracketed = d.text(at) === "[" && d.text(at + 1) === "[";
  if (!isBracketed && !ATTRIBUTES.has(d.text(at))) return at;
  const end = isBracketed ? d.after(at) : d.afterCall(at);
  d.blank(at, end);
  return end;
}

/** Reads a keyword, an attribute or a pointer's mark into a head, and gives the token after it. */
export function readSpecifier(d: Draft, head: Head, at: number): number {
  const text = d.text(at);
  if (text === "*" || text === "&" || text === "&&") head.hasPointer = true;
  else if (BUILTIN_TYPES.has(text)) head.isTyped = true;
  else if (TYPE_OPERATORS.has(text)) {
    head.isTyped = true;
    return d.afterCall(at);
  } else if (text === "extern" && d.text(at + 1).startsWith('"')) return at + 2;
  else if (!SPECIFIERS.has(text)) return skipAttribute(d, at);
  return at + 1;
}

const ATTRIBUTE_WORD = /API|EXPORT|EXTERN|INLINE|CALL|DECL|ATTR|UNUSED|CONSTEXPR|STATIC|PUBLIC|^(IN|OUT|FAR|CONST)$/;

function suspicionOf(names: readonly Name[], index: number): number {
  const { word, hasArguments, followsPointer, from, to } = names[index] as Name;
  const isLast = index === names.length - 1;
  if (to - from > 1 && !hasArguments) return -9;
  const spelling = looksLikeMacro(word) ? 1 + Number(word.includes("_")) + 2 * Number(ATTRIBUTE_WORD.test(word)) : 0;
  if (isLast && !hasArguments) return looksLikeMacro(names[index - 1]?.word ?? "") ? spelling - 4 : spelling - 0.5;
  return spelling + (followsPointer && spelling > 0 ? 4 : 0);
}

/** Blanks the likeliest macros until `count` names are left, and gives those. */
export function keepNames(d: Draft, names: readonly Name[], count: number, keepsLast = false): Name[] {
  if (names.length <= count) return [...names];
  const suspects = names
    .map((name, index) => ({ name, suspicion: suspicionOf(names, index) }))
    .slice(0, keepsLast ? -1 : undefined)
    .sort((a, b) => b.suspicion - a.suspicion);
  const macros = new Set(suspects.slice(0, names.length - count).map(({ name }) => name));
  for (const { from, to } of macros) d.blank(from, to);
  return names.filter((name) => !macros.has(name));
}

/** Blanks the calling convention in `(WINAPI *name)`. */
export function mendPointerName(d: Draft, open: number): void {
  if (isName(d.text(open + 1)) && d.text(open + 2) === "*") d.blank(open + 1);
}

/** Mends the head of a parameter or a local. */
export function mendVariable(d: Draft, from: number, to: number): void {
  const head = newHead();
  let at = from;
  while (at < to) {
    const next = isTag(d, at) ? at + 1 : readSpecifier(d, head, at);
    const name = next === at && isName(d.text(at)) ? readName(d, at, head.hasPointer) : undefined;
    if (name) head.names.push(name);
    else if (next === at) break;
    at = name?.to ?? next;
  }
  if (d.text(at) === "(" && d.text(d.after(at)) === "(") mendPointerName(d, at);
  if (head.names.some(({ word }) => looksLikeMacro(word))) keepNames(d, head.names, head.isTyped ? 1 : 2);
}
