import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { itemsOf } from "./attributes.js";
import { call } from "./calls.js";
import { declare, type Expected, expecting, nameOf, useAt, type Walk } from "./context.js";
import { closure, declareClosure } from "./functions.js";
import { declareItems, invocationIn, isItem } from "./items.js";
import { invoke, mentionNames } from "./macros.js";
import { pathOf, typeArguments, typeOf } from "./paths.js";
import { bindPattern, shapeOf } from "./patterns.js";

type Reader = (w: Walk, node: Syntax, expected: Expected) => Expr | undefined;

const NUMBER_SUFFIX = /[iu](8|16|32|64|128|size)$/;
const COMPARISON = /^([=!<>]=|[<>]|&&|\|\|)$/;
const STARTS_EMPTY = /^(new|default|with_capacity|None|vec)$/;

const withoutAttributes = (node: Syntax): Syntax[] => node.children.filter(({ type }) => type !== "attribute_item");

/** The branches of an expression have one type, of which each may show a part. */
const either = ({ b }: Walk, options: readonly Expr[]): Expr =>
  b.expr("either", "", null, options.filter((option) => option !== b.unknown).slice(0, 4));

const path: Reader = (w, node) => {
  const local = w.locals.get(nameOf(node))?.value;
  if (local?.op === "declared") return useAt(w, w.b.expr("alias", local.name, local), node, "REFERENCES");
  if (local) return local;
  const { expr, name } = pathOf(w, node, "value-path");
  return name ? useAt(w, expr, name, "REFERENCES") : expr;
};

const block: Reader = (w, node, expected) => {
  const { b } = w;
  const items = itemsOf(node.children).filter((item) => isItem(item.node));
  const macros = new Map(items.filter((it) => it.node.type === "macro_definition").map((it) => [it.node, it]));
  const read = (): Expr =>
    w.locals.block(() => {
      let value = b.unknown;
      for (const statement of node.children) {
        const macro = macros.get(statement);
        if (macro) declareItems(w, [macro]);
        if (isItem(statement) || statement.type === "attribute_item") continue;
        const isResult = statement === node.children.at(-1) && b.token(statement.last - 1) !== ";";
        const given = visit(w, statement, isResult ? expected : undefined);
        if (isResult) value = given;
      }
      return value;
    });
  if (items.length === 0) return read();
  // The items of a block are visible in all of it, and only there.
  const scope = declare(w, "NAMESPACE", "");
  scope.traits.push("block");
  return b.within(scope, () => {
    declareItems(
      w,
      items.filter((item) => !macros.has(item.node)),
    );
    return read();
  });
};

const letDeclaration: Reader = (w, node) => {
  const [pattern, type, written] = [field(node, "pattern"), field(node, "type"), field(node, "value")];
  if (pattern?.type === "identifier" && written?.type === "closure_expression" && !type) {
    w.locals.set(nameOf(pattern), { value: declareClosure(w, node, pattern, written) });
    return undefined;
  }
  const declared = type && typeOf(w, type);
  const given = visit(w, written, expecting(declared));
  visit(w, field(node, "alternative"));
  const hasHoles = type && w.b.tree.tokens.slice(type.first, type.last).includes("_");
  const value = declared && hasHoles ? either(w, [declared, given]) : (declared ?? given);
  bindPattern(w, pattern, value);
  const local = pattern?.type === "identifier" ? w.locals.get(nameOf(pattern)) : undefined;
  if (local && !type) local.isOpen = !written || STARTS_EMPTY.test(given.name);
  return undefined;
};

const assignment: Reader = (w, node) => {
  const left = field(node, "left");
  const target = left?.text === "_" ? w.b.unknown : visit(w, left);
  if (target.use && left?.type === "field_expression") target.use.form = "write";
  const value = visit(w, field(node, "right"), expecting(target));
  const local = w.locals.get(nameOf(left));
  if (local?.isOpen && node.type === "assignment_expression") local.value = either(w, [local.value, value]);
  return undefined;
};

const structLiteral: Reader = (w, node) => {
  const { b } = w;
  const shape = shapeOf(w, field(node, "name"));
  const fields: Expr[] = [];
  for (const part of childrenOf(field(node, "body"))) {
    const isShorthand = part.type === "shorthand_field_initializer";
    const name = isShorthand ? part.children.at(-1) : field(part, "field");
    if (!name) {
      visit(w, part.children[0], expecting(shape));
      continue;
    }
    const slot = b.expr("payload", nameOf(name), shape, [shape]);
    useAt(w, slot, name, "REFERENCES", isShorthand ? "shorthand" : undefined);
    fields.push(b.expr("named", slot.name, visit(w, isShorthand ? name : field(part, "value"), expecting(slot))));
  }
  return b.expr("literal", "", shape, fields);
};

const match: Reader = (w, node, expected) => {
  const subject = visit(w, field(node, "value"));
  const arms = childrenOf(field(node, "body")).map((arm) =>
    w.locals.block(() => {
      for (const part of childrenOf(field(arm, "pattern"))) {
        if (part.field === "condition") visit(w, part);
        else bindPattern(w, part, subject);
      }
      return visit(w, field(arm, "value"), expected);
    }),
  );
  return either(w, arms);
};

