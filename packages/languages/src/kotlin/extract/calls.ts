import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, type Span, type Syntax } from "../../linker/syntax.js";
import { argumentOf, isTypeNode, nameOf, parametersIn, partsOfCall, typeAfter, typeBefore } from "../syntax/nodes.js";
import { addReceiver, bind, bindersOf, type Exit, leaving, localOf, type Walk } from "./context.js";
import { readStatements, visit } from "./expressions.js";
import { readBody, readFormals } from "./functions.js";
import { condition, narrow } from "./smart-casts.js";
import { typeArguments, typeValue } from "./types.js";

/** The lambda that an argument is, with its label if it has one. */
function lambdaIn(node: Syntax): { literal: Syntax; label: string | undefined } | undefined {
  const literal = node.type === "annotated_lambda" || node.type === "labeled_expression" ? node.children.at(-1) : node;
  return literal?.type === "lambda_literal" ? { literal, label: childOf(node, "label")?.text.slice(0, -1) } : undefined;
}

/** A lambda's name is the number of parameters that it lists, and empty if it may use `it`. */
function arityOf({ b }: Walk, literal: Syntax): string {
  const list = childOf(literal, "lambda_parameters");
  return list ? String(list.children.length) : b.token(literal.first + 1) === "->" ? "0" : "";
}

/**
 * A call. A lambda's parameters depend on the overload, and the call's result on the lambda's body; to keep that from
 * being a cycle, each such argument takes its type from a trial call, in which it and those after it are placeholders.
 */
export function callExpr(w: Walk, name: string, callee: Expr, nodes: readonly Syntax[]): Expr {
  const { b } = w;
  const written = nodes.map(argumentOf);
  const passed = (index: number, value: Expr): Expr => {
    const { name: key, value: node } = written[index] as (typeof written)[number];
    if (key) return b.expr("named", nameOf(key), value);
    if (node.type === "annotated_lambda") return b.expr("trailing", "", value);
    return node.type === "spread_expression" || b.token(node.first - 1) === "*" ? b.expr("spread", "", value) : value;
  };
  const isDeferred = (node: Syntax): boolean =>
    !!lambdaIn(node) || (node.type === "reference" && node.children.at(-1)?.text !== "class");
  const args = written.map(({ value }, index) => {
    const lambda = lambdaIn(value);
    const placeholder = (): Expr => b.expr("lambda", lambda ? arityOf(w, lambda.literal) : "any");
    return passed(index, isDeferred(value) ? placeholder() : visit(w, value));
  });
  for (const [index, { value }] of written.entries()) {
    if (!isDeferred(value)) continue;
    const expected = b.expr("expected", String(index), b.expr("call", name, callee, [...args]));
    const found = lambdaIn(value);
    args[index] = passed(
      index,
      found ? lambda(w, found.literal, expected, found.label ?? name) : visit(w, value, expected),
    );
  }
  const call = b.expr("call", name, callee, args);
  for (const { name: key } of written) if (key) b.use(b.expr("argument", nameOf(key), call), key, "REFERENCES");
  return call;
}

/** The call that an operator stands for. It is a use only where it reaches a function of the project. */
export function operatorCall(w: Walk, name: string, receiver: Expr, args: Expr[], at?: Pick<Span, "first">): Expr {
  const { b } = w;
  const call = b.expr("operator", name, b.expr("callee", name, receiver, bindersOf(w, name)), args);
  return at && receiver.op !== "native" && receiver !== b.unknown ? b.use(call, at, "CALLS", "implicit") : call;
}

/** What a name that is called or referred to may be. A local variable is one more candidate, since it may hold a function. */
function calleeOf(w: Walk, name: string, receiver: Expr | null): Expr {
  const local = localOf(w, name);
  return w.b.expr("callee", name, receiver, [...bindersOf(w, name), ...(local ? [w.b.expr("local", "", local)] : [])]);
}

export function call(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const { callee, name, receiver, types, args } = partsOfCall(node);
  const text = name ? nameOf(name) : "invoke";
  const found = calleeOf(w, text, name && !receiver ? null : visit(w, receiver ?? callee));
  const target = types ? b.expr("explicit", "", found, typeArguments(w, types)) : found;
  if (!name) return b.expr("local", "", callExpr(w, text, target, args));
  const first = args[0] && argumentOf(args[0]).value;
  if (!receiver && /^(require|check|assertTrue)$/.test(text) && /^(is|&&)$/.test(first?.text ?? "")) {
    // These return only if their condition holds.
    const [holds] = condition(w, first);
    const made = callExpr(w, text, target, args.slice(1));
    narrow(w, holds);
    return b.use(b.expr("call", text, target, [b.constant("native", "boolean"), ...made.args]), name, "CALLS");
  }
  return b.use(callExpr(w, text, target, args), name, "CALLS");
}

export function reference(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const [name, qualifier] = node.children.toReversed();
  if (!name) return b.unknown;
  const receiver = qualifier ? visit(w, qualifier) : null;
  if (name.text === "class") return b.expr("class", "", receiver);
  const callee = b.expr("callee", nameOf(name), receiver, bindersOf(w, nameOf(name)));
  return b.use(b.expr("reference", nameOf(name), callee, expected ? [expected] : []), name, "REFERENCES");
}

/** Binds a variable, or the parts of a destructuring declaration. A written type wins over the value. */
export function bindPattern(w: Walk, node: Syntax, value: Expr): void {
  if (node.type === "multi_variable_declaration") {
    for (const [index, part] of node.children.entries())
      bindPattern(w, part, operatorCall(w, `component${index + 1}`, value, []));
    return;
  }
  const [name, type] = [childOf(node, "identifier"), node.children.find(isTypeNode)];
  if (name) bind(w, nameOf(name), type ? typeValue(w, type) : value);
}

export function lambda(w: Walk, node: Syntax, expected: Expr | undefined, label = ""): Expr {
  const { b } = w;
  const list = childOf(node, "lambda_parameters");
  const arity = arityOf(w, node);
  const input = (index: number): Expr => (expected ? b.expr("input", String(index), expected) : b.unknown);
  return w.locals.block(() => {
    if (expected) addReceiver(w, b.expr("lambdaReceiver", "", expected), label);
    // A lambda that takes nothing leaves `it` to the one around it.
    if (!arity && expected) bind(w, "it", b.expr("it", "", expected, [localOf(w, "it") ?? b.unknown]));
    for (const [index, parameter] of childrenOf(list).entries()) bindPattern(w, parameter, input(index));
    const exit: Exit = { label, isLambda: true, expected: expected && b.expr("output", "", expected), values: [] };
    const statements = node.children.filter((child) => child !== list);
    const last = leaving(w, exit, () => readStatements(w, statements, exit.expected));
    return b.expr("lambda", arity, exit.values.length > 0 ? b.expr("either", "", null, [last, ...exit.values]) : last);
  });
}

export function anonymousFunction(w: Walk, node: Syntax): Expr {
  const list = childOf(node, "function_value_parameters") ?? node;
  return w.locals.block(() => {
    const [receiver, result] = [typeBefore(node, list), typeAfter(node, list)].map((it) => it && typeValue(w, it));
    if (receiver) addReceiver(w, receiver, "");
    readFormals(w, list);
    const inferred = readBody(w, childOf(node, "function_body"), "", result);
    return w.b.expr("lambda", String(parametersIn(list).length), result ?? inferred);
  });
}
