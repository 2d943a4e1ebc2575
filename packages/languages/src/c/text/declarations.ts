import { mendCode } from "./bodies.js";
import type { Draft } from "./draft.js";
import {
  type Head,
  isTag,
  keepNames,
  mendPointerName,
  mendVariable,
  type Name,
  newHead,
  readName,
  readSpecifier,
  skipAttribute,
} from "./heads.js";
import { isWord, type Token } from "./tokens.js";
import { FUNCTION_QUALIFIERS, isName, looksLikeMacro } from "./words.js";

/** Deeper code is left as it is. */
export const MAX_NESTING = 100;

/** A run of declarations: a file, a namespace or a class. */
interface Level {
  to: number;
  /** The name of the class, whose constructors have no type. */
  owner: string;
  depth: number;
}

const ACCESS = /^(public|protected|private|signals|Q_SIGNALS)$/;
const STARTS_DECLARATION = /^(template|namespace|using|static_assert|public|protected|private)$/;
const NAMESPACE_MACRO = /^(?=\w*NAMESPACE)[A-Z_\d]*?(?:(BEGIN|START|OPEN)|END|CLOSE)[A-Z_\d]*$/;

/** Turns each pair such as `LIB_BEGIN_NAMESPACE` and `LIB_END_NAMESPACE` into a namespace without a name. */
function mendNamespaceMacro(d: Draft, at: number, open: number[]): boolean {
  const match = d.isCpp && d.text(at + 1) !== "(" ? NAMESPACE_MACRO.exec(d.text(at)) : null;
  if (!match) return false;
  d.blank(at);
  const first = match[1] ? undefined : open.pop();
  if (match[1]) open.push(at);
  if (first !== undefined) {
    d.replace(first, first + 1, "namespace{");
    d.replace(at, at + 1, "}");
  }
  return true;
}

export function mendDeclarations(d: Draft, from: number, level: Level): void {
  if (level.depth > MAX_NESTING) return;
  const open: number[] = [];
  for (let at = from; at < level.to; ) {
    at = mendNamespaceMacro(d, at, open) ? at + 1 : Math.max(mendDeclaration(d, at, level), at + 1);
  }
}

const inside = (d: Draft, open: number, depth: number, owner = ""): void =>
  mendDeclarations(d, open + 1, { to: d.partner(open), owner, depth: depth + 1 });

/** Gives the token after what it has read. */
function mendDeclaration(d: Draft, at: number, level: Level): number {
  const [text, next] = [d.text(at), d.text(at + 1)];
  if (text === "{") return mendCode(d, at, ";", level.depth);
  if (d.isCpp && ACCESS.test(text) && (next === ":" || d.text(at + 2) === ":")) {
    const colon = next === ":" ? at + 1 : at + 2;
    if (text.startsWith("p")) d.blank(at + 1, colon);
    else d.blank(at, colon + 1);
    return colon + 1;
  }
  const isNamespace = d.isCpp && (text === "namespace" || (text === "inline" && next === "namespace"));
  if (isNamespace || (text === "extern" && next.startsWith('"') && d.text(at + 2) === "{")) {
    const open = d.find("{;", at, level.to);
    if (d.text(open) === "{") inside(d, open, level.depth);
    return d.after(open);
  }
  if (d.isCpp && text === "template" && next === "<") return mendTemplateHead(d, at + 1);
  const isInstantiation = d.isCpp && (text === "template" || (text === "extern" && next === "template"));
  if (isInstantiation || /^(using|static_assert|_Static_assert|asm|__asm__|concept)$/.test(text)) {
    const end = d.find(";", at, level.to) + 1;
    if (isInstantiation || text.startsWith("_")) d.blank(at, end);
    return end;
  }
  return mendHead(d, at, level);
}

/** A macro with arguments may stand for a parameter. Without them it reads as a type. */
function mendTemplateHead(d: Draft, open: number): number {
  const end = d.afterAngles(open);
  for (let at = open; at < end; at = d.after(at)) {
    if (/^[<,]$/.test(d.text(at - 1)) && looksLikeMacro(d.text(at))) d.blank(at + 1, d.afterCall(at));
  }
  return end;
}

