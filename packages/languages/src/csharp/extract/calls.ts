import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { awaited, type Exit, elementOf, system, useImplicitly, type Walk, withState } from "./context.js";
import { reference, variable, visit } from "./expressions.js";
import { modifiersOf, parameterNodes, readFormal } from "./heads.js";
import { argumentValue } from "./misparses.js";
import { bind } from "./patterns.js";
import { isLambda } from "./statements.js";
import { declaredValue, lastPart, nameOf, simpleName, typeName, typeValue } from "./types.js";

const PASSES_TARGET = /^(parenthesized|conditional|switch|tuple)_expression$|^(argument|switch_expression_arm)$/;
const MAY_BE_STATEMENT = /^(invocation|assignment|await|object_creation|postfix_unary|prefix_unary|throw)_expression$/;

/** Whether the names in an argument depend on the parameter that it is passed for. */
const needsTarget = (node: Syntax): boolean =>
  isLambda(node) ||
  node.type === "implicit_object_creation_expression" ||
  ((node.type === "collection_expression" || node.type.endsWith("_element") || PASSES_TARGET.test(node.type)) &&
    node.children.some(needsTarget));

const returnsValue = (node: Syntax): boolean =>
  node.type === "return_statement"
    ? node.children.length > 0
    : !isLambda(node) && node.type !== "local_function_statement" && node.children.some(returnsValue);

export const lambdaBody = (node: Syntax): Syntax | undefined => field(node, "body") ?? childOf(node, "block");

export function lambdaParameters(node: Syntax): Syntax[] {
  const lone = childOf(node, "implicit_parameter");
  return lone ? [lone] : parameterNodes(childOf(node, "parameter_list"));
}

/**
 * A lambda as a value: its result, then its parameters. Its name says whether it is `async`, whether it must give a
 * `value`, and whether it takes `any` parameters. Without `result`, only what its form shows of the result is known.
 */
function lambdaValue(w: Walk, node: Syntax, inputs: readonly Expr[], result = w.b.unknown): Expr {
  const body = lambdaBody(node);
  const isBlock = body?.type === "block";
  const givesValue = isBlock ? returnsValue(body) : !MAY_BE_STATEMENT.test(body?.type ?? "");
  const isVoid = isBlock && !givesValue && !/^(throw|while)_statement$/.test(body.children.at(-1)?.type ?? "");
  const words = [
    "lambda",
    modifiersOf(node).includes("async") && "async",
    givesValue && "value",
    node.type === "anonymous_method_expression" && !field(node, "parameters") && "any",
  ];
  return w.b.expr("native", words.filter(Boolean).join(" "), null, [isVoid ? system(w, "Void") : result, ...inputs]);
}

export function lambda(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  return w.locals.block(() => {
    const inputs = lambdaParameters(node).map((parameter, index) => {
      if (field(parameter, "type")) return readFormal(w, parameter).input ?? b.unknown;
      w.locals.set(nameOf(field(parameter, "name") ?? parameter), b.expr("signature", String(index + 1), expected));
      return b.unknown;
    });
    const body = lambdaBody(node);
    const wanted = declaredValue(w, field(node, "type")) ?? (expected && b.expr("signature", "0", expected));
    const isAsync = modifiersOf(node).includes("async");
    const returns: Exit = { expected: wanted && isAsync ? awaited(w, wanted) : wanted, values: [] };
    const value = withState(w, { returns }, () => visit(w, body, returns.expected));
    return lambdaValue(w, node, inputs, body?.type === "block" ? b.expr("either", "", null, returns.values) : value);
  });
}

function placeholder(w: Walk, node: Syntax): Expr {
  if (!isLambda(node)) return w.b.constant("native", node.type === "collection_expression" ? "collection" : "new");
  const inputs = lambdaParameters(node).map((parameter) => typeValue(w, field(parameter, "type")));
  return lambdaValue(w, node, inputs);
}

/**
 * A call. A lambda's parameters depend on the overload, and the call's result on the lambda's body. To keep that from
 * being a cycle, each such argument takes its type from a trial call, in which it and those after it are placeholders.
 */
