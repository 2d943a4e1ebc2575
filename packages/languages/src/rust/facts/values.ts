import { type Draft, type Entry, either, numberOf, plus, UNKNOWN } from "../../facts/draft.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import type { SyntaxDrafter } from "../../linker/syntax-drafter.js";
import { firstChild, listOfChildren, type NodeReader, type NodeReaders } from "../../linker/syntax-drafter.js";
import { isCapitalised } from "../extract/context.js";
import { formatted, stringLiteral } from "./strings.js";

/** Ownership, errors and conversions do not change what a value stands for. */
const WRAPPER_TYPE = /^(Option|Result|Box|Rc|Arc|Mutex|RwLock|RefCell|Lazy|LazyLock)$/;
const WRAPPING = /^(Some|Ok|(Box|Rc|Arc|Mutex|RwLock|RefCell)::new|(Rc|Arc)::clone|String::from)$/;
const KEEPING =
  /^(unwrap|expect|clone|into|to_owned|to_string|as_(str|ref|mut|deref)|map_err|(with_)?context|ok|lock|iter|into_iter)$/;

/** A path keeps its qualifier only where that is a type, which is all that is known of a name in generated code. */
export function pathOf(d: SyntaxDrafter, node: Syntax): Draft {
  const [name, qualifier] = [field(node, "name"), field(node, "path")];
  if (!name) return node.text === "Self" ? (d.class ?? UNKNOWN) : d.name(node);
  const type = qualifier?.type === "generic_type" ? field(qualifier, "type") : qualifier;
  return d.name(name, type && isCapitalised(d.token(type.last - 1)) ? pathOf(d, type) : undefined);
}

/** Undefined for a type that names no declaration. */
export function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  switch (node?.type) {
    case "type_identifier":
    case "scoped_type_identifier":
      return pathOf(d, node);
    case "generic_type":
    case "generic_type_with_turbofish": {
      const type = field(node, "type");
      const written = childrenOf(field(node, "type_arguments")).filter((arg) => arg.type !== "lifetime");
      const args = written.map((arg) => typeOf(d, arg) ?? UNKNOWN);
      const name = d.token((type?.last ?? 0) - 1);
      if (WRAPPER_TYPE.test(name)) return args[0];
      return name === "Vec" ? ["list", args] : type && ["generic", pathOf(d, type), args];
    }
    case "reference_type":
      return typeOf(d, field(node, "type"));
    case "dynamic_type":
    case "abstract_type":
      return typeOf(d, field(node, "trait"));
    default:
      return undefined;
  }
}

/** What a closure without statements gives, or else the value itself. */
const lazily = (d: SyntaxDrafter, node: Syntax | undefined): Draft =>
  d.read(node?.type === "closure_expression" ? field(node, "body") : node);

const call: NodeReader = (d, node) => {
  const written = field(node, "function");
  const callee = written?.type === "generic_function" ? field(written, "function") : written;
  if (!callee) return UNKNOWN;
  const list = childrenOf(field(node, "arguments")).filter(({ type }) => type !== "attribute_item");
  const method = field(callee, "field");
  if (method && /^unwrap_or(_else)?$/.test(method.text))
    return either([d.read(field(callee, "value")), lazily(d, list[0])]);
  const path = method ? "" : d.tree.tokens.slice(Math.max(callee.first, callee.last - 3), callee.last).join("");
  if (/^Lazy(Lock)?::new$/.test(path)) return lazily(d, list[0]);
  const receiver = method && d.read(field(callee, "value"));
  // As the one option of a choice, a constant such as `Kind::A` stays a receiver and is not taken for a qualifier.
  const isOfConstant = receiver && field(callee, "value")?.type === "scoped_identifier";
  const called = method ? d.name(method, isOfConstant ? ["either", [receiver]] : receiver) : d.read(callee);
  const args = list.map(d.read);
  if (method && KEEPING.test(method.text)) return receiver;
  if (WRAPPING.test(path)) return args[0];
  return d.callAt(method ?? field(callee, "name") ?? callee, node, called, args);
};

const macro: NodeReader = (d, { children: [path, ...nodes] }) => {
  const name = d.token((path?.last ?? 0) - 1);
  if (name === "format") return formatted(d, nodes);
  const args = nodes.map(d.read);
  if (name === "concat") return ["concat", args];
  if (name === "env" || name === "option_env") return ["environment", args[0] ?? UNKNOWN];
  // Square brackets mark the macros that make a list.
  return d.token((path?.last ?? 0) + 1) === "[" ? ["list", args] : UNKNOWN;
};

const structLiteral: NodeReader = (d, node) => {
  const entries = childrenOf(field(node, "body")).map((part): Entry => {
    const name = part.type === "shorthand_field_initializer" ? part.children.at(-1) : field(part, "field");
    if (!name) return [UNKNOWN, ["spread", d.read(part.children[0])]];
    const value = d.read(field(part, "value") ?? name);
    // This is how a constructor sets the fields that methods read.
    if (d.within >= 0 && !/^(literal|list|unknown)$/.test(value[0])) d.assign(d.name(name), value, d.start(name));
    return [["text", name.text, d.start(name)], value];
  });
  const type = typeOf(d, field(node, "name"));
  return type ? ["record", entries, type] : ["record", entries];
};

export const VALUE_READERS: NodeReaders = {
  string_literal: stringLiteral,
  raw_string_literal: stringLiteral,
  integer_literal: (_, { text }) => numberOf(text.replace(/[iu](\d+|size)$|^0+(?=\d)/g, "")),
  boolean_literal: (_, { text }) => ["literal", text === "true"],
  identifier: (d, node) => (node.text === "None" ? ["literal", null] : (d.local(node.text) ?? pathOf(d, node))),
  self: (d) => d.self,
  scoped_identifier: pathOf,
  generic_function: firstChild,
  field_expression(d, node) {
    const name = field(node, "field");
    return name && d.name(name, d.read(field(node, "value")));
  },
  index_expression: (d, { children: [of, key] }) => ["index", d.read(of), d.read(key)],
  call_expression: call,
  macro_invocation: macro,
  struct_expression: structLiteral,
  array_expression: listOfChildren,
  tuple_expression: listOfChildren,
  parenthesized_expression: firstChild,
  try_expression: firstChild,
  await_expression: firstChild,
  type_cast_expression: firstChild,
  reference_expression: (d, node) => d.read(field(node, "value")),
  unary_expression(d, node) {
    const operand = d.read(node.children[0]);
    return d.token(node.first) === "*" ? operand : UNKNOWN;
  },
  binary_expression(d, node) {
    const [left = UNKNOWN, right = UNKNOWN] = node.children.map(d.read);
    return d.token(node.children[0]?.last) === "+" ? plus(left, right) : UNKNOWN;
  },
};
