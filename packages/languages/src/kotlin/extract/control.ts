import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { allOf, isTypeNode } from "../syntax/nodes.js";
import { bindPattern } from "./calls.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { type Cast, castsOf, condition, narrow, narrowed, type Outcomes, pathText } from "./smart-casts.js";
import { typeValue } from "./types.js";

/** The value of an expression that never ends, such as a `throw`. */
export const nothing = ({ b }: Walk): Expr => b.constant("native", "nothing");

export const either = ({ b }: Walk, values: Expr[]): Expr => b.expr("either", "", null, values);

const leaves = (w: Walk, value: Expr): boolean =>
  value === nothing(w) || (value.op === "call" && !value.of?.of && /^(error|TODO|fail)$/.test(value.name));

export function ifValue(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const [test, ...branches] = node.children;
  const outcomes = condition(w, test);
  const values = branches.map((branch, index) => narrowed(w, outcomes[index] ?? [], () => visit(w, branch, expected)));
  for (const [index, value] of values.entries()) if (leaves(w, value)) narrow(w, outcomes[1 - index] ?? []);
  return values.length > 1 ? either(w, values) : w.b.constant("native", "void");
}

function entryOutcomes(w: Walk, tests: readonly Syntax[], subject: string | undefined): Outcomes {
  const { source, starts } = w.b.tree;
  const read = (test: Syntax): Outcomes => {
    if (test.type !== "type_test") return condition(w, test.type === "range_test" ? test.children[0] : test);
    const casts = castsOf(subject, typeValue(w, test.children.find(isTypeNode)));
    return w.b.token(test.first) === "is" ? [casts, []] : [[], casts];
  };
  const [first, guard] = tests;
  // `mend` writes the `if` of a guard as a comma.
  if (first && guard && source[starts[guard.first - 1] ?? 0] === "i") {
    const [holds] = read(first);
    return [[...holds, ...narrowed(w, holds, () => condition(w, guard))[0]], []];
  }
  const outcomes = tests.map(read);
  return [outcomes.length === 1 ? (outcomes[0]?.[0] ?? []) : [], outcomes.flatMap(([, fails]) => fails)];
}

export function whenValue(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const header = childOf(node, "when_subject");
  const [variable, subject] = [childOf(header, "variable_declaration"), header?.children.at(-1)];
  const value = visit(w, subject);
  if (variable) bindPattern(w, variable, value);
  const path = pathText(variable ? childOf(variable, "identifier") : subject);
  const values = allOf(node, "when_entry").map(({ children }) => {
    const [holds, fails]: [Cast[], Cast[]] = entryOutcomes(w, children.slice(0, -1), path);
    const result = narrowed(w, holds, () => visit(w, children.at(-1), expected));
    narrow(w, fails);
    return result;
  });
  return either(w, values);
}

export function tryValue(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const values = [node, ...allOf(node, "catch_block")].map((part) =>
    w.locals.block(() => {
      if (part !== node) bindPattern(w, part, w.b.unknown);
      return visit(w, childOf(part, "block"), expected);
    }),
  );
  visit(w, childOf(node, "finally_block"));
  return either(w, values);
}

export function loop(w: Walk, node: Syntax): void {
  const parts = node.children.filter(({ type }) => type !== "label" && type !== "annotation");
  const [first, second, third] = parts;
  if (node.type === "while_statement") narrow(w, condition(w, first)[0]);
  if (node.type === "for_statement" && first) bindPattern(w, first, w.b.expr("element", "iterator", visit(w, second)));
  if (node.type !== "do_while_statement") return void visit(w, node.type === "for_statement" ? third : second);
  // The condition sees the locals of the body.
  for (const part of parts) for (const statement of part.type === "block" ? part.children : [part]) visit(w, statement);
}

export function leave(w: Walk, node: Syntax): Expr {
  const label = field(node, "label");
  const exit = w.exits.findLast((it) => (label ? it.label === label.text : !it.isLambda));
  const value = childrenOf(node).find((child) => child !== label);
  if (value) exit?.values.push(visit(w, value, exit.expected));
  if (value && !exit) visit(w, value);
  return nothing(w);
}
