import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import { literalOf, sizedName } from "./builtin-types.js";
import type { Walk } from "./context.js";
import { readLambda } from "./functions.js";
import { lastPartOf, leafOf, type Named, readMember, readName } from "./names.js";
import { readStatement } from "./statements.js";
import { pointerTo, typeValue } from "./types.js";
import { construct } from "./variables.js";

export const readArguments = (w: Walk, list: Syntax | undefined): Expr[] =>
  childrenOf(list).map((arg) => visit(w, arg));

/** Reads `{ … }` for a value of a type, so that `.name = …` is a use of its field. */
export function readInitialiserList(w: Walk, list: Syntax, type: Expr): Expr[] {
  const { b } = w;
  return list.children.map((item) => {
    const isPair = item.type === "initializer_pair";
    let target = isPair ? type : b.unknown;
    for (const designator of fieldsOf(item, "designator")) {
      const name = designator.type === "field_identifier" ? designator : childOf(designator, "field_identifier");
      if (!name) visit(w, designator);
      target = name
        ? b.use(b.expr("field", name.text, target), name, "REFERENCES", "write")
        : b.expr("index", "", target);
    }
    const value = isPair ? field(item, "value") : item;
    if (value?.type !== "initializer_list") return isPair ? b.expr("spread", "", visit(w, value)) : visit(w, value);
    readInitialiserList(w, value, isPair ? target : b.expr("index", "", type));
    return b.constant("native", "{}");
  });
}

export function callOf({ b }: Walk, { whole, leaf }: Named, args: readonly Expr[]): Expr {
  return b.use(b.expr("call", whole.name || leaf.text, whole, args), leaf, "CALLS");
}

const CAST = /^(static|dynamic|const|reinterpret)_cast$/;
const FACTORY = /^(make_unique|make_shared|MakeUnique)$/;
const NAME = /^(identifier|qualified_identifier|template_function)$/;

/** `(f)` and `(*f)` call the same as `f`. */
function calleeOf({ b }: Walk, node: Syntax): Syntax {
  let callee = node;
  while (
    callee.type === "parenthesized_expression" ||
    (callee.type === "pointer_expression" && b.token(callee.first) === "*")
  ) {
    const [inner] = callee.children;
    if (!inner) break;
    callee = inner;
  }
  return callee;
}

function readCall(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const written = field(node, "function") ?? node.children[0];
  if (!written) return b.unknown;
  const callee = calleeOf(w, written);
  const list = field(node, "arguments");
  const [typeArgument] = childrenOf(field(callee, "arguments"));
  if (callee.type === "primitive_type" || (typeArgument && CAST.test(leafOf(callee).text))) {
    readArguments(w, list);
    return typeValue(w, typeArgument ?? callee);
  }
  if (/^(long|short|unsigned)$/.test(callee.text)) {
    readArguments(w, list);
    return b.constant("native", sizedName([callee.text]));
  }
  const isMember = callee.type === "field_expression";
  if (!isMember && !NAME.test(callee.type)) return b.expr("call", "", visit(w, written), readArguments(w, list));
  const named = isMember ? readMember(w, callee) : readName(w, callee, "name");
  const args = readArguments(w, list);
  const [made] = named.whole.args;
  if (FACTORY.test(named.leaf.text) && named.whole.op === "template" && made) {
    construct(w, field(field(lastPartOf(callee), "arguments")?.children[0], "type"), made, args);
  }
  // The grammar cannot tell `(T)(x)` from a call.
  if (written === callee) return callOf(w, named, args);
  const through = b.token(written.first + 1) === "*" ? "pointee" : "cast";
  return callOf(w, { ...named, whole: b.expr(through, named.whole.name, named.whole) }, args);
}

function readNew(w: Walk, node: Syntax): Expr {
  const written = field(node, "type");
  const type = typeValue(w, written);
  const list = field(node, "arguments");
  readArguments(w, field(node, "placement"));
  visit(w, field(node, "declarator"));
  const args = list?.type === "initializer_list" ? readInitialiserList(w, list, type) : readArguments(w, list);
  if (w.b.token(written?.last ?? 0) === "*") return pointerTo(w, pointerTo(w, type));
  construct(w, written, type, args);
  return pointerTo(w, type);
}

