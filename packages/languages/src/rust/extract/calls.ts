import type { Expr } from "../../linker/facts.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { type Expected, nameOf, useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { isPath, pathOf, typeArguments } from "./paths.js";

interface Callee {
  expr: Expr;
  /** Where it is named. */
  name?: Syntax;
}

function calleeOf(w: Walk, node: Syntax | undefined): Callee {
  const { b } = w;
  if (!node) return { expr: b.unknown };
  if (node.type === "generic_function") {
    const { expr, name } = calleeOf(w, field(node, "function"));
    return { expr: b.expr("generic", "", expr, typeArguments(w, node)), name };
  }
  const inner = node.type === "parenthesized_expression" ? node.children[0] : node;
  const name = field(inner, "field");
  if (inner?.type === "field_expression" && name?.type === "field_identifier") {
    return { expr: b.expr(inner === node ? "method" : "field", nameOf(name), visit(w, field(inner, "value"))), name };
  }
  const local = w.locals.get(nameOf(node))?.value;
  if (local?.op === "declared") return { expr: local, name: node };
  return isPath(node) && !local ? pathOf(w, node, "value-path") : { expr: b.expr("local", "", visit(w, node)) };
}

/** Calls whose result or target depends on the type that their place asks for. */
const INFERRED = /^(default|from|into|try_into|from_iter|from_str|collect|parse|sum|Some|Ok|Err|new)$/;

export function call(w: Walk, node: Syntax, expected: Expected): Expr {
  const { b } = w;
  const written = field(node, "function");
  const { expr, name } = calleeOf(w, written);
  // `Error::custom(…)` is commonly called through a trait.
  const hint = INFERRED.test(nameOf(name)) || expr.of?.name === "Error" ? expected?.() : undefined;
  const callee = hint ? b.expr("expecting", "", expr, [hint]) : expr;
  const args: Expr[] = [];
  const nodes = childrenOf(field(node, "arguments"));
  for (const arg of nodes) {
    if (arg.type === "attribute_item") continue;
    const value = visit(w, arg, () => b.expr("input", "", callee, [...args]));
    // Only the choice between `From<T>` and `From<&T>` needs to know of a reference.
    args.push(arg.type === "reference_expression" && name?.text.endsWith("from") ? b.expr("local", "&", value) : value);
  }
  const receiver = expr.op === "method" ? w.locals.get(nameOf(field(written, "value"))) : undefined;
  // What is put into an empty container says what it holds.
  if (receiver?.isOpen && args.length > 0) {
    receiver.value = b.expr("filled", "", expr, args);
    receiver.isOpen = false;
  }
  // An argument under `cfg` may not be there.
  const counted = args.length < nodes.length ? args.map((arg) => b.expr("spread", "", arg)) : args;
  const result = b.expr("call", nameOf(name), callee, counted);
  return name ? useAt(w, result, name, "CALLS") : result;
}
