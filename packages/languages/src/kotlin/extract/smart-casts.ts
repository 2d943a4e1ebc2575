import type { Expr } from "../../linker/facts.js";
import type { Syntax } from "../../linker/syntax.js";
import { nameOf } from "../syntax/nodes.js";
import { localOf, receiversOf, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { typeValue } from "./types.js";

/** A variable, a chain of properties or `this`, with a type that it is known to have. */
export type Cast = [path: string, type: Expr];

/** What holds when a condition is true, and when it is false. */
export type Outcomes = [holds: Cast[], fails: Cast[]];

export function pathText(node: Syntax | undefined): string | undefined {
  if (node?.type === "identifier") return nameOf(node);
  if (node?.type === "this_expression") return node.children.length === 0 ? "this" : undefined;
  if (node?.type === "parenthesized_expression") return pathText(node.children[0]);
  const [of, name] = node?.type === "member" ? node.children : [];
  const outer = of && pathText(of);
  return outer && name && (outer === "this" ? nameOf(name) : `${outer}.${nameOf(name)}`);
}

export const castsOf = (path: string | undefined, type: Expr): Cast[] => (path ? [[path, type]] : []);

/** Applies casts to the rest of the current block. */
export function narrow(w: Walk, casts: readonly Cast[]): void {
  const { b } = w;
  for (const [path, type] of casts) {
    const earlier = localOf(w, `is ${path}`);
    w.locals.set(`is ${path}`, earlier ? b.expr("cast", "", earlier, [type]) : type);
    if (path === "this") w.locals.set("this@", b.expr("castReceiver", "", receiversOf(w), [type]));
  }
}

export function narrowed<T>(w: Walk, casts: readonly Cast[], work: () => T): T {
  return w.locals.block(() => {
    narrow(w, casts);
    return work();
  });
}

/** The value of a node, with the cast that holds for it here. */
export function withCast(w: Walk, node: Syntax, value: Expr): Expr {
  const path = pathText(node);
  const type = path && localOf(w, `is ${path}`);
  return type ? w.b.expr("cast", "", value, [type]) : value;
}

/** Records the uses in a condition, and returns the casts that follow from it. */
export function condition(w: Walk, node: Syntax | undefined): Outcomes {
  const [left, right] = node?.children ?? [];
  if (node?.type === "parenthesized_expression") return condition(w, left);
  if (node?.type === "prefix" && node.text === "!") return condition(w, left).reverse() as Outcomes;
  const operator = node?.type === "binary" ? node.text : "";
  if (operator === "is" || operator === "!is") {
    visit(w, left);
    const casts = castsOf(pathText(left), typeValue(w, right));
    return operator === "is" ? [casts, []] : [[], casts];
  }
  if (operator === "&&" || operator === "||") {
    const side = Number(operator === "||");
    const first = condition(w, left)[side] ?? [];
    const both = [...first, ...(narrowed(w, first, () => condition(w, right))[side] ?? [])];
    return side === 0 ? [both, []] : [[], both];
  }
  visit(w, node);
  return [[], []];
}