function readNamed({ b }: Walk, { word, whole, leaf }: Named): Expr {
  if (word) b.use(word, leaf, "REFERENCES");
  else if (whole.op === "lambda") return b.use(b.expr("alias", whole.name, whole), leaf, "REFERENCES");
  return whole;
}

function readAssignment(w: Walk, node: Syntax): Expr {
  const target = visit(w, field(node, "left") ?? field(node, "argument"));
  if (target.use?.kind === "REFERENCES") target.use.form = "write";
  visit(w, field(node, "right"));
  return target;
}

function readOperator(w: Walk, node: Syntax): Expr {
  const { b } = w;
  const [first, second] = node.children.map((child) => visit(w, child));
  const operand = first ?? b.unknown;
  const operator = b.token(second ? (node.children[1]?.first ?? 0) - 1 : node.first);
  if (/^([=!<>]=|[<>!]|&&|\|\||and|or|not)$/.test(operator)) return b.constant("native", "bool");
  if (second) return w.isCpp || /^[-+]$/.test(operator) ? b.expr("binary", operator, operand, [second]) : b.unknown;
  if (node.type === "unary_expression") return b.expr("binary", operator, operand, [operand]);
  return operator === "&" ? pointerTo(w, operand) : b.expr("deref", "", operand);
}

/** Records the uses in a node, and gives its value. */
export function visit(w: Walk, node: Syntax | undefined): Expr {
  const { b } = w;
  switch (node?.type) {
    case undefined:
      return b.unknown;
    case "identifier":
    case "qualified_identifier":
    case "template_function":
      return readNamed(w, readName(w, node, "name"));
    case "field_expression":
      return readNamed(w, readMember(w, node));
    case "call_expression":
      return readCall(w, node);
    case "new_expression":
      return readNew(w, node);
    case "number_literal":
    case "string_literal":
    case "raw_string_literal":
      return literalOf(w, node.text);
    case "concatenated_string":
      readArguments(w, node);
      return b.constant("native", "string");
    case "char_literal":
      return b.constant("native", "char");
    case "true":
    case "false":
      return b.constant("native", "bool");
    case "null":
      return b.constant("native", "nullptr");
    case "this":
      return b.expr("this");
    case "parenthesized_expression":
    case "comma_expression":
      return readArguments(w, node).at(-1) ?? b.unknown;
    case "conditional_expression":
      return b.expr("either", "", null, readArguments(w, node).slice(-2));
    case "assignment_expression":
    case "update_expression":
      return readAssignment(w, node);
    case "binary_expression":
    case "unary_expression":
    case "pointer_expression":
      return readOperator(w, node);
    case "subscript_expression": {
      const [container, key] = node.children;
      const keys = key?.type === "subscript_argument_list" ? key.children : node.children.slice(1);
      return b.expr(
        "index",
        "",
        visit(w, container),
        keys.map((it) => visit(w, it)),
      );
    }
    case "cast_expression":
      return readArguments(w, node)[0] ?? b.unknown;
    case "sizeof_expression":
    case "alignof_expression":
      readArguments(w, node);
      return b.constant("native", "unsigned long");
    case "offsetof_expression": {
      const [type, member] = [typeValue(w, field(node, "type")), field(node, "member")];
      if (member) b.use(b.expr("field", member.text, type), member, "REFERENCES");
      return b.constant("native", "unsigned long");
    }
    case "compound_literal_expression": {
      const [written, list] = [field(node, "type"), field(node, "value")];
      const type = typeValue(w, written);
      if (list) construct(w, written, type, readInitialiserList(w, list, type));
      return b.expr("temporary", "", type);
    }
    case "initializer_list":
      readInitialiserList(w, node, b.unknown);
      return b.constant("native", "{}");
    case "lambda_expression":
      return readLambda(w, node);
    case "parameter_pack_expansion":
      return b.expr("spread", "", visit(w, node.children[0]));
    case "type_descriptor":
    case "type_identifier":
    case "template_type":
      return typeValue(w, node);
    default:
      if (node) readStatement(w, node);
      return b.unknown;
  }
}