/** A reference is the same as what it points at, so only a `*` beyond the first is sure to run `Deref`. */
const unary: Reader = (w, node) => {
  const { b } = w;
  const [operand] = node.children;
  const value = visit(w, operand);
  if (b.token(node.first) !== "*") return value;
  const isSure = operand?.type !== "self" && (b.token(node.first + 1) === "*" || b.token(node.first - 1) === "&");
  return b.expr("dereferenced", isSure ? "always" : "", value);
};

const first: Reader = (w, node, expected) => visit(w, node.children[0], expected);
const made = ({ b }: Walk, name: string, parts: Expr[]): Expr => b.expr("native", name, null, parts);
const primitive =
  (name: string): Reader =>
  ({ b }) =>
    b.constant("native", name);
const string: Reader = (w, { text }) =>
  text.startsWith("b") ? made(w, "array", [w.b.constant("native", "u8")]) : w.b.constant("native", "str");
const skipped: Reader = () => undefined;

const READERS: Readonly<Record<string, Reader>> = {
  identifier: path,
  self: path,
  scoped_identifier: path,
  call_expression: call,
  closure_expression: closure,
  macro_invocation: invoke,
  token_tree: (w, node) => void mentionNames(w, node),
  generic_function: (w, node) => w.b.expr("generic", "", visit(w, field(node, "function")), typeArguments(w, node)),
  field_expression(w, node) {
    const name = field(node, "field");
    const expr = w.b.expr("field", nameOf(name), visit(w, field(node, "value")));
    return name?.type === "field_identifier" ? useAt(w, expr, name, "REFERENCES") : expr;
  },
  block,
  let_declaration: letDeclaration,
  assignment_expression: assignment,
  compound_assignment_expr: assignment,
  struct_expression: structLiteral,
  match_expression: match,
  if_expression(w, node, expected) {
    const then = w.locals.block(() => {
      visit(w, field(node, "condition"));
      return visit(w, field(node, "consequence"), expected);
    });
    return either(w, [then, visit(w, field(node, "alternative"), expected)]);
  },
  let_condition: (w, node) => void bindPattern(w, field(node, "pattern"), visit(w, field(node, "value"))),
  while_expression: (w, node) => w.locals.block(() => void node.children.map((child) => visit(w, child))),
  for_expression(w, node) {
    const item = w.b.expr("item", "", visit(w, field(node, "value")));
    w.locals.block(() => {
      bindPattern(w, field(node, "pattern"), item);
      visit(w, field(node, "body"));
    });
    return undefined;
  },
  return_expression: (w, node) => void visit(w, node.children[0], expecting(w.result)),
  expression_statement: first,
  parenthesized_expression: first,
  else_clause: first,
  unsafe_block: first,
  const_block: first,
  async_block: (w, node) => w.b.expr("future", "", visit({ ...w, result: undefined }, childOf(node, "block"))),
  reference_expression: (w, node, expected) => visit(w, field(node, "value"), expected),
  unary_expression: unary,
  try_expression(w, node, expected) {
    const fallible = expected && (() => w.b.expr("fallible", "", expected()));
    return w.b.expr("try", "", visit(w, node.children[0], fallible));
  },
  await_expression: (w, node) => w.b.expr("await", "", visit(w, node.children[0])),
  index_expression: (w, { children: [of, key] }) => w.b.expr("index", "", visit(w, of), [visit(w, key)]),
  type_cast_expression(w, node) {
    visit(w, field(node, "value"));
    return typeOf(w, field(node, "type"));
  },
  binary_expression(w, node) {
    const operand = field(node, "left");
    const [left, operator] = [visit(w, operand), w.b.token(operand?.last ?? -1)];
    const right = visit(w, field(node, "right"), expecting(left));
    return COMPARISON.test(operator) ? w.b.constant("native", "bool") : w.b.expr("operator", operator, left, [right]);
  },
  range_expression: (w, node) =>
    w.b.expr(
      "range",
      w.b.keywords(node).includes("..=") ? "RangeInclusive" : "Range",
      null,
      node.children.map((end) => visit(w, end)),
    ),
  tuple_expression: (w, node) =>
    made(
      w,
      "tuple",
      withoutAttributes(node).map((part) => visit(w, part)),
    ),
  array_expression(w, node, expected) {
    const item = expected && (() => w.b.expr("item", "", expected()));
    return made(w, "array", [withoutAttributes(node).map((part) => visit(w, part, item))[0] ?? w.b.unknown]);
  },
  unit_expression: primitive("tuple"),
  boolean_literal: primitive("bool"),
  float_literal: primitive("{number}"),
  integer_literal: ({ b }, { text }) => b.constant("native", NUMBER_SUFFIX.exec(text)?.[0] ?? "{number}"),
  char_literal: ({ b }, { text }) => b.constant("native", text.startsWith("b") ? "u8" : "char"),
  string_literal: string,
  raw_string_literal: string,
  label: skipped,
  lifetime: skipped,
  attribute_item: skipped,
  inner_attribute_item: skipped,
};

/** Records the uses in an expression or a statement, and gives its value. */
export function visit(w: Walk, node: Syntax | undefined, expected?: Expected): Expr {
  if (!node) return w.b.unknown;
  const reader = READERS[node.type];
  if (reader) return reader(w, node, expected) ?? w.b.unknown;
  if (isItem(node) && !invocationIn(node)) declareItems(w, itemsOf([node]));
  else for (const child of node.children) visit(w, child);
  return w.b.unknown;
}
