import type { SiteForm } from "@codereach/model";
import type { Expr } from "../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../linker/syntax.js";
import { constructorInvocation, creation, invocation, lambda, methodReference, selfValue } from "./calls.js";
import { type Exit, type Walk, withState } from "./context.js";
import { declareType, TYPE_KINDS } from "./declarations.js";
import { bind, condition, ifStatement, loop, patternVariables, withBound } from "./patterns.js";
import { arrayOf, dimensionsOf, freeName, typeName, typeValue } from "./types.js";

function variable(w: Walk, node: Syntax | undefined, form: SiteForm | null): Expr {
  const { b } = w;
  if (node?.type === "identifier") {
    const local = w.locals.get(node.text);
    return local && local !== "field" ? local : b.use(freeName(w, "name", node.text), node, "REFERENCES", form);
  }
  const name = field(node, "field");
  if (!name) return visit(w, node);
  const object = visit(w, field(node, "object"));
  if (name.type === "this") return b.expr("this", "", object);
  return b.use(b.expr("member", name.text, object), name, "REFERENCES", form);
}

/** The declared type of a local, or undefined for `var`. */
export const declaredValue = (w: Walk, type: Syntax | undefined): Expr | undefined =>
  type?.text === "var" || (type?.text === "val" && w.usesLombok) ? undefined : typeValue(w, type);

function declareLocals(w: Walk, node: Syntax, declarators: readonly Syntax[], inferred?: Expr): void {
  visit(w, childOf(node, "modifiers"));
  const type = declaredValue(w, field(node, "type"));
  for (const declarator of declarators) {
    const name = field(declarator, "name")?.text ?? "";
    const declared = type && arrayOf(w, type, dimensionsOf(w, field(declarator, "dimensions")));
    if (declared) w.locals.set(name, declared);
    const value = inferred ?? visit(w, field(declarator, "value"), declared);
    if (!declared) w.locals.set(name, value);
  }
}

function switchValue(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const subject = visit(w, field(node, "condition"));
  const yields: Exit = { expected, values: [] };
  const readLabel = (label: Syntax): void => {
    if (label.type === "pattern") bind(w, patternVariables(w, label, subject));
    else if (label.type === "guard") bind(w, condition(w, label)[0]);
    else if (label.type !== "identifier" || w.locals.get(label.text)) visit(w, label);
    else b.use(b.expr("label", label.text, subject, [freeName(w, "name", label.text)]), label, "REFERENCES");
  };
  const readArm = (arm: Syntax): void => {
    for (const part of arm.children) {
      if (part.type === "switch_label") part.children.forEach(readLabel);
      else if (arm.type === "switch_rule" && part.type === "expression_statement")
        yields.values.push(visit(w, part.children[0], expected));
      else withState(w, { yields }, () => visit(w, part));
    }
  };
  // Groups that end in `break` share their locals; an arm with an arrow has its own.
  for (const arm of childrenOf(field(node, "body"))) {
    if (arm.type === "switch_rule") w.locals.block(() => readArm(arm));
    else readArm(arm);
  }
  return b.expr("either", "", null, yields.values);
}

function annotation(w: Walk, node: Syntax): void {
  const name = field(node, "name");
  if (!name) return;
  const type = typeName(w, name);
  for (const arg of childrenOf(field(node, "arguments"))) {
    const key = field(arg, "key");
    if (key) w.b.use(w.b.expr("method", key.text, type), key, "REFERENCES");
    visit(w, field(arg, "value") ?? arg);
  }
}

function leave(w: Walk, node: Syntax, exit: Exit | null): void {
  const value = node.children[0] && visit(w, node.children[0], exit?.expected);
  if (value) exit?.values.push(value);
}

function literalType({ type, text }: Syntax): string | undefined {
  if (type.endsWith("integer_literal")) return /l$/i.test(text) ? "long" : "int";
  if (type.endsWith("floating_point_literal")) return /f$/i.test(text) ? "float" : "double";
  if (type === "true" || type === "false") return "boolean";
  return type === "character_literal" ? "char" : type === "null_literal" ? "null" : undefined;
}

const COMPARISON = /^([=!<>]=|[<>])$/;

