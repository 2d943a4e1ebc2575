import type { Expr } from "../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../linker/syntax.js";
import { type Exit, type Walk, withState } from "./context.js";
import { declareAnonymous, readFormal } from "./declarations.js";
import { visit } from "./expressions.js";
import { simpleName, typeArguments, typeName, typeValue } from "./types.js";

export const selfValue = ({ b, type }: Walk): Expr => (type ? b.expr("this", "", b.declared(type)) : b.unknown);

/** `Collectors.toList()` and its like have no argument to take their element type from. */
function isTypedByTarget(node: Syntax): boolean {
  const object = field(node, "object");
  return (
    /^(to(Unmodifiable)?(List|Set)|identity)$/.test(field(node, "name")?.text ?? "") &&
    (!object || /^(Collectors|Function)$/.test((field(object, "field") ?? object).text))
  );
}

/** Whether an argument's own names depend on the parameter that it is passed for. */
function needsTarget(node: Syntax): boolean {
  if (node.type === "lambda_expression" || node.type === "method_reference") return true;
  if (node.type === "method_invocation" && isTypedByTarget(node)) return true;
  if (node.type === "parenthesized_expression" || node.type === "ternary_expression")
    return node.children.some(needsTarget);
  return (
    (node.type === "method_invocation" || node.type === "object_creation_expression") &&
    childrenOf(field(node, "arguments")).some(needsTarget)
  );
}

function parametersOf(lambda: Syntax): Syntax[] {
  const list = field(lambda, "parameters");
  return list?.type === "identifier" ? [list] : childrenOf(list);
}

function returnsValue(node: Syntax): boolean {
  if (node.type === "return_statement") return node.children.length > 0;
  return node.type !== "lambda_expression" && node.type !== "class_body" && node.children.some(returnsValue);
}

/** A lambda's result before its body is looked at: "void", "value", or unknown when it may be either. */
function shapeOfResult({ b }: Walk, body: Syntax | undefined): Expr {
  if (body?.type !== "block") {
    return /^(method_invocation|object_creation_expression|assignment_expression|update_expression)$/.test(
      body?.type ?? "",
    )
      ? b.unknown
      : b.constant("native", "value");
  }
  if (returnsValue(body)) return b.constant("native", "value");
  return /^(throw|while)_statement$/.test(body.children.at(-1)?.type ?? "") ? b.unknown : b.constant("native", "void");
}

function placeholder(w: Walk, node: Syntax): Expr {
  const { b } = w;
  if (node.type === "method_reference") return b.constant("native", "lambda");
  if (node.type !== "lambda_expression") return b.unknown;
  return b.expr("native", "lambda", null, [
    shapeOfResult(w, field(node, "body")),
    ...parametersOf(node).map(() => b.unknown),
  ]);
}

/**
 * A call. A lambda's parameters depend on the overload, and the call's result on the lambda's body; to keep that from
 * being a cycle, each such argument takes its type from a trial call, in which it and those after it are placeholders.
 */
export function callExpr(w: Walk, name: string, callee: Expr, nodes: readonly Syntax[], expected?: Expr): Expr {
  const { b } = w;
  const deferred = nodes.map(needsTarget);
  const args = nodes.map((node, index) => (deferred[index] ? placeholder(w, node) : visit(w, node)));
  for (const [index, node] of nodes.entries()) {
    if (!deferred[index]) continue;
    const trial = b.expr("call", name, callee, [...args]);
    args[index] = visit(w, node, b.expr("expected", String(index), trial, expected ? [expected] : []));
  }
  const isTargeted = expected && (args.length === 0 || deferred.includes(true)) && callee.op !== "constructor";
  return b.expr(
    "call",
    name,
    isTargeted && expected.op === "expected" ? b.expr("targeted", "", callee, [expected]) : callee,
    args,
  );
}

export function invocation(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const name = field(node, "name");
  const object = field(node, "object");
  if (!name) return b.unknown;
  const receiver = object && visit(w, object);
  const isQualifiedSuper = node.children.some((child) => child.type === "super" && child !== object);
  const target = receiver && isQualifiedSuper ? b.expr("super", "", receiver) : receiver;
  const method = target
    ? b.expr("method", name.text, target)
    : b.expr("freeMethod", name.text, null, w.staticImports.get(name.text));
  const explicit = typeArguments(w, node);
  const callee = explicit.length > 0 ? b.expr("explicit", "", method, explicit) : method;
  return b.use(callExpr(w, name.text, callee, childrenOf(field(node, "arguments")), expected), name, "CALLS");
}

export function creation(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const type = field(node, "type");
  if (!type) return b.unknown;
  const name = simpleName(type);
  const outer = b.token(node.first) === "new" ? undefined : visit(w, node.children[0]);
  const named = outer ? b.expr("typeMember", name.text, outer) : typeName(w, type, null);
  const isDiamond = childOf(type, "type_arguments")?.children.length === 0;
  const created = b.instance(named, typeArguments(w, type));
  const callee = b.expr("constructor", isDiamond ? "<>" : "", created);
  const call = b.use(callExpr(w, name.text, callee, childrenOf(field(node, "arguments")), expected), name, "CALLS");
  const body = childOf(node, "class_body");
  return body
    ? declareAnonymous(w, isDiamond ? b.expr("diamond", "", created, expected ? [expected] : []) : created, body)
    : call;
}

export function constructorInvocation(w: Walk, node: Syntax): void {
  const { b } = w;
  const keyword = field(node, "constructor");
  if (!keyword) return;
  visit(w, field(node, "object"));
  const callee = b.expr("constructor", keyword.text, visit(w, keyword));
  b.use(callExpr(w, keyword.text, callee, childrenOf(field(node, "arguments"))), keyword, "CALLS");
}

export function lambda(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  return w.locals.block(() => {
    const inputs = parametersOf(node).map((parameter, index) => {
      if (parameter.type !== "identifier" && field(parameter, "type")?.text !== "var")
        return readFormal(w, parameter)?.input ?? b.unknown;
      w.locals.set((field(parameter, "name") ?? parameter).text, b.expr("signature", String(index + 1), expected));
      return b.unknown;
    });
    const body = field(node, "body");
    const returns: Exit = { expected: expected && b.expr("signature", "0", expected), values: [] };
    const value = withState(w, { returns }, () => visit(w, body, returns.expected));
    const results = body?.type === "block" ? returns.values : [value];
    const result = results.length > 0 ? b.expr("either", "", null, results) : b.unknown;
    return b.expr("lambda", "", shapeOfResult(w, body), [result, ...inputs]);
  });
}

export function methodReference(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const [qualifier] = node.children;
  if (!qualifier) return b.unknown;
  const isType = /_type$|type_identifier$/.test(qualifier.type);
  const args = expected ? [expected] : [];
  if (b.token(node.last - 1) !== "new") {
    const name = node.children.at(-1) ?? qualifier;
    const receiver = isType ? b.expr("type", "", typeValue(w, qualifier)) : visit(w, qualifier);
    return b.use(b.expr("reference", name.text, b.expr("method", name.text, receiver), args), name, "CALLS");
  }
  if (qualifier.type === "array_type") return b.expr("native", "lambda", null, [typeValue(w, qualifier), b.unknown]);
  const name = simpleName(qualifier);
  const callee = b.expr("constructor", "", b.instance(typeName(w, qualifier, null), typeArguments(w, qualifier)));
  return b.use(b.expr("reference", name.text, callee, args), name, "CALLS");
}
