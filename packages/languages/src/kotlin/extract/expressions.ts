import type { SiteForm } from "@codereach/model";
import type { Expr } from "../../linker/facts.js";
import { childOf, type Syntax } from "../../linker/syntax.js";
import { annotationsIn, initialiserOf, isTypeNode, nameOf } from "../syntax/nodes.js";
import { templateName } from "../syntax/strings.js";
import { anonymousFunction, bindPattern, call, lambda, operatorCall, reference } from "./calls.js";
import { declareAlias, declareAnonymous, declareClass } from "./classes.js";
import { bind, bindersOf, localOf, receiversOf, type Walk } from "./context.js";
import { ifValue, leave, loop, nothing, tryValue, whenValue } from "./control.js";
import { declareFunction, readInitialiser } from "./functions.js";
import { readAnnotations } from "./modifiers.js";
import { castsOf, condition, narrow, pathText, withCast } from "./smart-casts.js";
import { typeValue } from "./types.js";

const OPERATORS: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "div",
  "%": "rem",
  "..": "rangeTo",
  "..<": "rangeUntil",
};
const UNARY: Record<string, string> = { "-": "unaryMinus", "+": "unaryPlus", "!": "not", "++": "inc", "--": "dec" };
/** The grammar reads these as names. */
const WORDS = new Map([
  ["true", "boolean"],
  ["false", "boolean"],
  ["null", "null"],
  ["break", "nothing"],
  ["continue", "nothing"],
]);

function freeName(w: Walk, name: string, at: Syntax, form: SiteForm | null = null): Expr {
  const { b } = w;
  const local = localOf(w, name) ?? localOf(w, `type ${name}`);
  if (!local) return b.use(b.expr("name", name, null, bindersOf(w, name)), at, "REFERENCES", form);
  // A constructor's parameter that declares a property has that property's name, so a rename must reach it.
  if (local.op === "parameter") b.use(b.expr("alias", name, local.of), at, "REFERENCES", form);
  return local;
}

function variable(w: Walk, node: Syntax, form: SiteForm | null): Expr {
  const { b } = w;
  const [of, name = node] = node.type === "member" ? node.children : [];
  const text = nameOf(name);
  const word = of ? undefined : WORDS.get(name.text);
  if (word) return b.constant("native", word);
  const value = of
    ? b.use(b.expr("property", text, visit(w, of), bindersOf(w, text)), name, "REFERENCES", form)
    : freeName(w, text, name, form);
  return withCast(w, node, value);
}

const written = (w: Walk, node: Syntax | undefined): Expr =>
  node?.type === "identifier" || node?.type === "member" ? variable(w, node, "write") : visit(w, node);

function assignment(w: Walk, { children: [left, right] }: Syntax): void {
  if (!left) return;
  const [operator, at] = [w.b.token(left.last), { first: left.last }];
  if (operator === "=" && left.type === "index") {
    const [of = w.b.unknown, ...keys] = left.children.map((part) => visit(w, part));
    operatorCall(w, "set", of, [...keys, visit(w, right)], at);
  } else if (operator === "=") {
    visit(w, right, written(w, left));
    if (localOf(w, `is ${pathText(left)}`)) w.locals.set(`is ${pathText(left)}`, "member");
  } else {
    // `a += b` may as well change a collection that a `val` holds, so it is no certain write.
    const [target, value, name] = [visit(w, left), visit(w, right), OPERATORS[operator.charAt(0)] ?? ""];
    for (const called of [`${name}Assign`, name]) operatorCall(w, called, target, [value], at);
  }
}

function binary(w: Walk, node: Syntax, expected: Expr | undefined): Expr {
  const { b } = w;
  const [left, right] = node.children;
  const [operator, at] = [node.text, { first: left?.last ?? 0 }];
  if (/^(&&|\|\||!?is)$/.test(operator)) {
    condition(w, node);
    return b.constant("native", "boolean");
  }
  const first = visit(w, left, operator === "?:" ? expected : undefined);
  if (operator.startsWith("as")) {
    const type = typeValue(w, right);
    if (operator === "as") narrow(w, castsOf(pathText(left), type));
    return type;
  }
  const second = visit(w, right, operator === "?:" ? expected : undefined);
  if (operator === "?:") {
    if (second === nothing(w) && left?.text === "as?") narrow(w, castsOf(pathText(left.children[0]), first));
    return b.expr("elvis", "", null, [first, second]);
  }
  const name = OPERATORS[operator];
  if (name) return operator === "+" && first.op === "builtin" ? first : operatorCall(w, name, first, [second], at);
  if (operator.endsWith("in")) operatorCall(w, "contains", second, [first], at);
  else if (/^[<>]/.test(operator)) operatorCall(w, "compareTo", first, [second], at);
  return b.constant("native", "boolean");
}

