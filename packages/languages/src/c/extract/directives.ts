import type { Parameter } from "@codereach/model";
import type { Decl } from "../../linker/facts.js";
import { span } from "../../linker/syntax.js";
import { textOf } from "../../linker/tokens.js";
import { endOf, type Token } from "../text/tokens.js";
import { isName } from "../text/words.js";
import { literalOf } from "./builtin-types.js";
import { declareAt, placeOf, type Walk } from "./context.js";
import { readMacroFields } from "./macro-fields.js";
import { readLooseUses } from "./unparsed.js";

function readInclude(w: Walk, tokens: readonly Token[]): void {
  const { b } = w;
  const [first, last] = [tokens[2], tokens.at(-1)];
  const written = first && last ? b.tree.source.slice(first.start, endOf(last)) : "";
  if (!/^(".+"|<.+>)$/.test(written)) return;
  const include = b.expr(written.startsWith("<") ? "system" : "include", written.slice(1, -1).replaceAll("\\", "/"));
  b.use(include, { first: placeOf(w, first) }, "IMPORTS", null, 1);
  const condition = w.conditionsAt(first?.start ?? 0).map((it) => `(${it})`);
  b.file.inputs.push(b.expr("named", condition.join("&&"), include));
  b.unhashed.push(span(placeOf(w, tokens[0]), placeOf(w, last) + 1));
}

/** The namespaces that a macro such as `LIB_BEGIN_NAMESPACE` opens, without the inline ones. */
const namespacesIn = (body: readonly Token[]): string[] =>
  body.filter((_, at) => body[at - 1]?.text === "namespace" && body[at - 2]?.text !== "inline").map(({ text }) => text);

function readDefine(w: Walk, tokens: readonly Token[]): void {
  const { b } = w;
  const [, , name, open] = tokens;
  if (!name) return;
  const isFunction = open?.text === "(" && open.start === endOf(name);
  const start = isFunction ? tokens.findIndex(({ text }) => text === ")") + 1 || tokens.length : 3;
  const parameters = tokens.slice(4, start).flatMap(({ text }, index): Parameter[] => {
    if (text === "...") return [{ name: text, rest: "positional" }];
    return /^[,)]$/.test(text) || tokens[index + 5]?.text === "..." ? [] : [{ name: text }];
  });
  const first = placeOf(w, tokens[0]);
  const [head, whole] = [span(first, first + start), span(first, first + tokens.length)];
  const decl = declareAt(w, isFunction ? "FUNCTION" : "VARIABLE", name.text, first, {
    whole,
    name: first + 2,
    head: [head],
    body: [span(head.last, whole.last)],
    exported: true,
    overloads: isFunction ? [parameters] : [],
    signature: textOf(b.tree, [!isFunction && tokens.length <= 15 ? whole : head]),
  });
  const body = tokens.slice(start);
  const opened = namespacesIn(body);
  decl.traits.push("macro", ...(opened.length > 0 ? [`opens ${opened.join("::")}`] : []));
  if (!isFunction) decl.modifiers.push("readonly");
  b.within(decl, () => {
    if (body.length === 1 && /^["\d]/.test(body[0]?.text ?? "")) decl.value = literalOf(w, body[0]?.text ?? "");
    if (!isFunction) readMacroFields(w, decl, body);
    const bound = [name.text, "__VA_ARGS__", ...tokens.slice(4, start).map(({ text }) => text)];
    readLooseUses(w, body, new Set(bound));
  });
}

/** A macro has no scope, but it is most likely used in the namespace where it is defined. */
const namespaceAround = (decl: Decl): Decl =>
  decl.parent && decl.kind !== "NAMESPACE" ? namespaceAround(decl.parent) : decl;

export function readDirectives(w: Walk, owners: readonly Decl[]): void {
  const { directives } = w.prepared;
  const tested = new Set<string>();
  for (const [index, tokens] of directives.entries()) {
    const word = tokens[1]?.text ?? "";
    if (/^(include|include_next|import)$/.test(word)) readInclude(w, tokens);
    else if (word === "define") {
      const isFirst = index === 1 && tokens.length <= 4 && (tokens[3]?.text ?? "1") === "1";
      const isGuard = isFirst && tested.has(tokens[2]?.text ?? "");
      if (!isGuard) w.b.within(namespaceAround(owners[placeOf(w, tokens[0])] ?? w.b.file), () => readDefine(w, tokens));
    } else if (/^(if|elif|undef)/.test(word)) {
      for (const token of tokens.slice(2).filter(({ text }) => isName(text))) {
        tested.add(token.text);
        const macro = w.b.expr("loose", token.text, w.b.expr("macro", token.text));
        w.b.use(macro, { first: placeOf(w, token) }, "REFERENCES");
      }
    }
  }
}
