import {
  type Argument,
  type Draft,
  either,
  interpolated,
  negated,
  numberOf,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import { unescaped, withPlainLineEnds } from "../../facts/escapes.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import {
  constant,
  firstChild,
  listOfChildren,
  type NodeReader,
  type NodeReaders,
  type SyntaxDrafter,
} from "../../linker/syntax-drafter.js";
import { argumentValue } from "../extract/misparses.js";
import { lastPart, simpleName } from "../extract/types.js";

/** A raw string on several lines loses its first and last line, and the indentation of the last. */
function rawText(written: string): string {
  const lines = withPlainLineEnds(written.replace(/^"+|"+(u8)?$/g, "")).split("\n");
  const indent = lines.at(-1)?.length ?? 0;
  return (lines.length > 1 ? lines.slice(1, -1).map((line) => line.slice(indent)) : lines).join("\n");
}

const quoted: NodeReader = (d, node) => ["text", unescaped(node.text.replace(/^.|.(u8)?$/g, "")), d.start(node) + 1];

const interpolation: NodeReader = (d, node) => {
  const parts = node.children.flatMap((part): Draft[] => {
    if (part.type === "interpolation") return [d.read(part.children[1])];
    if (part.type !== "string_content" && part.type !== "escape_sequence") return [];
    const text = part.type === "string_content" ? part.text.replace(/([{}"])\1/g, "$1") : unescaped(part.text);
    return [["text", withPlainLineEnds(text), d.start(part)]];
  });
  return interpolated(parts, d.start(node) + 2);
};

const typeArguments = (d: SyntaxDrafter, name: Syntax): Draft[] =>
  childrenOf(childOf(lastPart(name), "type_argument_list")).map((arg) => typeOf(d, arg) ?? UNKNOWN);

/** Undefined for a type that a keyword names. */
export function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  const inner = field(node, "type");
  if (node?.type === "array_type") return ["list", [typeOf(d, inner) ?? UNKNOWN]];
  if (inner) return typeOf(d, inner);
  if (!node || !/^identifier$|_name$/.test(node.type)) return undefined;
  const [named, args] = [d.name(simpleName(node)), typeArguments(d, node)];
  return args.length > 0 ? ["generic", named, args] : named;
}

export const argumentsOf = (d: SyntaxDrafter, list: Syntax | undefined): Argument[] =>
  childrenOf(list).map((arg) => {
    const [name, value] = [field(arg, "name"), d.read(argumentValue(arg))];
    return name ? ["named", name.text, value] : value;
  });

/** The members that an initialiser sets count as named arguments. `declared` is the type that `new()` stands for. */
export function created(d: SyntaxDrafter, node: Syntax, declared?: Syntax): Draft {
  const type = field(node, "type");
  const args = argumentsOf(d, childOf(node, "argument_list"));
  const items: Draft[] = [];
  for (const item of childrenOf(childOf(node, "initializer_expression"))) {
    const [key, value] = item.type === "assignment_expression" ? item.children : [];
    if (key?.type === "identifier") args.push(["named", key.text, d.read(value)]);
    else items.push(d.read(value ?? item));
  }
  const callee = typeOf(d, type ?? declared) ?? ["name", "new", d.start(node)];
  const result = d.callAt(type ? simpleName(type) : node, node, callee, args);
  return items.length > 0 ? ["list", items] : result;
}

const nameIn = (node: Syntax): Syntax => simpleName(childOf(node, "member_binding_expression")?.children[0] ?? node);

function write(d: SyntaxDrafter, target: Syntax | undefined, value: Draft): Draft {
  if (target && !d.reassign(target.text, value)) d.assign(d.read(target), value, d.start(nameIn(target)));
  return value;
}

const name: NodeReader = (d, node) => {
  const at = simpleName(node);
  return d.local(at.text) ?? ["inner", at.text, d.start(at), d.self];
};

const member: NodeReader = (d, node) => {
  const [object, binding] = node.children;
  const of = d.read(object);
  if (binding?.type === "element_binding_expression") return ["index", of, d.read(binding.children[0])];
  return d.name(nameIn(node), of);
};

const number: NodeReader = (_, { text }) =>
  numberOf(text.replace(/^0x/i.test(text) ? /[lu]+$/i : /[lufdm]+$/i, "").replace(/^0+(?=\d)/, ""));

const lastChild: NodeReader = (d, node) => d.read(node.children.at(-1));

export const VALUES: NodeReaders = {
  string_literal: quoted,
  character_literal: quoted,
  verbatim_string_literal: (d, node) => [
    "text",
    withPlainLineEnds(node.text.slice(2, -1).replaceAll('""', '"')),
    d.start(node) + 2,
  ],
  raw_string_literal: (d, node) => ["text", rawText(node.text), d.start(node) + 3],
  interpolated_string_expression: interpolation,
  integer_literal: number,
  real_literal: number,
  boolean_literal: (_, { text }) => ["literal", text === "true"],
  null_literal: constant(null),
  this: (d) => d.self,
  base: (d) => d.self,
  identifier: name,
  generic_name: name,
  member_access_expression: member,
  conditional_access_expression: member,
  element_access_expression: (d, { children: [of, keys] }) => [
    "index",
    d.read(of),
    keys?.children.map(d.read)[0] ?? UNKNOWN,
  ],
  typeof_expression: (d, node) => typeOf(d, node.children[0]),
  invocation_expression(d, node) {
    const [callee = node, list] = node.children;
    const named = list?.children[0]?.children[0];
    if (callee.text === "nameof" && named) return ["text", nameIn(named).text, d.start(nameIn(named))];
    const [target, args, types] = [d.read(callee), argumentsOf(d, list), typeArguments(d, callee)];
    // A term holds no type arguments of a method, so they are passed under a name that no parameter can have.
    if (types.length > 0) args.push(["named", "<>", ["list", types]]);
    return d.callAt(nameIn(callee), node, target, args);
  },
  object_creation_expression: created,
  implicit_object_creation_expression: created,
  constructor_initializer(d, node) {
    const [keyword, list] = node.children;
    if (keyword) d.callAt(keyword, node, d.name(keyword, d.self), argumentsOf(d, list));
  },
  anonymous_object_creation_expression(d, { children }) {
    const values = children.filter((child) => d.token(child.last) !== "=");
    const keyOf = (value: Syntax): Syntax =>
      simpleName((d.token(value.first - 1) === "=" && children[children.indexOf(value) - 1]) || value);
    return ["record", values.map((value) => [["text", keyOf(value).text, d.start(keyOf(value))], d.read(value)])];
  },
  parenthesized_expression: firstChild,
  arrow_expression_clause: firstChild,
  await_expression: firstChild,
  as_expression: (d, node) => d.read(node.children[0]),
  collection_element: firstChild,
  expression_element: firstChild,
  spread_element: (d, node) => ["spread", d.read(node.children[0])],
  argument: lastChild,
  cast_expression: lastChild,
  array_creation_expression: (d, node) => d.read(childOf(node, "initializer_expression")),
  implicit_array_creation_expression: lastChild,
  initializer_expression: listOfChildren,
  collection_expression: listOfChildren,
  tuple_expression: listOfChildren,
  prefix_unary_expression(d, { first, children: [operand] }) {
    if (/^(\+\+|--)$/.test(d.token(first))) return write(d, operand, UNKNOWN);
    const value = d.read(operand);
    return d.token(first) === "-" ? negated(value) : UNKNOWN;
  },
  postfix_unary_expression: (d, { last, children: [operand] }) =>
    d.token(last - 1) === "!" ? d.read(operand) : write(d, operand, UNKNOWN),
  binary_expression(d, node) {
    const [left = UNKNOWN, right = UNKNOWN] = node.children.map(d.read);
    const sign = d.token(node.children[0]?.last);
    if (sign === "??") return node.children[1]?.type === "throw_expression" ? left : either([left, right]);
    return sign === "+" ? plus(left, right) : UNKNOWN;
  },
  conditional_expression: (d, node) => either(node.children.map(d.read).slice(1)),
  switch_expression: (d, node) => either(node.children.map(d.read).slice(1)),
  switch_expression_arm: (d, node) => d.block(() => node.children.map(d.read).at(-1)),
  assignment_expression(d, { children: [target, right] }) {
    const [sign, value] = [d.token(target?.last), d.read(right)];
    if (sign === "??=") return write(d, target, either([d.read(target), value]));
    return write(d, target, sign === "=" ? value : sign === "+=" ? plus(d.read(target), value) : UNKNOWN);
  },
};