export function callExpr(w: Walk, name: string, callee: Expr, written: readonly Syntax[]): Expr {
  const { b } = w;
  const isWrapped = (node: Syntax): boolean => node.type.endsWith("argument");
  const nodes = written.map(argumentValue);
  const passed = (index: number, value: Expr): Expr => {
    const node = written[index] as Syntax;
    const [key, words] = isWrapped(node) ? [field(node, "name"), b.keywords(node)] : [];
    const passing = words?.find((word) => word === "out" || word === "ref");
    const inner = passing ? b.expr("passing", passing, value) : value;
    return key ? b.expr("named", nameOf(key), inner) : inner;
  };
  /** What is done once the type of the parameter can be asked for. */
  const afterwards = new Map<number, (expected: Expr) => void>();
  const args = nodes.map((node, index) => {
    if (needsTarget(node)) return passed(index, placeholder(w, node));
    if (node.type === "declaration_expression") {
      const type = declaredValue(w, field(node, "type"));
      afterwards.set(index, (expected) => bind(w, field(node, "name"), type ?? expected));
      return passed(index, type ?? b.constant("native", "default"));
    }
    const found = reference(w, node);
    if (!found) return passed(index, visit(w, node));
    const form = b.token(node.first - 1) === "out" ? "write" : null;
    const { expr, at } = found;
    afterwards.set(index, (expected) => b.use(b.expr("group", expr.name, expr, [expected]), at, "REFERENCES", form));
    return passed(index, expr);
  });
  for (const [index, node] of nodes.entries()) {
    if (!needsTarget(node)) continue;
    const value = visit(w, node, b.expr("expected", String(index), b.expr("call", name, callee, [...args])));
    if (isLambda(node)) args[index] = passed(index, value);
  }
  const call = b.expr("call", name, callee, args);
  for (const [index, finish] of afterwards) finish(b.expr("expected", String(index), call));
  return call;
}

export function invocation(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const written = field(node, "function");
  const target = written?.type === "postfix_unary_expression" ? written.children[0] : written;
  const args = childrenOf(field(node, "arguments"));
  if (target?.text === "nameof") {
    variable(w, args[0]?.children.at(-1), null, b.constant("native", "nameof"));
    return system(w, "String");
  }
  const found = reference(w, target);
  if (!found) return callExpr(w, "", visit(w, target), args);
  const { expr, at } = found;
  if (expr.op !== "alias") expr.op = expr.of ? "method" : "freeMethod";
  return b.use(callExpr(w, expr.name, expr, args), at, "CALLS");
}

export function indexed(w: Walk, receiver: Expr, list: Syntax | undefined): Expr {
  const call = callExpr(w, "this", w.b.expr("indexer", "this", receiver), childrenOf(list));
  return list ? useImplicitly(w, call, list) : call;
}

/** Sets the members of a new object, or adds items to it. */
export function initialise(w: Walk, items: readonly Syntax[], created: Expr): void {
  const { b } = w;
  for (const item of items) {
    const [key, value] = /^(assignment_expression|with_initializer)$/.test(item.type) ? item.children : [];
    if (!key) {
      const args = item.type === "initializer_expression" ? item.children : [item];
      useImplicitly(w, callExpr(w, "Add", b.expr("method", "Add", created), args), item);
      continue;
    }
    const isNested = value?.type === "initializer_expression";
    const member =
      key.type === "identifier"
        ? b.use(b.expr("access", nameOf(key), created), key, "REFERENCES", isNested ? null : "write")
        : indexed(w, created, key);
    if (isNested) initialise(w, value.children, member);
    else visit(w, value, member);
  }
}

export function creation(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const type = field(node, "type");
  const isNamed = type && /name$|^identifier$/.test(type.type) && !w.typeParameters.get(type.text);
  const given = isNamed ? b.instance(typeName(w, type)) : type ? typeValue(w, type) : (expected ?? b.unknown);
  const created = type ? given : b.expr("present", "", given);
  const at = type ? simpleName(lastPart(type)) : node;
  const args = childrenOf(childOf(node, "argument_list"));
  const call = callExpr(w, type ? nameOf(at) : "new", b.expr("constructor", "", created), args);
  if (isNamed || !type) b.use(call, at, "CALLS");
  for (const key of args.flatMap((arg) => field(arg, "name") ?? [])) {
    b.use(b.expr("component", nameOf(key), created), key, "REFERENCES");
  }
  initialise(w, childrenOf(childOf(node, "initializer_expression")), created);
  return created;
}

/** The items of an array's initialiser or of a collection expression, as one value. */
export function itemsOf(w: Walk, node: Syntax | undefined, expected: Expr | undefined): Expr {
  const wanted = expected && elementOf(w, expected);
  const values = childrenOf(node).map((written) => {
    const item = (written.type === "collection_element" && written.children[0]) || written;
    if (item.type === "spread_element") return elementOf(w, visit(w, item.children[0]));
    if (item.type === "initializer_expression") return itemsOf(w, item, expected);
    return visit(w, item.type === "expression_element" ? item.children[0] : item, wanted);
  });
  return w.b.expr("either", "", null, [...new Set(values)]);
}
