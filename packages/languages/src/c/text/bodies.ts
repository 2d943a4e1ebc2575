import { MAX_NESTING, mendTagged } from "./declarations.js";
import type { Draft } from "./draft.js";
import { isTag, mendVariable, newHead, readName, readSpecifier, skipAttribute } from "./heads.js";
import { isWord } from "./tokens.js";
import { BUILTIN_TYPES, isName, looksLikeMacro, STATEMENT_WORDS } from "./words.js";

/** What ends each item between a pair of brackets: statements, the values of a list, or nothing in parentheses. */
type Separator = ";" | "," | "";

function startsItem(d: Draft, at: number, separator: Separator): boolean {
  const previous = d.text(at - 1);
  if (separator === "") return false;
  if (previous === "{" || previous === "(" || previous === separator) return true;
  if (previous === ")" || looksLikeMacro(previous)) return separator === ";" || d.startsLine(at);
  return separator === ";" && /^(\}|:|else|do)$/.test(previous);
}

/** Whether an argument is one that only a macro takes: a type, an operator or a statement. */
function isNoExpression(d: Draft, from: number, to: number): boolean {
  const [first, last] = [d.text(from), d.text(to - 1)];
  if (/^([*&]|&&|const|[=!<>]=|[-+<>/|]|<<)$/.test(last) && !/^[-+]$/.test(d.text(to - 2))) {
    return last !== ">" || to - from === 1;
  }
  if (to - from > 1 && isName(d.text(to - 2)) && isName(last) && !looksLikeMacro(last)) return true;
  if (/^(return|goto|break|continue|if|for|\.\.\.)$/.test(first) || d.find(";", from, to) < to) return true;
  const isType = BUILTIN_TYPES.has(first) || isTag(d, from) || first === "const" || /^(u?int\d+|s?size)_t$/.test(first);
  return isType && !/^[({]$/.test(d.text(from + 1));
}

function mendArguments(d: Draft, name: number): void {
  const previous = d.text(name - 1);
  const mayDeclare = /^[*&<>]$/.test(previous) || (isWord(previous) && !STATEMENT_WORDS.has(previous));
  const isMacro = looksLikeMacro(d.text(name));
  if ((mayDeclare || (/^[([]$/.test(d.text(d.after(name + 1))) && /^[*&]$/.test(d.text(name + 2)))) && !isMacro) return;
  let templateEnd = 0;
  for (const [from, to] of d.items(name + 1)) {
    const isInTemplate = from < templateEnd;
    for (let at = from; at < to; at = d.after(at)) templateEnd = Math.max(templateEnd, d.afterAngles(at));
    if (isInTemplate || templateEnd > to) continue;
    if (from === to) d.append(from - 1, "0");
    else if (isNoExpression(d, from, to)) d.replace(from, to, "0");
  }
}

/** A macro that starts a statement may bring its own semicolon, or stand for the head of a loop. */
function mendItem(d: Draft, at: number, separator: Separator): void {
  const isMacro = looksLikeMacro(d.text(at));
  const end = d.afterCall(at);
  const next = d.text(end);
  const isOver = (next === "}" && separator === ";") || (isWord(next) && d.startsLine(end));
  if (end === at + 1) {
    const opens = next === "{" && (separator === ";" ? d.text(at).includes("_") : d.startsLine(end));
    if (isMacro && (isOver || opens)) d.blank(at);
  } else if (next === "{" || isOver || (isMacro && isWord(next))) {
    if (!d.append(end - 1, separator) && next === "{" && d.text(at).length > 1) d.replace(at, at + 1, "if");
  }
}

/** The grammar reads `T name(x);` as a prototype wherever it can. With braces, it reads the arguments as values. */
function mendConstruction(d: Draft, from: number): void {
  const head = newHead();
  let at = from;
  const skipSpecifiers = (): void => {
    for (let next = readSpecifier(d, head, at); next > at; next = readSpecifier(d, head, at)) at = next;
  };
  skipSpecifiers();
  if (!head.isTyped) at = readName(d, at)?.to ?? at;
  skipSpecifiers();
  const open = at + 1;
  if (at === from || !isName(d.text(at)) || d.text(open) !== "(" || !/^[;,]$/.test(d.text(d.after(open)))) return;
  const items = d.items(open);
  if (
    items.length === 0 ||
    /^(extern|void|typedef)$/.test(d.text(from)) ||
    items.some(([first, last]) => isNoExpression(d, first, last))
  )
    return;
  d.replace(open, open + 1, "{");
  d.replace(d.partner(open), d.after(open), "}");
}

function separatorIn(d: Draft, open: number, around: Separator): Separator {
  if (d.text(open) !== "{") return d.text(open - 1) === "for" ? ";" : "";
  const previous = d.text(open - 1);
  const holdsStatements = d.find(";", open + 1, d.partner(open)) < d.partner(open);
  const isList = previous === "=" || previous === "return" || (around !== ";" && /^[,{(]$/.test(previous));
  return isList && !holdsStatements ? "," : ";";
}

/** Mends the code in the brackets that open here, and gives the token after them. */
export function mendCode(d: Draft, open: number, separator: Separator, depth: number): number {
  const close = d.partner(open);
  for (let at = open + 1; at < close && depth <= MAX_NESTING; ) {
    const text = d.text(at);
    let next = skipAttribute(d, at);
    if (next > at || (d.isBlanked(at) && !d.written.has(d.tokens[at]?.start ?? 0))) next = Math.max(next, at + 1);
    else if (d.partner(at) > at) next = mendCode(d, at, separatorIn(d, at, separator), depth + 1);
    else if (isTag(d, at) && separator === ";") next = mendTagged(d, at, depth + 1);
    else {
      next = at + 1;
      if (isName(text) && d.text(next) === "(") mendArguments(d, at);
      if (isWord(text) && !STATEMENT_WORDS.has(text) && startsItem(d, at, separator)) {
        if (isName(text)) mendItem(d, at, separator);
        if (separator === ";" && isWord(d.text(next)) && !d.startsLine(next)) mendVariable(d, at, close);
        if (separator === ";" && d.isCpp && !d.isBlanked(at)) mendConstruction(d, at);
      }
    }
    at = next;
  }
  return d.after(open);
}
