import type { EdgeKind, SiteForm } from "@codereach/model";
import type { Expr } from "../linker/facts.js";
import { childrenOf, field, fieldsOf, type Syntax } from "../linker/syntax.js";
import type { Walk } from "./context.js";
import {
  anonymousType,
  bindLocals,
  declareFunction,
  declareTypes,
  declareValues,
  readSignature,
} from "./declarations.js";

/** A name or a selector that is not yet a use, and the token that its site would be at. */
interface Named {
  expr: Expr;
  at: Syntax | null;
}

function nameOf(w: Walk, node: Syntax): Named {
  const { b } = w;
  const local = w.locals.get(node.text);
  if (local?.op === "declared") return { expr: b.expr("alias", node.text, local), at: node };
  if (local || node.text === "_") return { expr: local ?? b.unknown, at: null };
  return { expr: b.expr("name", node.text), at: node };
}

function qualifier(w: Walk, node: Syntax | undefined): Expr {
  if (!node?.type.endsWith("identifier")) return visit(w, node);
  const module = w.locals.get(node.text) ? undefined : w.imports.get(node.text);
  if (module?.op === "module") w.matched.set(module, true);
  return referTo(w, module ? { expr: w.b.expr("name", node.text, module), at: node } : nameOf(w, node));
}

function named(w: Walk, node: Syntax | undefined): Named {
  if (node?.type === "identifier" || node?.type === "type_identifier") return nameOf(w, node);
  if (node?.type === "parenthesized_expression") return named(w, node.children[0]);
  const [operand, member] =
    node?.type === "selector_expression" || node?.type === "qualified_type" ? node.children : [];
  if (!member) return { expr: visit(w, node), at: null };
  const name = node?.children.at(-1) ?? member;
  return { expr: w.b.expr("member", name.text, qualifier(w, operand)), at: name };
}

const referTo = (w: Walk, { expr, at }: Named, form: SiteForm | null = null, kind: EdgeKind = "REFERENCES"): Expr =>
  at ? w.b.use(expr, at, kind, form) : expr;

/** A value of a type. Pointers are left out, since they never change what a selector finds. */
export function typeValue(w: Walk, node: Syntax | undefined, kind: EdgeKind = "REFERENCES"): Expr {
  const { b } = w;
  const of = (name: string, ...parts: (Syntax | undefined)[]): Expr =>
    b.expr(
      "native",
      name,
      null,
      parts.map((part) => typeValue(w, part)),
    );
  const form = kind === "REFERENCES" ? "type" : null;
  switch (node?.type) {
    case undefined:
      return b.unknown;
    case "type_identifier":
    case "qualified_type":
      return b.instance(referTo(w, named(w, node), form, kind));
    case "generic_type": {
      const args = childrenOf(field(node, "type_arguments")).map((arg) => typeValue(w, arg));
      return b.instance(referTo(w, named(w, field(node, "type")), form, kind), args);
    }
    case "pointer_type":
    case "parenthesized_type":
    case "negated_type":
    case "type_elem":
    case "type_constraint": {
      const options = node.children.map((child) => typeValue(w, child, kind));
      return options.length === 1 ? b.union(options) : b.unknown;
    }
    case "array_type":
    case "slice_type":
    case "implicit_length_array_type":
      visit(w, field(node, "length"));
      return of("slice", field(node, "element"));
    case "map_type":
      return of("map", field(node, "key"), field(node, "value"));
    case "channel_type":
      return of("chan", field(node, "value"));
    case "function_type":
      return functionValue(w, node);
    case "struct_type":
    case "interface_type":
      return anonymousType(w, node);
    default:
      return b.instance(visit(w, node));
  }
}

function functionValue(w: Walk, node: Syntax): Expr {
  return w.locals.block(() => {
    const { inputs, result } = readSignature(w, node);
    for (const statement of childrenOf(field(node, "body"))) visit(w, statement);
    return w.b.expr("native", "func", null, [result, ...inputs]);
  });
}

/** The grammar reads the operands of `new(*p)` and `new(xs[i])` as types. */
function operandOfNew(w: Walk, node: Syntax | undefined): Expr {
  if (node?.type === "pointer_type") return operandOfNew(w, node.children[0]);
  if (node?.type !== "generic_type") return visit(w, node);
  const indexes = childrenOf(field(node, "type_arguments")).map((index) => visit(w, index));
  return w.b.expr("index", "", visit(w, field(node, "type")), indexes);
}

function call(w: Walk, callee: Syntax | undefined, typeArguments: readonly Syntax[], list: readonly Syntax[]): Expr {
  const { b } = w;
  const inner = field(callee, callee?.type === "generic_type" ? "type" : "operand");
  if (callee?.type === "generic_type") return call(w, inner, childrenOf(field(callee, "type_arguments")), list);
  if (callee?.type === "index_expression") return call(w, inner, fieldsOf(callee, "index"), list);
  const { expr, at } = named(w, callee);
  const target =
    typeArguments.length > 0
      ? b.expr(
          "index",
          "",
          expr,
          typeArguments.map((arg) => visit(w, arg)),
        )
      : expr;
  const read = at?.text === "new" ? operandOfNew : visit;
  const args = list.map((arg) =>
    arg.type === "variadic_argument" ? b.expr("spread", "", visit(w, arg.children[0])) : read(w, arg),
  );
  const result = b.expr("call", at?.text ?? "", target, args);
  return at ? b.use(result, at, "CALLS") : result;
}

