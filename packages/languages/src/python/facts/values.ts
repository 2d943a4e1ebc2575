import {
  type Argument,
  type Draft,
  type Entry,
  either,
  interpolated,
  isSmall,
  negated,
  numberOf,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import { unescaped, withPlainLineEnds } from "../../facts/escapes.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import {
  constant,
  firstChild,
  listOfChildren,
  type NodeReader,
  type NodeReaders,
  type SyntaxDrafter,
} from "../../linker/syntax-drafter.js";
import { contentOf } from "../annotations.js";

const string: NodeReader = (d, { children: [opening, ...parts] }) => {
  if (!opening) return UNKNOWN;
  const read = (part: Syntax): Draft => {
    if (part.type === "interpolation") {
      const value = d.read(part.children[0]);
      // A conversion or a width changes the text, except for those that leave it as it prints.
      const after = d.tree.source.slice(d.range(part.children[0] ?? part).end, d.range(part).end).trim();
      return /^(!s|:[sd])?\}$/.test(after) ? value : UNKNOWN;
    }
    const plain = withPlainLineEnds(part.text);
    const text = /[ft]/i.test(opening.text) ? plain.replace(/([{}])\1/g, "$1") : plain;
    return ["text", /r/i.test(opening.text) ? text : unescaped(text), d.start(part)];
  };
  return interpolated(parts.filter(({ type }) => type !== "string_end").map(read), d.range(opening).end);
};

export function argumentsOf(d: SyntaxDrafter, list: Syntax | undefined): Argument[] {
  return (list?.type === "generator_expression" ? [list] : childrenOf(list)).map((node) =>
    node.type === "keyword_argument"
      ? ["named", node.children[0]?.text ?? "", d.read(node.children[1]), d.start(node)]
      : d.read(node),
  );
}

/** The token that a call's edge has as its site. */
export const siteOf = (callee: Syntax): Syntax => (callee.type === "attribute" && callee.children[1]) || callee;

const call: NodeReader = (d, node) => {
  const [callee, list] = node.children;
  if (!callee) return UNKNOWN;
  if (callee.text === "super") return d.self;
  const [target, args] = [d.read(callee), argumentsOf(d, list)];
  if (callee.text !== "dict" || target[0] !== "name") return d.callAt(siteOf(callee), node, target, args);
  const entries = args.map((arg, index): Entry => {
    if (arg[0] === "named") return [["text", arg[1], d.start(childrenOf(list)[index] ?? node)], arg[2]];
    return [UNKNOWN, arg[0] === "spread" ? arg : ["spread", arg]];
  });
  return ["record", entries];
};

/** An annotation or a base class. Values may stand inside it, as in `Annotated[User, Depends(current)]`. */
export function typeOf(d: SyntaxDrafter, node: Syntax): Draft {
  const [first, ...rest] = node.children;
  const quoted = contentOf(node);
  if (quoted) return /^[\p{L}\p{N}_]+$/u.test(quoted.text) ? d.name(quoted) : UNKNOWN;
  if (!first) return d.read(node);
  if (node.type === "type") return typeOf(d, first);
  if (node.type === "union_type" || node.type === "binary_operator") {
    return either(node.children.map((side) => typeOf(d, side)));
  }
  if (node.type !== "subscript" && node.type !== "generic_type") return d.read(node);
  const inner = node.type === "generic_type" ? childrenOf(rest[0]) : rest;
  const { text } = siteOf(first);
  const isValue = (index: number): boolean => text === "Literal" || (text === "Annotated" && index > 0);
  return ["generic", d.read(first), inner.map((arg, index) => (isValue(index) ? d.read(arg) : typeOf(d, arg)))];
}

const member: NodeReader = (d, { children: [object, name] }) => {
  if (!name) return UNKNOWN;
  const of = d.read(object);
  // No framework knows more of a module's members than the linker does, apart from those of a class and constants.
  const isPlain = of[0] === "name" && !of[3] && !/^[A-Z]/.test(of[1]) && !/^[A-Z]/.test(name.text);
  if (!isPlain && of[0] !== "unknown" && of[0] !== "text" && isSmall(of)) {
    d.file.reads ??= [];
    d.file.reads.push(["name", name.text, d.start(name), of]);
  }
  return d.name(name, of);
};

/** Conditions and queries that are joined by `|` or `&` give one of their own type. */
export const combined = (left: Draft, right: Draft): Draft => [
  "like",
  either([left, right].map((it) => (it[0] === "like" ? it[1] : it))),
];

const spread: NodeReader = (d, node) => ["spread", d.read(node.children[0])];

const number: NodeReader = (_, { text }) => numberOf(text);

export const VALUES: NodeReaders = {
  string,
  concatenated_string: (d, node) => node.children.map(d.read).reduce(plus),
  integer: number,
  float: number,
  true: constant(true),
  false: constant(false),
  none: constant(null),
  identifier: (d, node) => d.local(node.text) ?? d.name(node),
  attribute: member,
  member_type: member,
  subscript(d, node) {
    if (siteOf(node.children[0] ?? node).text === "Annotated") return typeOf(d, node);
    const [of = UNKNOWN, key = UNKNOWN] = node.children.map(d.read);
    return node.children[1]?.type === "slice" ? ["like", of] : ["index", of, key];
  },
  call,
  type: firstChild,
  await: firstChild,
  parenthesized_expression: firstChild,
  list: listOfChildren,
  tuple: listOfChildren,
  set: listOfChildren,
  expression_list: listOfChildren,
  list_splat: spread,
  dictionary_splat: spread,
  dictionary: (d, node) => [
    "record",
    node.children.map((item): Entry => {
      return item.type === "pair"
        ? [d.read(field(item, "key")), d.read(field(item, "value"))]
        : [UNKNOWN, d.read(item)];
    }),
  ],
  unary_operator(d, node) {
    const operand = d.read(node.children[0]);
    return d.token(node.first) === "-" ? negated(operand) : d.token(node.first) === "~" ? ["like", operand] : UNKNOWN;
  },
  binary_operator(d, node) {
    const [left = UNKNOWN, right = UNKNOWN] = node.children.map(d.read);
    const operator = d.token(node.children[0]?.last);
    if (operator === "%") return ["percent", left, right];
    if (operator === "|" || operator === "&") return combined(left, right);
    return operator === "+" ? plus(left, right) : UNKNOWN;
  },
  boolean_operator(d, node) {
    const sides = node.children.map(d.read);
    return d.token(node.children[0]?.last) === "or" ? either(sides) : sides[1];
  },
  conditional_expression(d, { children: [then, condition, otherwise] }) {
    d.read(condition);
    return either([d.read(then), d.read(otherwise)]);
  },
  yield(d, node) {
    const value = d.readIfAny(node.children[0]);
    if (value) d.give(d.token(node.first + 1) === "from" ? ["element", value] : value);
  },
};
