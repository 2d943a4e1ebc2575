import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { elementOf, system, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { declareFunction, readFunction } from "./members.js";
import { asStatement } from "./misparses.js";
import { bind, readPattern } from "./patterns.js";
import { declaredValue, nameOf, typeValue } from "./types.js";

export const isLambda = (node: Syntax | undefined): boolean =>
  node?.type === "lambda_expression" || node?.type === "anonymous_method_expression";

export const initialiserOf = (declarator: Syntax): Syntax | undefined =>
  declarator.children.slice(1).find(({ type }) => type !== "bracketed_argument_list");

/** A local that starts out as a lambda is a symbol, as a local function is, so that calls of it have a target. */
function declareLambda(w: Walk, node: Syntax, name: Syntax, value: Syntax, type: Expr | undefined): void {
  const { b } = w;
  const outline = { whole: node, name: name.first, head: [span(node.first, name.last)], body: [value] };
  const decl = b.declare("VARIABLE", nameOf(name), { ...outline, exported: false, shared: true });
  w.locals.set(decl.name, b.declared(decl));
  const lambda = b.within(decl, () => visit(w, value, type));
  decl.value = type ?? lambda;
}

function declareLocals(w: Walk, node: Syntax): void {
  const type = declaredValue(w, field(node, "type"));
  for (const declarator of node.children.filter((child) => child.type === "variable_declarator")) {
    const [[target], value] = [declarator.children, initialiserOf(declarator)];
    if (target?.type === "identifier" && value && isLambda(value)) declareLambda(w, node, target, value, type);
    else {
      if (type) bind(w, target, type);
      const given = visit(w, value, type);
      if (!type) bind(w, target, given);
    }
  }
}

/** Local functions can be called above their declaration. */
export function readStatements(w: Walk, written: readonly Syntax[]): void {
  const nodes = written.map(asStatement);
  const functions = new Map<Syntax, Decl>();
  for (const node of nodes.filter(({ type }) => type === "local_function_statement")) {
    const decl = declareFunction(w, node);
    functions.set(node, decl);
    w.locals.set(decl.name, w.b.declared(decl));
  }
  for (const node of nodes) {
    const decl = functions.get(node);
    if (decl) readFunction(w, decl, node);
    else visit(w, node);
  }
}

function readSwitch(w: Walk, node: Syntax): void {
  const subject = visit(w, field(node, "value"));
  // The sections share their locals, but a later one replaces the variables of an earlier one's pattern.
  for (const { children } of childrenOf(field(node, "body"))) {
    const isStatement = ({ type }: Syntax): boolean => type === "block" || type.endsWith("_statement");
    for (const label of children.filter((child) => !isStatement(child))) readPattern(w, label, subject);
    readStatements(w, children.filter(isStatement));
  }
}

function readForeach(w: Walk, node: Syntax): void {
  const element = elementOf(w, visit(w, field(node, "right")));
  bind(w, field(node, "left"), declaredValue(w, field(node, "type")) ?? element);
  visit(w, field(node, "body"));
}

type StatementReader = (w: Walk, node: Syntax) => unknown;

const scoped =
  (read: StatementReader): StatementReader =>
  (w, node) =>
    w.locals.block(() => read(w, node));

const block = scoped((w, node) => readStatements(w, node.children));

export const STATEMENTS: ReadonlyMap<string, StatementReader> = new Map<string, StatementReader>([
  ["block", block],
  ["for_statement", block],
  ["while_statement", block],
  ["using_statement", block],
  ["fixed_statement", block],
  ["catch_clause", block],
  ["foreach_statement", scoped(readForeach)],
  ["switch_statement", scoped(readSwitch)],
  ["variable_declaration", declareLocals],
  ["catch_declaration", (w, node) => bind(w, field(node, "name"), typeValue(w, field(node, "type")))],
  ["labeled_statement", (w, node) => visit(w, node.children[1])],
  ["goto_statement", (w, node) => childOf(node, "identifier") || visit(w, node.children[0])],
  ["throw_statement", (w, node) => visit(w, node.children[0], system(w, "Exception"))],
  ["yield_statement", (w, node) => visit(w, node.children[0], w.returns?.expected && elementOf(w, w.returns.expected))],
  [
    "return_statement",
    (w, { children: [node] }) => {
      const value = visit(w, node, w.returns?.expected);
      if (node) w.returns?.values.push(value);
    },
  ],
]);