/** Records the uses in a statement or an expression, and returns its value. `expected` is the type it should have. */
export function visit(w: Walk, node: Syntax | undefined, expected?: Expr): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  switch (node.type) {
    case "identifier":
    case "field_access":
      return variable(w, node.type === "identifier" || field(node, "field") ? node : undefined, null);
    case "string_literal":
      return b.constant("lang", "String");
    case "method_invocation":
      return invocation(w, node, expected);
    case "object_creation_expression":
      return creation(w, node, expected);
    case "lambda_expression":
      return lambda(w, node, expected);
    case "method_reference":
      return methodReference(w, node, expected);
    case "this":
      return selfValue(w);
    case "super":
      return b.expr("super", "", selfValue(w));
    case "parenthesized_expression":
      return visit(w, node.children[0], expected);
    case "class_literal":
      return b.expr("lang", "Class", null, [typeValue(w, node.children[0])]);
    case "cast_expression": {
      const type = b.union(fieldsOf(node, "type").map((part) => typeValue(w, part)));
      visit(w, field(node, "value"), type);
      return type;
    }
    case "array_access":
      visit(w, field(node, "index"));
      return b.expr("element", "", visit(w, field(node, "array")));
    case "array_creation_expression": {
      const sizes = fieldsOf(node, "dimensions");
      const array = arrayOf(
        w,
        typeValue(w, field(node, "type")),
        sizes.reduce((sum, size) => sum + dimensionsOf(w, size), 0),
      );
      for (const part of [...sizes, field(node, "value")]) visit(w, part, array);
      return array;
    }
    case "array_initializer":
      for (const item of node.children) visit(w, item, expected && b.expr("element", "", expected));
      break;
    case "assignment_expression": {
      const target = variable(w, field(node, "left"), "write");
      visit(w, field(node, "right"), target);
      return target;
    }
    case "update_expression":
      return variable(w, node.children[0], "write");
    case "unary_expression":
    case "binary_expression": {
      const operator = b.token(node.type === "binary_expression" ? (node.children[0]?.last ?? 0) : node.first);
      if (operator === "&&" || operator === "||") {
        condition(w, node);
        return b.constant("native", "boolean");
      }
      const operands = node.children.map((operand) => visit(w, operand));
      if (operator === "!" || COMPARISON.test(operator)) return b.constant("native", "boolean");
      const text = b.constant("lang", "String");
      return operands.includes(text)
        ? text
        : b.expr("arithmetic", operator, null, /^(<<|>>)/.test(operator) ? operands.slice(0, 1) : operands);
    }
    case "ternary_expression": {
      const [test, ...branches] = node.children;
      const bound = condition(w, test);
      const values = branches.map((branch, index) =>
        withBound(w, bound[index] ?? [], () => visit(w, branch, expected)),
      );
      return b.expr("either", "", null, values);
    }
    case "instanceof_expression":
      condition(w, node);
      return b.constant("native", "boolean");
    case "while_statement":
    case "do_statement":
    case "for_statement":
      loop(w, node);
      break;
    case "try_with_resources_statement":
      w.locals.block(() => {
        for (const part of node.children) if (part.field) visit(w, part);
      });
      for (const clause of node.children) if (!clause.field) visit(w, clause);
      break;
    case "if_statement":
      ifStatement(w, node);
      break;
    case "switch_expression":
      return w.locals.block(() => switchValue(w, node, expected));
    case "local_variable_declaration":
      declareLocals(w, node, fieldsOf(node, "declarator"));
      break;
    case "resource":
      if (field(node, "name")) declareLocals(w, node, [node]);
      else visit(w, node.children[0]);
      break;
    case "enhanced_for_statement":
      w.locals.block(() => {
        declareLocals(w, node, [node], b.expr("element", "", visit(w, field(node, "value"))));
        visit(w, field(node, "body"));
      });
      break;
    case "catch_formal_parameter": {
      const caught = childrenOf(childOf(node, "catch_type")).map((type) => typeValue(w, type));
      w.locals.set(field(node, "name")?.text ?? "", b.expr("either", "", null, caught));
      break;
    }
    case "return_statement":
      leave(w, node, w.returns);
      break;
    case "yield_statement":
      leave(w, node, w.yields);
      break;
    case "explicit_constructor_invocation":
      constructorInvocation(w, node);
      break;
    case "annotation":
    case "marker_annotation":
      annotation(w, node);
      break;
    case "labeled_statement":
      visit(w, node.children[1]);
      break;
    case "break_statement":
    case "continue_statement":
      break;
    case "block":
    case "constructor_body":
    case "catch_clause":
      w.locals.block(() => {
        for (const child of node.children) visit(w, child);
      });
      break;
    default: {
      const literal = node.text && literalType(node);
      const kind = TYPE_KINDS[node.type];
      if (literal) return b.constant("native", literal);
      if (kind) declareType(w, node, kind);
      // A lone name among skipped tokens may be a declaration as well as a use.
      else for (const child of node.children) if (node.type !== "ERROR" || child.children.length > 0) visit(w, child);
    }
  }
  return b.unknown;
}
