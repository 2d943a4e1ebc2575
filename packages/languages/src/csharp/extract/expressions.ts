import type { SiteForm } from "@codereach/model";
import type { Expr } from "../../linker/facts.js";
import { childOf, field, type Syntax } from "../../linker/syntax.js";
import { creation, indexed, initialise, invocation, itemsOf, lambda } from "./calls.js";
import { awaited, partOf, selfValue, system, useImplicitly, type Walk } from "./context.js";
import { castOfGenericCall } from "./misparses.js";
import { bind, readPattern, switchValue, typeOrConstant } from "./patterns.js";
import { query } from "./queries.js";
import { STATEMENTS } from "./statements.js";
import { declaredValue, nameOf, simpleName, tupleOf, typeArguments, typeName, typeValue } from "./types.js";

/** What a name or a member access names, and the token of that name. Undefined for a plain local and any other node. */
export function reference(w: Walk, node: Syntax | undefined): { expr: Expr; at: Syntax } | undefined {
  const { b } = w;
  if (node?.type === "identifier" || node?.type === "generic_name") {
    const at = simpleName(node);
    const name = nameOf(at);
    const local = w.locals.get(name);
    if (local && local !== "member" && local.op !== "declared") return undefined;
    if (name === "_" || w.typeParameters.get(name)) return undefined;
    const symbol = local && local !== "member" ? local : null;
    return { expr: b.expr(symbol ? "alias" : "name", name, symbol, typeArguments(w, node)), at };
  }
  const isConditional = node?.type === "conditional_access_expression";
  const access = isConditional ? childOf(node, "member_binding_expression") : node;
  const name = isConditional || node?.type === "member_access_expression" ? field(access, "name") : undefined;
  if (!name) return undefined;
  const object = visit(w, node?.children[0]);
  const at = simpleName(name);
  const receiver = isConditional ? b.expr("present", "", object) : object;
  return { expr: b.expr("access", nameOf(at), receiver, typeArguments(w, name)), at };
}

/** Reads what may be a name. Where it names several methods, `expected` picks one. */
export function variable(w: Walk, node: Syntax | undefined, form: SiteForm | null, expected?: Expr): Expr {
  const { b } = w;
  const found = reference(w, node);
  if (found) {
    const { expr, at } = found;
    return b.use(expected ? b.expr("group", expr.name, expr, [expected]) : expr, at, "REFERENCES", form);
  }
  if (node?.type === "conditional_access_expression") {
    return indexed(w, b.expr("present", "", visit(w, node.children[0])), node.children[1]);
  }
  if (!node || !/^(identifier|generic_name|member_access_expression)$/.test(node.type)) return visit(w, node);
  const local = w.locals.get(nameOf(node));
  if (local && local !== "member") return local;
  const parameter = w.typeParameters.get(node.text);
  return parameter ? b.expr("type", "", parameter) : b.constant("native", "default");
}

function literal(w: Walk, { type, text }: Syntax): Expr | undefined {
  if (type.endsWith("string_literal")) {
    return /u8$/i.test(text) ? system(w, "ReadOnlySpan", system(w, "Byte")) : system(w, "String");
  }
  if (type === "real_literal") return system(w, /f$/i.test(text) ? "Single" : /m$/i.test(text) ? "Decimal" : "Double");
  if (type === "null_literal") return w.b.constant("native", "null");
  if (type === "boolean_literal") return system(w, "Boolean");
  if (type === "character_literal") return system(w, "Char");
  if (type !== "integer_literal") return undefined;
  const isLong = /l/i.test(text) || Number(text.replace(/[_u]/gi, "")) >= 2 ** (/u/i.test(text) ? 32 : 31);
  if (/u/i.test(text)) return system(w, isLong ? "UInt64" : "UInt32");
  return isLong ? system(w, "Int64") : w.b.constant("integer", text === "0" ? "zero" : "");
}

function operator(w: Walk, sign: string, at: number, operands: Expr[]): Expr {
  const expr = w.b.expr("operator", `operator ${sign}`, null, operands);
  const isPlain = operands.every(({ op }) => op === "system" || op === "integer");
  return isPlain ? expr : useImplicitly(w, expr, { first: at });
}

function binary(w: Walk, { children: [left, right] }: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const sign = b.token(left?.last ?? 0);
  const first = visit(w, left);
  if (sign === "??") {
    const present = b.expr("present", "", first);
    return b.expr("either", "", null, [present, visit(w, right, expected ?? present)]);
  }
  const second = visit(w, right);
  return sign === "&&" || sign === "||" ? system(w, "Boolean") : operator(w, sign, left?.last ?? 0, [first, second]);
}

function unary(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const [operand] = node.children;
  const isPrefix = node.type === "prefix_unary_expression";
  const sign = w.b.token(isPrefix ? node.first : node.last - 1);
  if (sign === "++" || sign === "--") return variable(w, operand, "write");
  const value = visit(w, operand, isPrefix ? undefined : expected);
  if (!isPrefix) return value;
  if (sign === "!" || sign === "^") return system(w, sign === "!" ? "Boolean" : "Index");
  if (sign === "&") return system(w, "PointerTo", value);
  if (sign === "*") return w.b.expr("access", "Target", value);
  return value.op === "integer" ? value : operator(w, sign, node.first, [value]);
}