/** The elements of a composite literal. Those that leave out their type get it from the container. */
function elements(w: Walk, body: Syntax | undefined, container: Expr): Expr {
  const { b } = w;
  let element: Expr | undefined;
  for (const item of childrenOf(body)) {
    const keyed = item.type === "keyed_element";
    const key = keyed ? item.children[0]?.children[0] : undefined;
    const value = keyed ? item.children.at(-1)?.children[0] : item.children[0];
    if (key?.type === "identifier") b.use(b.expr("key", key.text, container, [nameOf(w, key).expr]), key, "REFERENCES");
    else if (key?.type === "literal_value") elements(w, key, b.expr("range", "0", container));
    else visit(w, key);
    if (value?.type === "literal_value") {
      element ??= b.expr("index", "", container);
      elements(w, value, element);
    } else visit(w, value);
  }
  return container;
}

/** The value for each of several targets, from as many expressions or from one that gives them all. */
export function assignedValues(w: Walk, count: number, nodes: readonly Syntax[]): Expr[] {
  const values = nodes.map((node) => visit(w, node));
  if (values.length !== 1 || count === 1) return values;
  return Array.from({ length: count }, (_, index) => w.b.expr("item", String(index), values[0]));
}

/** `:=`, `=` and the other assignments, in a statement or a clause. */
function assign(w: Walk, node: Syntax): void {
  const { b } = w;
  const left = field(node, "left");
  const right = field(node, "right");
  const targets = childrenOf(left);
  const sources = right?.type === "expression_list" ? right.children : right ? [right] : [];
  if (!left || b.token(left.last) !== ":=") {
    for (const target of targets) referTo(w, named(w, target), "write");
    for (const source of sources) visit(w, source);
  } else if (node.type === "range_clause") {
    const collection = visit(w, right);
    for (const [index, { text }] of targets.entries()) w.locals.set(text, b.expr("range", String(index), collection));
  } else bindLocals(w, targets, sources, node);
}

function typeSwitch(w: Walk, node: Syntax): void {
  visit(w, field(node, "initializer"));
  const subject = visit(w, field(node, "value"));
  const alias = field(node, "alias")?.children[0]?.text;
  for (const clause of node.children.filter(({ type }) => type.endsWith("_case"))) {
    w.locals.block(() => {
      const types = fieldsOf(clause, "type");
      const [only, other] = types.map((type) => typeValue(w, type));
      if (alias) w.locals.set(alias, only && !other && types[0]?.text !== "nil" ? only : subject);
      for (const child of clause.children) if (child.field !== "type") visit(w, child);
    });
  }
}

const LITERALS: Record<string, string> = {
  int_literal: "int",
  float_literal: "float64",
  imaginary_literal: "complex128",
  rune_literal: "int32",
  interpreted_string_literal: "string",
  raw_string_literal: "string",
  true: "bool",
  false: "bool",
  iota: "int",
  nil: "nil",
};

/** Records the uses in a statement or an expression, and returns its value. */
export function visit(w: Walk, node: Syntax | undefined): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  switch (node.type) {
    case "identifier":
    case "type_identifier":
      return referTo(w, nameOf(w, node));
    case "selector_expression":
    case "qualified_type":
      return node.children.length > 1 ? referTo(w, named(w, node)) : b.unknown;
    case "call_expression":
      return call(
        w,
        field(node, "function"),
        childrenOf(field(node, "type_arguments")),
        childrenOf(field(node, "arguments")),
      );
    case "type_conversion_expression":
      // The grammar cannot tell `f[T](x)` from a conversion.
      return call(w, field(node, "type"), [], fieldsOf(node, "operand"));
    case "type_assertion_expression":
      visit(w, field(node, "operand"));
      return typeValue(w, field(node, "type"));
    case "composite_literal":
      return elements(w, field(node, "body"), typeValue(w, field(node, "type")));
    case "func_literal":
      return functionValue(w, node);
    case "index_expression":
    case "type_instantiation_expression": {
      const [operand, ...indexes] = node.children.map((child) => visit(w, child));
      return b.expr("index", "", operand, indexes);
    }
    case "unary_expression": {
      const operand = visit(w, node.children[0]);
      return b.token(node.first) === "<-" ? b.expr("range", "0", operand) : operand;
    }
    case "binary_expression": {
      const [left = b.unknown, right = b.unknown] = node.children.map((child) => visit(w, child));
      const operator = b.token(node.children[0]?.last ?? 0);
      if (/^([=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return b.constant("native", "bool");
      return operator === "<<" || operator === ">>" ? left : b.expr("arithmetic", "", left, [right]);
    }
    case "parenthesized_expression":
    case "slice_expression":
    case "type_elem":
      return node.children.map((child) => visit(w, child))[0] ?? b.unknown;
    case "short_var_declaration":
    case "assignment_statement":
    case "range_clause":
    case "receive_statement":
      assign(w, node);
      break;
    case "inc_statement":
    case "dec_statement":
      referTo(w, named(w, node.children[0]), "write");
      break;
    case "function_declaration":
    case "method_declaration": {
      const name = field(node, "name");
      if (name) declareFunction(w, name, node);
      break;
    }
    case "type_declaration":
      declareTypes(w, node);
      break;
    case "var_declaration":
    case "const_declaration":
      declareValues(w, node);
      break;
    case "type_switch_statement":
      w.locals.block(() => typeSwitch(w, node));
      break;
    case "block":
    case "if_statement":
    case "for_statement":
    case "expression_switch_statement":
    case "expression_case":
    case "default_case":
    case "communication_case":
      w.locals.block(() => {
        for (const child of node.children) visit(w, child);
      });
      break;
    default: {
      const literal = LITERALS[node.type];
      if (literal) return b.constant("native", literal);
      if (node.type.endsWith("_type")) return b.expr("type", "", typeValue(w, node));
      // A lone name among skipped tokens may be a declaration as well as a use.
      for (const child of node.children) if (node.type !== "ERROR" || child.children.length > 0) visit(w, child);
    }
  }
  return b.unknown;
}
