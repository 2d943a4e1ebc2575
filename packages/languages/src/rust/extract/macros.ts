import type { Decl, Expr } from "../../linker/facts.js";
import { childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { attributeNamed, type Item } from "./attributes.js";
import { declare, isCapitalised, nameOf, useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { isItem } from "./items.js";
import { inheritVisibility, outlineOf } from "./outlines.js";
import { pathOf } from "./paths.js";

const NOT_CALLED = /^(fn|struct|\[|\$|')$/;
const KEYWORD = /^(if|in|else|match|while|for|return|let|move|pub|as|impl|dyn|where|break|ref|Self)$/;
const PRELUDE = /^(Some|None|Ok|Err|Option|Result|Vec|String|Box|Send|Sync|Clone|[A-Z]\d*)$/;

/** A single word is more often a part of the macro's own syntax. */
const mayBeFunction = (w: Walk, name: string, after: string): boolean =>
  /\w_\w/.test(name) && !/^(:|::|=)$/.test(after) && !w.locals.get(name);

/**
 * Records the names in tokens that are not read as Rust. Only a path from `$crate` is certain. Any other name that
 * looks like a call, a function or a type is unresolved.
 */
export function mentionNames(w: Walk, node: Syntax): void {
  const { b } = w;
  let path: Expr | undefined;
  for (const child of node.children) {
    const [before, after] = [b.token(child.first - 1), b.token(child.last)];
    const name = nameOf(child);
    const of = before === "::" ? path : undefined;
    path = child.text === "$crate" ? b.expr("type-path", "crate") : undefined;
    if (child.type !== "identifier") mentionNames(w, child);
    else if (of) {
      path = b.expr(after === "::" ? "type-path" : after === "!" ? "macro-path" : "use-path", name, of);
      useAt(w, path, child, "REFERENCES");
    } else if (!NOT_CALLED.test(before) && !KEYWORD.test(name) && !PRELUDE.test(name)) {
      if (after === "!") useAt(w, b.expr("macro-mention", name), child, "REFERENCES");
      else if (after === "(") useAt(w, b.expr("mention", name), child, "CALLS");
      else if (isCapitalised(name) || before === "." || mayBeFunction(w, name, after))
        useAt(w, b.expr("mention", name), child, "REFERENCES");
    }
  }
}

export function declareMacro(w: Walk, item: Item, name: Syntax): Decl {
  const { b } = w;
  const { node } = item;
  const outline = outlineOf(w, item, name, name.last);
  const isExported = attributeNamed(w, item, "macro_export") !== undefined;
  const decl = declare(w, "FUNCTION", nameOf(name), isExported ? inheritVisibility(outline) : outline);
  decl.traits.push("macro");
  const { tokens } = b.tree;
  const written = tokens.slice(node.first, node.last);
  const callsTestMacro = written.some((token, at) => written[at + 1] === "!" && w.testMacros.has(token));
  if (callsTestMacro || /# \[ (\w+ :: )?test\b/.test(written.join(" "))) {
    const patterns = node.children.flatMap((rule) => childrenOf(field(rule, "left")));
    w.testMacros.set(decl.name, new Set(patterns.map(({ text }) => text)));
  }
  // A macro sees the locals that stand before its definition.
  const template: Walk = { ...w, isTemplate: true };
  for (const body of node.children.flatMap((rule) => field(rule, "right") ?? []))
    b.within(decl, () => w.locals.block(() => visit(template, body)));
  return decl;
}

/** A format string may name a constant, as in `"{LIMIT}"`. */
function readFormatString(w: Walk, literal: Syntax): void {
  for (const { 1: name, index } of literal.text.matchAll(/\{\{|(?<!\\u)\{([A-Z][A-Z\d_]*)[:}]/g)) {
    if (name) w.b.use(w.b.expr("value-path", name), literal, "REFERENCES", "string", index + 1);
  }
}

const FORMATS = /^(format(_args)?|e?print(ln)?|write(ln)?|panic|trace|debug|info|warn|error|anyhow|bail)$/;

/** Reads a macro's name and the arguments that are no items. */
export function invoke(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const [path, ...written] = node.children;
  if (!path) return b.unknown;
  const { expr: macro, name } = pathOf(w, path, "macro-path");
  const args = written
    .filter((arg) => !isItem(arg))
    .map((arg) => {
      const isFormat = FORMATS.test(macro.name);
      if (isFormat && arg.type.endsWith("string_literal")) readFormatString(w, arg);
      // The name in `name = value` is a label.
      return visit(w, arg.type === "assignment_expression" ? field(arg, "right") : arg);
    });
  const expansion = b.expr("expansion", macro.name, macro, args.slice(0, 1));
  return name ? useAt(w, expansion, name, "CALLS") : expansion;
}

/** Reads a macro in an item's place, and gives the items among its arguments. */
export function invokeAsItem(w: Walk, item: Item, node: Syntax): Syntax[] {
  const { b } = w;
  const [path, ...args] = node.children;
  const macro = b.token((path?.last ?? 0) - 1);
  const at = args.findIndex(({ text }) => !text || !w.testMacros.get(macro)?.has(text));
  const [name, rest] = [args[at], args.slice(at + 1)];
  // `some_test!(name, …)` is the usual way to write a table of tests.
  if (path && name?.type === "identifier" && (w.testMacros.has(macro) || /test$/.test(macro))) {
    const whole = span(item.whole.first, item.whole.last + Number(b.token(item.whole.last) === ";"));
    const test = declare(w, "TEST", nameOf(name), { ...outlineOf(w, item, name, name.last), whole });
    test.traits.push("generated");
    Object.assign(b.outlineOf(test) ?? {}, { signature: `${macro}!(${name.text})` });
    b.within(test, () => w.locals.block(() => invoke(w, { ...node, children: [path, ...rest] })));
    return [];
  }
  w.locals.block(() => invoke(w, node));
  return node.children.filter((child) => isItem(child) || child.type === "attribute_item");
}
