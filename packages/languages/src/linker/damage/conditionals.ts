/*
 * `#if` may cut through any construct, which no grammar can follow. So a file is parsed with its directives blanked.
 * Where each branch is a run of whole declarations or statements, all are kept; elsewhere only one is.
 */

/** How a language writes the text around its directives. */
export interface Dialect {
  /** Matches a comment, a string or a character literal, in which no directive and no bracket counts. */
  opaque: RegExp;
  /** Whether a condition holds in the usual build. `#ifdef A` is given as `A`, and `#ifndef A` as `!A`. */
  holds(condition: string): boolean;
}

export interface Branch {
  /** Offsets of the text between its directive and the next. */
  start: number;
  end: number;
  /** As `Dialect.holds` gets it, and empty for `#else`. */
  condition: string;
  /** Whether the usual build takes it, given that it reaches the `#if`. */
  isTaken: boolean;
}

/** One `#if` with its `#elif` and `#else`. */
export interface Conditional {
  /** The offset of the `#if`, and the end of the `#endif`. */
  start: number;
  end: number;
  branches: Branch[];
}

const DIRECTIVE = /^[ \t]*#[ \t]*(if(?:n?def)?|elif(?:n?def)?|else|endif)\b((?:.*\\\r?\n)*.*)/gm;
const MAX_NESTING = 40;

const blank = (text: string): string => text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));

/** The text without its comments, and with a mark in place of each literal. */
const codeOf = (source: string, { opaque }: Dialect): string =>
  source.replace(new RegExp(opaque.source, "g"), (text) =>
    text.startsWith("/") ? blank(text) : `0${blank(text.slice(1))}`,
  );

function readConditionals(code: string, { holds }: Dialect): Conditional[] {
  const closed: Conditional[] = [];
  const open: Conditional[] = [];
  for (const { 0: line, 1: word = "", 2: rest = "", index } of code.matchAll(DIRECTIVE)) {
    const end = index + line.length;
    if (word.startsWith("if")) open.push({ start: index, end, branches: [] });
    const current = open.at(-1);
    const previous = current?.branches.at(-1);
    if (!current) continue;
    if (previous) previous.end = index;
    current.end = end;
    if (word === "endif") {
      open.pop();
      if (open.length < MAX_NESTING) closed.push(current);
    } else {
      const isOpen = !current.branches.some(({ isTaken }) => isTaken);
      const condition = word === "else" ? "" : (word.endsWith("ndef") ? "!" : "") + rest.trim();
      const isTaken = isOpen && (word === "else" || holds(condition));
      current.branches.push({ start: end, end, condition, isTaken });
    }
  }
  return closed;
}

/** The conditionals of a file, each after those inside it. One that is never closed is left out. */
export const conditionalsOf = (source: string, dialect: Dialect): Conditional[] =>
  source.search(DIRECTIVE) < 0 ? [] : readConditionals(codeOf(source, dialect), dialect);

function isBalanced(code: string): boolean {
  let depth = 0;
  for (const [bracket] of code.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

const withoutDirectives = (code: string): string => code.replace(/^[ \t]*#(?:.*\\\r?\n)*.*/gm, "").trim();

/** Whether code begins where a statement or a declaration may begin, and ends where one ends. */
const isWhole = (code: string): boolean =>
  code === "" || (/[;}]/.test(code.at(-1) ?? "") && !/^(?:[{=:.,?]|(?:else|catch|finally)\b)/.test(code));

/** How far back the end of the statement before a conditional is looked for. */
const LOOK_BEHIND = 4000;

/** A text of the same length, without conditional directives and without the branches that cannot stand together. */
export function mendConditionals(source: string, dialect: Dialect): string {
  if (source.search(DIRECTIVE) < 0) return source;
  const code = codeOf(source, dialect);
  const dropped: [start: number, end: number][] = [];
  for (const { start, end, branches } of readConditionals(code, dialect)) {
    const bodies = branches.map((branch) => withoutDirectives(code.slice(branch.start, branch.end)));
    const before = withoutDirectives(code.slice(Math.max(start - LOOK_BEHIND, 0), start)).at(-1) ?? ";";
    const standTogether = /[;{}:]/.test(before) && bodies.every((body) => isWhole(body) && isBalanced(body));
    let from = start;
    for (const branch of branches.filter(({ isTaken }) => standTogether || isTaken)) {
      dropped.push([from, branch.start]);
      from = branch.end;
    }
    dropped.push([from, end]);
  }
  let mended = "";
  for (const [start, end] of dropped.sort(([a], [b]) => a - b)) {
    mended += source.slice(mended.length, start) + blank(source.slice(Math.max(start, mended.length), end));
  }
  return mended + source.slice(mended.length);
}
