import type { Expr } from "../linker/facts.js";
import { childrenOf, field, fieldsOf, type Syntax } from "../linker/syntax.js";
import type { Walk } from "./context.js";
import { declaredValue, visit } from "./expressions.js";
import { typeValue } from "./types.js";

/** The variables that patterns introduce. */
type Bound = readonly (readonly [name: string, value: Expr])[];

const NONE: Bound = [];

export function patternVariables(w: Walk, node: Syntax, subject: Expr): Bound {
  const [first, second] = node.children.filter(({ type }) => type !== "modifiers");
  if (!first) return NONE;
  if (node.type === "pattern") return patternVariables(w, first, subject);
  if (node.type !== "record_pattern") return [[second?.text ?? "", declaredValue(w, first) ?? subject]];
  const written = typeValue(w, first);
  // A generic record's arguments may be left to the subject.
  const record = written.args.length > 0 ? written : w.b.expr("diamond", "", written, [subject]);
  return childrenOf(second).flatMap((part, index) =>
    patternVariables(w, part, w.b.expr("component", String(index), record)),
  );
}

export function bind(w: Walk, bound: Bound): void {
  for (const [name, value] of bound) w.locals.set(name, value);
}

export function withBound<T>(w: Walk, bound: Bound, work: () => T): T {
  return w.locals.block(() => {
    bind(w, bound);
    return work();
  });
}

/** Records the uses in a condition, and returns the variables that are in scope where it holds and where it fails. */
export function condition(w: Walk, node: Syntax | undefined): [holds: Bound, fails: Bound] {
  const [first, second] = childrenOf(node);
  if (node?.type === "parenthesized_expression" || node?.type === "guard") return condition(w, first);
  if (node?.type === "unary_expression" && w.b.token(node.first) === "!") {
    const [holds, fails] = condition(w, first);
    return [fails, holds];
  }
  if (node?.type === "instanceof_expression") {
    const subject = visit(w, field(node, "left"));
    const pattern = field(node, "pattern");
    if (pattern) return [patternVariables(w, pattern, subject), NONE];
    return [[[field(node, "name")?.text ?? "", typeValue(w, field(node, "right"))]], NONE];
  }
  const operator = node?.type === "binary_expression" ? w.b.token(first?.last ?? 0) : "";
  if (operator !== "&&" && operator !== "||") {
    visit(w, node);
    return [NONE, NONE];
  }
  const side = operator === "&&" ? 0 : 1;
  const left = condition(w, first)[side];
  const both = [...left, ...withBound(w, left, () => condition(w, second)[side])];
  return operator === "&&" ? [both, NONE] : [NONE, both];
}

/** Whether control may never pass the end of a statement. In doubt it may, so that no variable is lost. */
function mayLeave(node: Syntax | undefined): boolean {
  if (node?.type === "block") return mayLeave(node.children.at(-1));
  if (node?.type === "if_statement")
    return mayLeave(field(node, "consequence")) && mayLeave(field(node, "alternative"));
  return !!node && !/^(expression_statement|local_variable_declaration|enhanced_for_statement)$/.test(node.type);
}

export function ifStatement(w: Walk, node: Syntax): void {
  const [test, consequence, ...rest] = node.children;
  const [holds, fails] = condition(w, test);
  withBound(w, holds, () => visit(w, consequence));
  for (const alternative of rest) withBound(w, fails, () => visit(w, alternative));
  if (mayLeave(consequence)) bind(w, fails);
  else if (mayLeave(rest.at(-1))) bind(w, holds);
}

/** `while`, `do` and the `for` with a condition. */
export function loop(w: Walk, node: Syntax): void {
  const [test] = fieldsOf(node, "condition");
  let after = NONE;
  w.locals.block(() => {
    for (const part of node.children) {
      if (part !== test) visit(w, part);
      else {
        const [holds, fails] = condition(w, part);
        bind(w, holds);
        after = fails;
      }
    }
  });
  bind(w, after);
}
