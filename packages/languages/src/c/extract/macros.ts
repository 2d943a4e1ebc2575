import type { Parameter } from "@codereach/model";
import type { Decl, Expr } from "../../linker/facts.js";
import { type Syntax, span } from "../../linker/syntax.js";
import { textOf } from "../../linker/tokens.js";
import type { MacroHead } from "../text/draft.js";
import { endOf, type Token } from "../text/tokens.js";
import { BUILTIN_TYPES, isName, TAGS } from "../text/words.js";
import { declareAt, type Walk } from "./context.js";
import { readMacroFields } from "./macro-fields.js";
import { readBody } from "./statements.js";

export const placeOf = (w: Walk, token: Token | undefined): number => (token && w.restored.get(token)) ?? 0;

/**
 * Records the uses in tokens that no grammar has seen, as far as the tokens alone show them. A name that may be a local,
 * a member or a part of a pasted name is left out.
 */
function readLooseUses(w: Walk, tokens: readonly Token[], bound: ReadonlySet<string>): void {
  const { b } = w;
  const text = (index: number): string => tokens[index]?.text ?? "";
  const followsType = (index: number): boolean => {
    const previous = text(index - (text(index - 1) === "*" && /^[;=]$/.test(text(index + 1)) ? 2 : 1));
    return BUILTIN_TYPES.has(previous) || (isName(previous) && /^[;=,)[(]$/.test(text(index + 1)));
  };
  const declared = new Set(tokens.filter((_, index) => followsType(index)).map((token) => token.text));
  let qualifier: Expr | null = null;
  for (const [index, token] of tokens.entries()) {
    const [previous, name, next] = [text(index - 1), token.text, text(index + 1)];
    if (!isName(name)) continue;
    const at = { first: placeOf(w, token) };
    const isMember = previous === "." || previous === "->";
    const isOwn = bound.has(name) || previous === "##" || next === "##";
    const isLocal = declared.has(name) || (next !== "(" && w.localNames.has(name));
    let expr = b.unknown;
    if (isMember) expr = b.expr("field", name, b.unknown);
    else if (previous === "::") expr = b.expr("scoped", name, isName(text(index - 2)) ? qualifier : null);
    else if (!isOwn) expr = b.expr(TAGS.has(previous) ? "tag" : "name", name);
    qualifier = expr;
    if (isOwn || (isLocal && !isMember)) continue;
    // A macro's parameter may stand for any number of arguments.
    if (next === "(") b.use(b.expr("call", name, expr, [b.expr("spread")]), at, "CALLS");
    else if (!isMember) b.use(b.expr("loose", name, expr), at, "REFERENCES");
  }
}

/** Gives the uses in blanked code to the symbols around them. */
export function readUnparsed(w: Walk): void {
  const { b, prepared } = w;
  const owners = new Array<Decl>(b.tree.tokens.length).fill(b.file);
  for (const [decl, { first, last }] of w.extents) owners.fill(decl, first, last);
  const titles = new Set([...prepared.heads.values()].flatMap(({ args }) => args.flat()));
  const runs: Token[][] = [];
  let previous = -2;
  for (const token of prepared.blanked.filter((it) => !titles.has(it))) {
    const place = placeOf(w, token);
    if (place === previous + 1 && owners[place] === owners[previous]) runs.at(-1)?.push(token);
    else runs.push([token]);
    previous = place;
  }
  for (const run of runs) {
    const owner = owners[placeOf(w, run[0])] ?? b.file;
    b.within(owner, () => readLooseUses(w, run, new Set([owner.name])));
  }
}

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

function readDefine(w: Walk, tokens: readonly Token[], isGuard: boolean): void {
  const { b } = w;
  const [, , name, open] = tokens;
  if (!name || isGuard) return;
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

export function literalOf({ b }: Walk, text: string): Expr {
  if (text.endsWith('"')) return b.constant("native", /^[LuU]/.test(text) ? "wide string" : "string");
  if (text === "0") return b.constant("native", "0");
  const isHex = /^-?0x/i.test(text);
  if (text.includes(".") || (!isHex && /e/i.test(text)))
    return b.constant("native", /f$/i.test(text) ? "float" : "double");
  const suffix = /[ul]*$/i.exec(text)?.[0].toLowerCase() ?? "";
  const size = suffix.includes("ll") ? "long long" : suffix.includes("l") ? "long" : "int";
  return b.constant("native", suffix.includes("u") ? `unsigned ${size}` : size);
}

export function readDirectives(w: Walk): void {
  const { directives } = w.prepared;
  const tested = new Set<string>();
  for (const [index, tokens] of directives.entries()) {
    const word = tokens[1]?.text ?? "";
    if (/^(include|include_next|import)$/.test(word)) readInclude(w, tokens);
    else if (word === "define") {
      const isFirst = index === 1 && tokens.length <= 4 && (tokens[3]?.text ?? "1") === "1";
      readDefine(w, tokens, isFirst && tested.has(tokens[2]?.text ?? ""));
    } else if (/^(if|elif|undef)/.test(word)) {
      for (const token of tokens.slice(2).filter(({ text }) => isName(text))) {
        tested.add(token.text);
        const macro = w.b.expr("loose", token.text, w.b.expr("macro", token.text));
        w.b.use(macro, { first: placeOf(w, token) }, "REFERENCES");
      }
    }
  }
}

const WITH_FIXTURE = /^(TEST_[FP]|TYPED_TEST(_P)?|TEST_CASE_(METHOD|FIXTURE)|SCENARIO_METHOD|BENCHMARK(_DEFINE)?_F)$/;
const SUITE_AND_NAME = /^(G?TEST(_[FP])?|TYPED_TEST(_P)?)$/;

/** Declares the function that a macro heads. GoogleTest's are named `Suite.Name`, and Catch2's by their title. */
export function declareMacroFunction(w: Walk, { macro, args }: MacroHead, body: Syntax): void {
  const { b } = w;
  const words = args.flatMap((arg) => (arg.length === 1 && arg[0] ? arg[0] : []));
  const title = words.find(({ text }) => text.startsWith('"'));
  const hasSuite = SUITE_AND_NAME.test(macro.text) && words.length === 2 && !title;
  const named = title ?? (hasSuite ? words[1] : words[0]) ?? macro;
  const prefix = macro.text.startsWith("SCENARIO") ? "Scenario: " : "";
  const name = title ? prefix + title.text.slice(1, -1).replace(/\\(.)/g, "$1") : named.text;
  const first = placeOf(w, macro);
  const isTest = /(^|_)(G?TEST|SCENARIO)(_|$)/.test(macro.text) && !/SUITE|SETUP|DOWN|GROUP/.test(macro.text);
  const decl = declareAt(w, isTest ? "TEST" : "FUNCTION", name, first, {
    whole: span(first, body.last),
    name: placeOf(w, named),
    head: [span(first, body.first)],
    body: [body],
    exported: false,
  });
  decl.traits.push("unnamed");
  if (!isTest) decl.modifiers.push("entry");
  const [suite] = args[0] ?? [];
  if (hasSuite) decl.receiver = suite?.text ?? "";
  if (suite && WITH_FIXTURE.test(macro.text) && args[0]?.length === 1) {
    const fixture = b.expr("typeName", suite.text);
    decl.bounds.push(fixture);
    b.within(decl, () => {
      const at = { first: placeOf(w, suite) };
      b.use(b.expr("alias", suite.text, fixture), at, "REFERENCES");
      b.use(b.expr("call", suite.text, b.expr("made", "", b.instance(fixture))), at, "REFERENCES", "implicit");
    });
  }
  b.within(decl, () => readBody(w, body));
}