function assignment(w: Walk, { children: [left, right] }: Syntax): Expr {
  if (left?.type === "tuple_expression") {
    const value = visit(w, right);
    bind(w, left, value);
    return value;
  }
  const target = variable(w, left, "write");
  visit(w, right, target);
  return target;
}

const inferredName = (node: Syntax | undefined): string => (node ? nameOf(simpleName(node)) : "").replace(/^\W.*/s, "");

function anonymousObject(w: Walk, { children }: Syntax): Expr {
  const isKey = (node: Syntax | undefined): boolean => node !== undefined && w.b.token(node.last) === "=";
  const members = children.flatMap((node, index) =>
    isKey(node) ? [] : { node, name: inferredName(isKey(children[index - 1]) ? children[index - 1] : node) },
  );
  const values = members.map(({ node }) => visit(w, node));
  return tupleOf(
    w,
    members.map(({ name }) => name),
    values,
  );
}

function tuple(w: Walk, { children }: Syntax, expected: Expr | undefined): Expr {
  const names = children.map((item) => inferredName(item.children[0]));
  const parts = children.map((item, index) =>
    visit(w, item.children.at(-1), expected && partOf(w, expected, index, children.length)),
  );
  return tupleOf(w, names, parts);
}

function array(w: Walk, node: Syntax): Expr {
  const written = field(node, "type");
  const type = written && typeValue(w, written);
  visit(w, field(written, "rank"));
  const items = itemsOf(w, childOf(node, "initializer_expression"), type);
  if (!node.type.includes("stackalloc")) return type ?? system(w, "ArrayOf", items);
  return system(w, "Span", written ? typeValue(w, field(written, "type")) : items);
}

/** Records the uses in a statement or an expression, and returns its value. `expected` is the type it should have. */
export function visit(w: Walk, node: Syntax | undefined, expected?: Expr): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
    case "generic_name":
    case "member_access_expression":
    case "conditional_access_expression":
      return variable(w, node, null, expected);
    case "alias_qualified_name":
    case "qualified_name":
      return b.use(typeName(w, node), simpleName(node), "REFERENCES");
    case "predefined_type":
      return b.expr("type", "", typeValue(w, node));
    case "this":
      return selfValue(w);
    case "base":
      return b.expr("base", "", selfValue(w));
    case "invocation_expression":
      return invocation(w, node);
    case "object_creation_expression":
    case "implicit_object_creation_expression":
      return creation(w, node, expected);
    case "lambda_expression":
    case "anonymous_method_expression":
      return lambda(w, node, expected);
    case "element_access_expression":
      return indexed(w, visit(w, first), second);
    case "parenthesized_expression":
    case "arrow_expression_clause":
    case "checked_expression":
    case "ref_expression":
    case "argument":
      return visit(w, node.children.at(-1), expected);
    case "assignment_expression":
      return assignment(w, node);
    case "binary_expression": {
      const cast = castOfGenericCall(node, b.tree.tokens);
      return cast ? visit(w, cast) : binary(w, node, expected);
    }
    case "prefix_unary_expression":
    case "postfix_unary_expression":
      return unary(w, node, expected);
    case "await_expression":
      return awaited(w, visit(w, first));
    case "cast_expression":
    case "as_expression": {
      const [written, operand] = node.type === "cast_expression" ? [first, second] : [second, first];
      const type = typeValue(w, written);
      visit(w, operand, type);
      return type;
    }
    case "is_expression":
      visit(w, first);
      typeOrConstant(w, second);
      return system(w, "Boolean");
    case "is_pattern_expression":
      readPattern(w, second, visit(w, first));
      return system(w, "Boolean");
    case "conditional_expression":
      visit(w, first);
      return b.expr(
        "either",
        "",
        null,
        node.children.slice(1).map((branch) => visit(w, branch, expected)),
      );
    case "switch_expression":
      return switchValue(w, node, expected);
    case "query_expression":
      return w.locals.block(() => query(w, node));
    case "with_expression": {
      const original = visit(w, first);
      initialise(w, node.children.slice(1), original);
      return original;
    }
    case "tuple_expression":
      return tuple(w, node, expected);
    case "anonymous_object_creation_expression":
      return anonymousObject(w, node);
    case "array_creation_expression":
    case "implicit_array_creation_expression":
    case "stackalloc_expression":
    case "implicit_stackalloc_expression":
      return array(w, node);
    case "initializer_expression":
    case "collection_expression":
      return b.expr("native", "collection", null, [itemsOf(w, node, expected)]);
    case "declaration_expression":
      bind(w, node, b.unknown);
      return b.unknown;
    case "default_expression":
      return declaredValue(w, first) ?? b.constant("native", "default");
    case "typeof_expression":
    case "sizeof_expression":
      typeValue(w, first);
      return system(w, node.type === "typeof_expression" ? "Type" : "Int32");
    case "throw_expression":
      visit(w, first, system(w, "Exception"));
      return b.constant("native", "default");
  }
  const value = literal(w, node);
  const statement = STATEMENTS.get(node.type);
  if (value) return value;
  if (statement) statement(w, node);
  // A lone name among skipped tokens may be a declaration as well as a use.
  else for (const child of node.children) if (node.type !== "ERROR" || child.children.length > 0) visit(w, child);
  if (node.type === "interpolated_string_expression") return system(w, "String");
  return node.type === "range_expression" ? system(w, "Range") : b.unknown;
}
