import { type Draft, either, negated, numberOf, plus, UNKNOWN } from "../../facts/draft.js";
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
import { simpleName } from "../types.js";

const ESCAPES = { s: " " };

/** A text block loses its first line, the indentation that all lines share, and the spaces at their ends. */
function textBlock(content: string): string {
  const lines = withPlainLineEnds(content).split("\n").slice(1);
  const counted = lines.filter((line, index) => line.trim() || index === lines.length - 1);
  const indent = counted.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}

const string: NodeReader = (d, node) => {
  const { text } = node;
  if (!text.startsWith('"""')) return ["text", unescaped(text.slice(1, -1), ESCAPES), d.start(node) + 1];
  return ["text", unescaped(textBlock(text.slice(3, -3)), ESCAPES), d.start(node) + 3];
};

/** Undefined for a primitive type. */
export function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  if (node?.type === "array_type") return ["list", [typeOf(d, field(node, "element")) ?? UNKNOWN]];
  if (!node || !/identifier$|^(generic|annotated)_type$|^wildcard$/.test(node.type)) return undefined;
  const named = d.name(simpleName(node));
  const args = childrenOf(childOf(node, "type_arguments")).map((arg) => typeOf(d, arg) ?? UNKNOWN);
  return args.length > 0 ? ["generic", named, args] : named;
}

/** A name without a qualifier, which may be a member of the class around it. */
const bare = (d: SyntaxDrafter, name: Syntax): Draft => ["inner", name.text, d.start(name), d.self];

export const argumentsOf = (d: SyntaxDrafter, node: Syntax): Draft[] =>
  childrenOf(field(node, "arguments")).map(d.read);

function write(d: SyntaxDrafter, target: Syntax | undefined, value: Draft): Draft {
  if (target && !d.reassign(target.text, value))
    d.assign(d.read(target), value, d.start(field(target, "field") ?? target));
  return value;
}

const number: NodeReader = (_, { text }) => numberOf(text.replace(/^0x/i.test(text) ? /l$/i : /[lfd]$/i, ""));

export const VALUES: NodeReaders = {
  string_literal: string,
  character_literal: string,
  decimal_integer_literal: number,
  hex_integer_literal: number,
  octal_integer_literal: number,
  binary_integer_literal: number,
  decimal_floating_point_literal: number,
  true: constant(true),
  false: constant(false),
  null_literal: constant(null),
  this: (d) => d.self,
  super: (d) => d.self,
  identifier: (d, node) => d.local(node.text) ?? bare(d, node),
  field_access(d, node) {
    const [name, of] = [field(node, "field"), d.read(field(node, "object"))];
    return name && (name.type === "this" ? ["self", of] : d.name(name, of));
  },
  array_access: (d, node) => ["index", d.read(field(node, "array")), d.read(field(node, "index"))],
  class_literal: (d, node) => typeOf(d, node.children[0]),
  method_invocation(d, node) {
    const [name, object] = [field(node, "name"), field(node, "object")];
    return name && d.callAt(name, node, object ? d.name(name, d.read(object)) : bare(d, name), argumentsOf(d, node));
  },
  object_creation_expression(d, node) {
    const type = field(node, "type");
    const result = type && d.callAt(simpleName(type), node, typeOf(d, type) ?? UNKNOWN, argumentsOf(d, node));
    const body = childOf(node, "class_body");
    if (body) d.inClass(undefined, () => d.read(body));
    return result;
  },
  explicit_constructor_invocation(d, node) {
    const keyword = field(node, "constructor");
    if (keyword) d.callAt(keyword, node, d.name(keyword, d.self), argumentsOf(d, node));
  },
  method_reference(d, node) {
    const [qualifier] = node.children;
    if (d.token(node.last - 1) === "new") return typeOf(d, qualifier);
    const name = node.children.at(-1);
    return name && d.name(name, (qualifier?.type !== "identifier" && typeOf(d, qualifier)) || d.read(qualifier));
  },
  parenthesized_expression: firstChild,
  cast_expression: (d, node) => d.read(field(node, "value")),
  array_creation_expression: (d, node) => node.children.slice(1).map(d.read).at(-1),
  array_initializer: listOfChildren,
  element_value_array_initializer: listOfChildren,
  unary_expression(d, node) {
    const operand = d.read(node.children[0]);
    return d.token(node.first) === "-" ? negated(operand) : UNKNOWN;
  },
  binary_expression(d, node) {
    const [left = UNKNOWN, right = UNKNOWN] = node.children.map(d.read);
    return d.token(node.children[0]?.last) === "+" ? plus(left, right) : UNKNOWN;
  },
  ternary_expression: (d, node) => either(node.children.map(d.read).slice(1)),
  assignment_expression(d, { children: [target, right] }) {
    const [operator, value] = [d.token(target?.last), d.read(right)];
    return write(d, target, operator === "=" ? value : operator === "+=" ? plus(d.read(target), value) : UNKNOWN);
  },
  update_expression: (d, node) => write(d, node.children[0], UNKNOWN),
};
