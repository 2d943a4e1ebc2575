import { type Draft, type Entry, negated, numberOf, plus, UNKNOWN } from "../../facts/draft.js";
import { unescaped } from "../../facts/escapes.js";
import { childrenOf, field, fieldsOf, type Syntax } from "../../linker/syntax.js";
import {
  constant,
  firstChild,
  type NodeReader,
  type NodeReaders,
  type SyntaxDrafter,
} from "../../linker/syntax-drafter.js";

/** The types that a file declares at its top level, by name. */
export type FileTypes = ReadonlyMap<string, Syntax>;

/** Pointers are left out. Undefined for a type that names no declaration. */
export function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  switch (node?.type) {
    case "type_identifier":
    case "qualified_type":
      return d.name(field(node, "name") ?? node);
    case "generic_type": {
      const args = childrenOf(field(node, "type_arguments")).map((arg) => typeOf(d, arg) ?? UNKNOWN);
      return ["generic", typeOf(d, field(node, "type")) ?? UNKNOWN, args];
    }
    case "pointer_type":
    case "parenthesized_type":
    case "type_elem":
      return typeOf(d, node.children[0]);
    case "slice_type":
    case "array_type":
      return ["list", [typeOf(d, field(node, "element")) ?? UNKNOWN]];
    default:
      return undefined;
  }
}

export const stringOf = ({ text }: Syntax): string =>
  text.startsWith("`") ? text.slice(1, -1).replaceAll("\r", "") : unescaped(text.slice(1, -1));

const OBJECTS: ReadonlySet<string> = new Set(["result", "parameter", "record"]);

/** A composite literal. The file's own types say which fields its values fill, and what type an inner literal leaves out. */
function composite(d: SyntaxDrafter, types: FileTypes, written: Syntax | undefined, body: Syntax): Draft {
  const type = written?.type === "pointer_type" ? written.children[0] : written;
  const shape = types.get(type?.text ?? "") ?? type;
  const inner = field(shape, "element") ?? field(shape, "value");
  const read = (element: Syntax | undefined): Draft => {
    const value = element?.children[0];
    return value?.type === "literal_value" ? composite(d, types, inner, value) : d.read(value);
  };
  const isKeyed = body.children[0]?.type === "keyed_element";
  const isStruct = shape?.type === "struct_type";
  if (!isKeyed && !isStruct && (body.children.length > 0 || field(shape, "element"))) {
    return ["list", body.children.map(read)];
  }
  const fields = childrenOf(isStruct && !isKeyed ? shape.children[0] : undefined).flatMap((declaration) => {
    const names = fieldsOf(declaration, "name");
    return names.length > 0 ? names.map(({ text }) => text) : [""];
  });
  const entries = body.children.map((item, index): Entry => {
    if (item.type !== "keyed_element") return [["text", fields[index] ?? "", d.start(item)], read(item)];
    const key = item.children[0]?.children[0];
    const isField = key?.type === "identifier" && !inner;
    const name: Draft = isField ? ["text", key.text, d.start(key)] : d.read(key);
    const value = read(item.children.at(-1));
    // This is how a constructor sets the fields that methods read. Constants are left out, as they fill tables.
    if (isField && OBJECTS.has(value[0]) && written?.field === "type") d.assign(d.name(key), value, d.start(key));
    return [name, value];
  });
  const named = typeOf(d, type);
  return named ? ["record", entries, named] : ["record", entries];
}

function call(d: SyntaxDrafter, node: Syntax, written: Syntax | undefined, list: readonly Syntax[]): Draft {
  if (!written) return UNKNOWN;
  const generic = written.type === "generic_type" ? field(written, "type") : undefined;
  const callee = typeOf(d, written) ?? d.read(written);
  const args = list.map(d.read);
  const [first = UNKNOWN, ...rest] = args;
  if (written.text === "string" || written.type === "slice_type") return first;
  if (written.text === "new") return ["record", [], first];
  if (written.text === "append") return plus(first, ["list", rest]);
  const site = generic ?? written;
  const result = d.callAt(field(site, "field") ?? field(site, "name") ?? site, node, callee, args);
  // This is how a setting is read into a field, as in `mustEnv(&s.address, "ADDRESS")`.
  if (result[0] === "result" && args.some(([kind]) => kind === "text")) {
    for (const [index, arg] of list.entries()) {
      const target = args[index];
      if (target?.[0] === "name" && arg.type === "unary_expression" && d.token(arg.first) === "&")
        d.assign(target, ["written", result[1], index], target[2]);
    }
  }
  return result;
}

const string: NodeReader = (d, node) => ["text", stringOf(node), d.start(node) + 1];

const number: NodeReader = (_, { text }) => numberOf(text);

export const valueReaders = (types: FileTypes): NodeReaders => ({
  interpreted_string_literal: string,
  raw_string_literal: string,
  int_literal: number,
  float_literal: number,
  true: constant(true),
  false: constant(false),
  nil: constant(null),
  identifier: (d, node) => d.local(node.text) ?? d.name(node),
  type_identifier: typeOf,
  qualified_type: typeOf,
  selector_expression(d, node) {
    const name = field(node, "field");
    return name && d.name(name, d.read(field(node, "operand")));
  },
  index_expression: (d, node) => ["index", d.read(field(node, "operand")), d.read(field(node, "index"))],
  call_expression: (d, node) => call(d, node, field(node, "function"), childrenOf(field(node, "arguments"))),
  // The grammar cannot tell `f[T](x)` from a conversion.
  type_conversion_expression: (d, node) => call(d, node, field(node, "type"), fieldsOf(node, "operand")),
  variadic_argument: (d, node) => ["spread", d.read(node.children[0])],
  composite_literal(d, node) {
    const body = field(node, "body");
    return body && composite(d, types, field(node, "type"), body);
  },
  parenthesized_expression: firstChild,
  type_assertion_expression: firstChild,
  unary_expression(d, node) {
    const [operator, operand] = [d.token(node.first), d.read(node.children[0])];
    return operator === "&" || operator === "*" ? operand : operator === "-" ? negated(operand) : UNKNOWN;
  },
  binary_expression(d, node) {
    const [left = UNKNOWN, right = UNKNOWN] = node.children.map(d.read);
    return d.token(node.children[0]?.last) === "+" ? plus(left, right) : UNKNOWN;
  },
});