function unary(w: Walk, node: Syntax): Expr {
  const [operand] = node.children;
  const value = node.text === "++" || node.text === "--" ? written(w, operand) : visit(w, operand);
  const name = UNARY[node.text];
  if (!name || value.op === "native") return value;
  const result = operatorCall(w, name, value, [], { first: node.type === "prefix" ? node.first : node.last - 1 });
  return node.text === "!" ? w.b.constant("native", "boolean") : result;
}

function string(w: Walk, { children }: Syntax): Expr {
  for (const [index, part] of children.entries()) {
    const name = templateName(children, index);
    if (name && name !== "this") freeName(w, name, part);
    else if (part.type === "interpolation" && part.children[0]?.text !== "this") visit(w, part.children[0]);
  }
  return w.b.constant("builtin", "String");
}

function declareLocal(w: Walk, node: Syntax): void {
  const pattern = childOf(node, "variable_declaration") ?? childOf(node, "multi_variable_declaration");
  if (!pattern) return;
  const [name, type] = [childOf(pattern, "identifier"), pattern.children.find(isTypeNode)];
  const declared = type && typeValue(w, type);
  readAnnotations(w, annotationsIn(childOf(node, "modifiers")));
  const value = readInitialiser(w, initialiserOf(node, pattern), declared);
  // A local that is given a constructor's parameter is no longer that parameter.
  if (name) bind(w, nameOf(name), declared ?? (value.op === "parameter" ? w.b.expr("local", "", value) : value));
  else bindPattern(w, pattern, value);
}

/** Returns the value of the last statement. */
export function readStatements(w: Walk, statements: readonly Syntax[], expected: Expr | undefined): Expr {
  let value = w.b.constant("native", "void");
  for (const statement of statements)
    value = visit(w, statement, statement === statements.at(-1) ? expected : undefined);
  return value;
}

function numberType({ type, text }: Syntax): string {
  if (type === "float_literal") return /f$/i.test(text) ? "float" : "double";
  return /l$/i.test(text) ? "long" : "int";
}

/** Records the uses in a statement or an expression, and returns its value. `expected` is the type it should have. */
export function visit(w: Walk, node: Syntax | undefined, expected?: Expr): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  const [first] = node.children;
  switch (node.type) {
    case "identifier":
    case "member":
      return variable(w, node, null);
    case "call":
      return call(w, node);
    case "string_literal":
    case "multiline_string_literal":
      return string(w, node);
    case "number_literal":
    case "float_literal":
      return b.constant("native", numberType(node));
    case "character_literal":
      return b.constant("native", "char");
    case "binary":
      return binary(w, node, expected);
    case "prefix":
    case "postfix":
      return unary(w, node);
    case "index": {
      const [of = b.unknown, ...keys] = node.children.map((part) => visit(w, part));
      return operatorCall(w, "get", of, keys, { first: first?.last ?? 0 });
    }
    case "reference":
      return reference(w, node, expected);
    case "lambda_literal":
      return lambda(w, node, expected);
    case "anonymous_function":
      return anonymousFunction(w, node);
    case "object_literal":
      return declareAnonymous(w, node);
    case "this_expression":
      return first ? (localOf(w, `this@${first.text}`) ?? b.unknown) : b.expr("this", "", receiversOf(w));
    case "super_expression": {
      const label = childOf(node, "identifier");
      const self = localOf(w, label ? `this@${label.text}` : "super") ?? b.unknown;
      return first && isTypeNode(first) ? typeValue(w, first) : b.expr("super", "", self);
    }
    case "labeled_expression":
      if (/^(break|continue)@$/.test(first?.text ?? "")) return nothing(w);
      return visit(w, node.children.at(-1), expected);
    case "annotated_expression":
      readAnnotations(w, annotationsIn(node));
      return visit(w, node.children.at(-1), expected);
    case "parenthesized_expression":
    case "spread_expression":
      return visit(w, first, expected);
    case "block":
      return w.locals.block(() => readStatements(w, node.children, expected));
    case "if_expression":
      return ifValue(w, node, expected);
    case "when_expression":
      return w.locals.block(() => whenValue(w, node, expected));
    case "try_expression":
      return tryValue(w, node, expected);
    case "return_expression":
      return leave(w, node);
    case "throw_expression":
      visit(w, first);
      return nothing(w);
    case "for_statement":
    case "while_statement":
    case "do_while_statement":
      w.locals.block(() => loop(w, node));
      break;
    case "assignment":
      assignment(w, node);
      break;
    case "property_declaration":
      declareLocal(w, node);
      break;
    case "function_declaration":
      declareFunction(w, node);
      break;
    case "class_declaration":
    case "object_declaration":
    case "companion_object":
      declareClass(w, node);
      break;
    case "type_alias":
      declareAlias(w, node);
      break;
    default:
      // A lone name among skipped tokens may be a declaration as well as a use.
      if (isTypeNode(node)) typeValue(w, node);
      else if (!/^(variable_declaration|(class_)?parameter|enum_entry)$/.test(node.type))
        for (const child of node.children) if (node.type !== "ERROR" || child.children.length > 0) visit(w, child);
      return b.unknown;
  }
  return b.constant("native", "void");
}