/** Reads `struct Name` with the body that it may have, and gives the token after it. */
export function mendTagged(d: Draft, key: number, depth: number): number {
  const isEnum = d.text(key) === "enum";
  const names: Name[] = [];
  let at = key + (isEnum && isTag(d, key + 1) ? 2 : 1);
  const first = at;
  for (;;) {
    at = skipAttribute(d, at);
    const name = isName(d.text(at)) ? readName(d, at) : undefined;
    if (!name) break;
    const hasArguments = looksLikeMacro(name.word) && d.text(name.to) === "(" && isName(d.text(d.after(name.to)));
    at = hasArguments ? d.after(name.to) : name.to;
    if (name.word !== "final" || names.length === 0) names.push({ ...name, to: at, hasArguments });
  }
  const open = d.text(at) === ":" ? d.find("{;)", at, d.tokens.length) : at;
  const hasMacro = names.some(({ word }) => looksLikeMacro(word));
  if (d.text(open) !== "{" || (names.length > 1 && !hasMacro)) {
    const isMarked = d.text(key) === "class" && hasMacro && d.text(at) === ";";
    return (isMarked ? keepNames(d, names, 1) : names)[0]?.to ?? first;
  }
  const [name] = keepNames(d, names, 1);
  if (isEnum) d.blank(at, open);
  if (isEnum) mendEnumerators(d, open);
  else inside(d, open, depth, name?.word);
  return d.after(open);
}

function mendEnumerators(d: Draft, open: number): void {
  for (const [from, to] of d.items(open)) {
    const end = d.find("=", from, to);
    const names: Name[] = [];
    for (let at = from; at < end; at = d.afterCall(at)) {
      if (d.text(at + 1) === "(") d.blank(at, d.afterCall(at));
      else if (isName(d.text(at))) names.push({ from: at, to: at + 1, word: d.text(at), followsPointer: false });
    }
    if (keepNames(d, names, 1).length === 0 && d.text(to) === ",") d.blank(to);
  }
}

function isSpecialMember(d: Draft, { from, to, word }: Name, owner: string): boolean {
  if (word === owner || word.startsWith("~") || word === "conversion operator") return true;
  return d.text(to - 2) === "::" && d.tokens.slice(from, to - 2).some(({ text }) => text === word);
}

/** Whether a name before a parenthesis is a macro that stands for a type or an attribute, and declares nothing. */
function isMacroInHead(d: Draft, name: Name, { names, isTyped }: Head): boolean {
  const after = d.after(name.to);
  if (name.to - name.from > 1 || !looksLikeMacro(name.word)) return false;
  const previous = names.at(-1);
  const isDeclared = previous && names.length + Number(isTyped) >= 2 && !looksLikeMacro(previous.word);
  if (isDeclared && name.word.includes("_")) return true;
  if (!isTyped && names.every((it) => looksLikeMacro(it.word))) return /^[\w*&~]/.test(d.text(after));
  return isName(d.text(after)) && !looksLikeMacro(d.text(after)) && d.text(after + 1) === "(";
}

