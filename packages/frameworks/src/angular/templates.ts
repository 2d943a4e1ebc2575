import { blanked, HTML_COMMENT } from "../html/links.js";
import { elementsOf, objectOf, type Types } from "../typing/type.js";
import type { Word } from "../typing/written.js";
import { readExpression, type Scope } from "./expressions.js";

const PIECE =
  /\{\{(?<shown>(?:(?!\{\{)[\s\S])*?)\}\}|<(?<tag>\/?[a-z][\w:-]*)(?![\w:-])(?<rest>(?:"[^"]*"|'[^']*'|[^<>"'])*)>|@let\s+(?<local>[\w$]+)\s*=(?<value>[^;]*);|@(?<block>if|else if|else|for|empty|switch|case|default|defer|placeholder|loading|error)\b\s*|[{}]/dgi;
const ATTRIBUTE = /(?<name>[^\s="'/]+)(?:\s*=\s*(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"']+)))?/dg;
const INTERPOLATION = /\{\{((?:(?!\{\{)[\s\S])*?)\}\}/g;
const BINDING = /^(?:\[\(?|\(|\*|bind(?:on)?-|on-)/;
const REFERENCE = /\s(?:#|ref-)([\w$]+)/g;
const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const CLAUSE = /(?:"[^"]*"|'[^']*'|[^;])+/g;

type Locals = Map<string, Types>;

/** The end of the parentheses that open at an offset. */
function endOfParentheses(text: string, start: number): number {
  const token = /"[^"]*"|'[^']*'|[()]/g;
  token.lastIndex = start;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    depth += match[0] === "(" ? 1 : match[0] === ")" ? -1 : 0;
    if (depth === 0) return match.index;
  }
  return text.length;
}

/** Reads the head of a block or of a structural directive, such as `let item of items; index as i`, into `locals`. */
function readClauses(scope: Scope, locals: Locals, head: string, offset: number): void {
  let main: Types = [];
  for (const { 0: clause, index } of head.matchAll(CLAUSE)) {
    const [tail = "", alias] = /(?<![\w$.])as\s+([\w$]+)\s*$/.exec(clause) ?? [];
    const body = clause.slice(0, clause.length - tail.length);
    const read = (skipped: string): Types =>
      readExpression({ ...scope, locals }, body.slice(skipped.length), offset + index + skipped.length);
    const loop = /^\s*(?:let\s+)?([\w$]+)\s+of\b/.exec(body);
    let types = main;
    if (loop) {
      types = read(loop[0]);
      locals.set(loop[1] ?? "", elementsOf(types));
    } else if (/^\s*let\s/.test(body))
      for (const [, name = ""] of body.matchAll(/(?:let|,)\s*([\w$]+)/g)) locals.set(name, []);
    else if (/^\s*(?:(?:prefetch|hydrate)\s+)?(?:on|never|after|minimum)\s/.test(body)) continue;
    // Each clause after the first starts with its key, such as `else` or `trackBy:`.
    else if (index === 0) main = types = read(/^\s*when\s/.exec(body)?.[0] ?? "");
    else if (body.trim()) types = read(/^\s*(?:(?:prefetch|hydrate)\s+)?[\w$]+\s*:?/.exec(body)?.[0] ?? "");
    if (alias) locals.set(alias, types);
  }
}

/** Reads an element's attributes. `locals` gains what its content sees, and `references` what the whole template sees. */
function readElement(scope: Scope, locals: Locals, references: Locals, tag: Word, rest: string, offset: number): void {
  const { from, positionOf } = scope.passage;
  const attributes = Array.from(rest.matchAll(ATTRIBUTE), ({ groups = {}, indices, index }) => {
    const form = ["double", "single", "bare"].find((it) => groups[it] !== undefined) ?? "";
    const written = groups.name ?? "";
    const prefix = BINDING.exec(written)?.[0] ?? "";
    return {
      from,
      site: positionOf(offset + index + prefix.length),
      text: written.slice(prefix.length).replace(/[)\]]+$/, ""),
      prefix,
      isBound: /^[[(]/.test(prefix),
      value: groups[form] ?? "",
      start: offset + (indices?.groups?.[form]?.[0] ?? 0),
    };
  });
  const components = scope.directives.useElement(tag, attributes);
  for (const { prefix, text, value, start } of attributes) {
    if (prefix === "*") readClauses(scope, locals, value, start);
    else if (text.startsWith("#") && !value)
      for (const names of [references, locals]) names.set(text.slice(1), components.map(objectOf));
  }
  for (const { prefix, text, value, start } of attributes) {
    if (text.startsWith("let-")) locals.set(text.slice("let-".length), []);
    else if (prefix && prefix !== "*") readExpression({ ...scope, locals }, value, start);
    else if (!prefix)
      for (const { 1: shown = "", index } of value.matchAll(INTERPOLATION))
        readExpression({ ...scope, locals }, shown, start + index + 2);
  }
}

/** Records the members, directives and pipes that a component's template uses. */
export function readTemplate(outer: Omit<Scope, "locals">): void {
  const { from, positionOf } = outer.passage;
  const text = blanked(blanked(outer.passage.text, HTML_COMMENT), /<(style|script)\b[\s\S]*?(?:<\/\1>|$)/gi);
  const references: Locals = new Map(Array.from(text.matchAll(REFERENCE), ([, name = ""]) => [name, []]));
  const open: { closer: string; locals: Locals }[] = [{ closer: "", locals: new Map() }];
  const pieces = new RegExp(PIECE);
  let ofBlock: Locals | undefined;
  for (let match = pieces.exec(text); match; match = pieces.exec(text)) {
    const { shown, tag, rest = "", local, value = "", block } = match.groups ?? {};
    const startOf = (group: string): number => match?.indices?.groups?.[group]?.[0] ?? 0;
    const around = open.at(-1)?.locals ?? new Map();
    const locals: Locals = new Map([...references, ...around]);
    const scope = { ...outer, locals };
    const declared = (): Locals => new Map([...locals].filter(([name, types]) => references.get(name) !== types));
    if (shown !== undefined) readExpression(scope, shown, startOf("shown"));
    else if (local) around.set(local, readExpression(scope, value, startOf("value")));
    else if (block) {
      const start = pieces.lastIndex;
      if (text[start] === "(") {
        pieces.lastIndex = endOfParentheses(text, start);
        readClauses(scope, locals, text.slice(start + 1, pieces.lastIndex), start + 1);
      }
      ofBlock = declared();
    } else if (match[0] === "{") {
      open.push({ closer: "}", locals: ofBlock ?? new Map(around) });
      ofBlock = undefined;
    } else if (tag && !tag.startsWith("/")) {
      const word = { from, site: positionOf(startOf("tag")), text: tag };
      const before = new Map(locals);
      readElement(scope, locals, references, word, rest, startOf("rest"));
      const added = [...locals].filter(([name, types]) => before.get(name) !== types);
      // What `@let` declares outlives a plain element, so only one that declares something has a scope of its own.
      const inner = added.length > 0 ? new Map([...around, ...added]) : around;
      if (!VOID.test(tag) && !rest.endsWith("/")) open.push({ closer: `/${tag}`, locals: inner });
    } else {
      const depth = open.findLastIndex(({ closer }) => closer === (tag ?? "}"));
      if (depth > 0) open.length = depth;
    }
  }
}