/** As in `UNUSED(static int f(void)) { … }`. */
function wrapsDeclaration(d: Draft, open: number): boolean {
  const close = d.partner(open);
  const name = d.partner(close - 1) - 1;
  const isFunction = close > open && d.text(close - 1) === ")" && name > open + 1 && isName(d.text(name));
  return (
    isFunction &&
    /^[;{]$/.test(d.text(close + 1)) &&
    d.tokens.slice(open + 1, name).every(({ text }) => isWord(text) || text === "*")
  );
}

/** Blanks a macro that stands for whole declarations, or for the head of a function. */
function mendInvocation(d: Draft, from: number, name: Name, depth: number): number {
  const end = d.afterCall(name.from);
  if (wrapsDeclaration(d, name.to)) {
    d.blank(from, name.to + 1);
    d.blank(end - 1);
    const open = d.partner(end - 2);
    for (const [first, last] of d.items(open)) mendVariable(d, first, last);
    return d.text(end) === "{" ? mendCode(d, end, ";", depth) : end;
  }
  const last = /^(->|\.)$/.test(d.text(end)) ? d.find(";", end, d.tokens.length) : end;
  d.blank(from, d.text(last) === ";" ? last + 1 : last);
  if (d.text(end) !== "{") return end;
  const args = (end > name.to ? d.items(name.to) : []).map(([first, last]) => d.tokens.slice(first, last));
  d.heads.set((d.tokens[end] as Token).start, { macro: d.tokens[name.from] as Token, args });
  return mendCode(d, end, ";", depth);
}

function mendHead(d: Draft, from: number, level: Level): number {
  const head = newHead();
  const { names } = head;
  let at = from;
  while (at < level.to) {
    const word = d.text(at + Number(/^(extern|inline)$/.test(d.text(at))));
    if (at > from && d.isCpp && (STARTS_DECLARATION.test(word) || NAMESPACE_MACRO.test(word))) break;
    const tagged = isTag(d, at);
    const next = tagged ? mendTagged(d, at, level.depth) : readSpecifier(d, head, at);
    if (tagged) keepNames(d, names.splice(0), 0);
    head.isTyped ||= tagged;
    const name = next === at ? readName(d, at, head.hasPointer) : undefined;
    if (!name && next === at) return mendDeclarator(d, at, head, level);
    at = name?.to ?? next;
    if (!name) continue;
    if (d.text(at) === "(" && d.text(d.after(at)) !== "(" && !isSpecialMember(d, name, level.owner)) {
      if (isMacroInHead(d, name, head)) {
        at = d.after(at);
        names.push({ ...name, to: at, hasArguments: true });
        continue;
      }
      const onlyMacros = looksLikeMacro(name.word) && names.every((it) => it.hasArguments || d.startsLine(it.to));
      const isAlone = names.length === 0 || (onlyMacros && names.every((it) => looksLikeMacro(it.word)));
      if (!head.isTyped && isAlone && name.to - name.from === 1) return mendInvocation(d, from, name, level.depth);
    }
    const isWholeHead = d.text(at) === "{" && name.from === from && at === from + 1 && looksLikeMacro(name.word);
    if (isWholeHead) return mendInvocation(d, from, name, level.depth);
    names.push(name);
  }
  // No declarator came, so these were macros that bring their own semicolons.
  if (!head.isTyped && names.every(({ word }) => looksLikeMacro(word))) keepNames(d, names, 0);
  return at;
}

/** A macro that is left as the type either wraps the real one, as in `PUBLIC(int) f()`, or makes one up. */
function mendMacroType(d: Draft, { from, to }: Name, isFunction: boolean): void {
  if (isFunction && d.items(from + 1).length === 1) {
    d.blank(from, from + 2);
    d.blank(to - 1);
  } else d.blank(from + 1, to);
}

function mendDeclarator(d: Draft, from: number, { names, isTyped }: Head, level: Level): number {
  let at = from;
  const last = names.at(-1);
  const isWrapped = d.text(at) === "(" && /^[([]$/.test(d.text(d.after(at)));
  const isFunction = d.text(at) === "(" && !isWrapped;
  const needsType = !isTyped && !(isFunction && last && isSpecialMember(d, last, level.owner));
  if (d.text(at) === ";" && !isTyped && names.length === 1 && looksLikeMacro(last?.word ?? "")) {
    if (d.text((last?.from ?? 0) - 1) !== "friend") d.blank(last?.from ?? at, at + 1);
    return at + 1;
  }
  const [first] = keepNames(d, names, Number(needsType) + Number(!isWrapped), isFunction);
  if (first?.hasArguments) mendMacroType(d, first, isFunction);
  if (isWrapped) {
    mendPointerName(d, at);
    at = d.after(at);
  }
  if (d.text(at) === "(") {
    for (const [start, end] of d.items(at)) mendVariable(d, start, end);
    at = mendQualifiers(d, d.after(at));
  } else if (d.text(at) === "[") at = mendQualifiers(d, d.after(at));
  return mendRest(d, at, isFunction || isWrapped, level);
}

/** Blanks the macros and attributes behind a declarator. */
function mendQualifiers(d: Draft, from: number): number {
  for (let at = from; ; ) {
    const text = d.text(at);
    const end = d.afterCall(at);
    const next = d.text(end);
    if (FUNCTION_QUALIFIERS.has(text)) at = end;
    else if (skipAttribute(d, at) > at) at = skipAttribute(d, at);
    // In the old style of definition, the types of the parameters stand here.
    else if (looksLikeMacro(text) && next !== "*" && !(isName(next) && !looksLikeMacro(next) && next !== "override")) {
      d.blank(at, end);
      at = end;
    } else return at;
  }
}

/** Reads on through initialisers, to the semicolon or to the end of a function's body. */
function mendRest(d: Draft, from: number, isFunction: boolean, { to, depth }: Level): number {
  let initialises = false;
  let isValue = !isFunction;
  for (let at = from; at < to; at = d.after(at)) {
    const text = d.text(at);
    if (text === ";") return at + 1;
    initialises ||= text === ":";
    isValue ||= text === "=";
    if (text === "(") mendCode(d, at, "", depth);
    if (text !== "{") continue;
    const isBody = !isValue && !(initialises && (isWord(d.text(at - 1)) || d.text(at - 1) === ">"));
    mendCode(d, at, isBody || /^[)\]]$/.test(d.text(at - 1)) ? ";" : ",", depth);
    if (isBody) return d.after(at);
  }
  return to;
}
