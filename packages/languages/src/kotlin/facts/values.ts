import {
  type Argument,
  type Draft,
  either,
  interpolated,
  itemOf,
  negated,
  numberOf,
  plus,
  UNKNOWN,
} from "../../facts/draft.js";
import { unescaped, withPlainLineEnds } from "../../facts/escapes.js";
import { childOf, childrenOf, type Syntax } from "../../linker/syntax.js";
import {
  firstChild,
  listOfChildren,
  type NodeReader,
  type NodeReaders,
  type SyntaxDrafter,
} from "../../linker/syntax-drafter.js";
import { argumentOf, isTypeNode, nameOf, partsOfCall, simpleName } from "../syntax/nodes.js";
import { templateName } from "../syntax/strings.js";

const WORDS = new Map<string, Draft>([
  ["true", ["literal", true]],
  ["false", ["literal", false]],
  ["null", ["literal", null]],
]);

/** Undefined for a function type. */
export function typeOf(d: SyntaxDrafter, node: Syntax | undefined): Draft | undefined {
  const name = simpleName(node);
  if (!node || !name) return undefined;
  if (node.type !== "user_type") return typeOf(d, node.children.find(isTypeNode));
  return withTypes(d, d.name(name), node.children.at(-1));
}

function withTypes(d: SyntaxDrafter, named: Draft, list: Syntax | undefined): Draft {
  if (list?.type !== "type_arguments") return named;
  return ["generic", named, list.children.map(({ children }) => typeOf(d, children.find(isTypeNode)) ?? UNKNOWN)];
}

/** A name without a qualifier, which may be a member of the class around it. */
const bare = (d: SyntaxDrafter, name: string, at: number): Draft => d.local(name) ?? ["inner", name, at, d.self];

const string: NodeReader = (d, node) => {
  const isRaw = node.type === "multiline_string_literal";
  const parts: Draft[] = [];
  const addText = (text: string, at: number): void => {
    const last = parts.at(-1);
    if (last?.[0] === "text") last[1] += text;
    else parts.push(["text", text, at]);
  };
  for (const [index, part] of node.children.entries()) {
    const name = templateName(node.children, index) ?? "";
    if (name) parts.push(["concat", [bare(d, name, d.start(part))]]);
    if (part.type === "interpolation") parts.push(["concat", [d.read(part.children[0])]]);
    else if (!templateName(node.children, index + 1)) {
      const text = part.text.slice(name.length);
      addText(isRaw ? withPlainLineEnds(text) : unescaped(text, { $: "$" }), d.start(part) + name.length);
    }
  }
  // A value in a template was wrapped, so that no text is appended to it.
  return interpolated(
    parts.flatMap((part) => (part[0] === "concat" ? part[1] : [part])),
    d.start(node) + (isRaw ? 3 : 1),
  );
};

export const argumentsOf = (d: SyntaxDrafter, nodes: readonly Syntax[]): Argument[] =>
  nodes.map(argumentOf).map(({ name, value }) => {
    const read = d.read(value);
    if (name) return ["named", nameOf(name), read, d.start(name)];
    return d.token(value.first - 1) === "*" ? ["spread", read] : read;
  });

/** Binds a variable, or the parts of a destructuring declaration. */
export function declarePattern(d: SyntaxDrafter, node: Syntax, value: Draft | undefined): void {
  const name = childOf(node, "identifier");
  if (name) d.declare(nameOf(name), value);
  else for (const [index, part] of node.children.entries()) declarePattern(d, part, itemOf(value ?? UNKNOWN, index));
}

/** `given` is what its first parameter is known to hold. */
function lambda(d: SyntaxDrafter, node: Syntax, given?: Draft): Draft {
  const list = childOf(node, "lambda_parameters");
  const parameters = list?.children.map((it) => ({
    name: childOf(it, "identifier")?.text ?? "",
    type: typeOf(d, it.children.find(isTypeNode)),
  }));
  // A lambda with a receiver has no `it` of its own, so an outer one that is known stays in sight.
  const isTaken = !list && !/^(parameter|unknown)$/.test(d.local("it")?.[0] ?? "unknown");
  return d.function({ ...d.range(node), parameters: parameters ?? (isTaken ? [] : [{ name: "it" }]) }, () => {
    const [first, ...others] = childrenOf(list);
    for (const pattern of [first, ...others])
      if (pattern && !childOf(pattern, "identifier")) declarePattern(d, pattern, UNKNOWN);
    if (given && first) declarePattern(d, first, given);
    else if (given) d.declare("it", given);
    const last = node.children
      .filter((child) => child !== list)
      .map(d.read)
      .at(-1);
    if (last) d.give(last);
  });
}

const call: NodeReader = (d, node) => {
  const { callee, name, receiver, types, args } = partsOfCall(node);
  const of = d.readIfAny(receiver);
  const named = name && of ? (["name", nameOf(name), d.start(name), of] satisfies Draft) : d.read(callee);
  const literal = args.length === 1 ? childOf(args[0], "lambda_literal") : undefined;
  const given =
    name?.text === "forEach" && of
      ? (["element", of] satisfies Draft)
      : /^(let|also)$/.test(name?.text ?? "")
        ? of
        : undefined;
  const passed = literal && given ? [lambda(d, literal, given)] : argumentsOf(d, args);
  return d.callAt(name ?? callee, node, withTypes(d, named, types), passed);
};

function write(d: SyntaxDrafter, target: Syntax | undefined, value: Draft): void {
  if (target && !d.reassign(target.text, value)) d.assign(d.read(target), value, d.start(target.children[1] ?? target));
}

const number: NodeReader = (_, { text }) => numberOf(text.replace(/^0x/i.test(text) ? /u?l?$/i : /u?[lf]?$/i, ""));

export const VALUES: NodeReaders = {
  string_literal: string,
  multiline_string_literal: string,
  character_literal: (d, node) => ["text", unescaped(node.text.slice(1, -1), { $: "$" }), d.start(node) + 1],
  number_literal: number,
  float_literal: number,
  this_expression: (d) => d.self,
  super_expression: (d) => d.self,
  identifier: (d, node) => WORDS.get(node.text) ?? bare(d, nameOf(node), d.start(node)),
  member(d, { children: [of, name] }) {
    const value = d.read(of);
    // `Type::class.java` stands for the type, as `Type::class` does.
    return !name || (of?.type === "reference" && name.text === "java")
      ? value
      : ["name", nameOf(name), d.start(name), value];
  },
  reference(d, { children }) {
    const [name, qualifier] = children.toReversed();
    const of = d.readIfAny(qualifier);
    if (!name || name.text === "class") return of;
    return of ? ["name", nameOf(name), d.start(name), of] : ["inner", nameOf(name), d.start(name), d.self];
  },
  index: (d, { children }) => {
    const [of = UNKNOWN, key = UNKNOWN] = children.map(d.read);
    return ["index", of, key];
  },
  call,
  lambda_literal: (d, node) => lambda(d, node),
  annotated_lambda: (d, node) => d.read(node.children.at(-1)),
  annotated_expression: (d, node) => d.read(node.children.at(-1)),
  labeled_expression: (d, node) =>
    /^(break|continue)@/.test(d.token(node.first)) ? UNKNOWN : d.read(node.children.at(-1)),
  parenthesized_expression: firstChild,
  spread_expression: (d, node) => ["spread", d.read(node.children[0])],
  collection_literal: listOfChildren,
  prefix(d, { text, children: [operand] }) {
    const value = d.read(operand);
    if (text === "++" || text === "--") write(d, operand, UNKNOWN);
    return text === "-" ? negated(value) : UNKNOWN;
  },
  postfix: (d, { text, children: [operand] }) => (text === "!!" ? d.read(operand) : write(d, operand, UNKNOWN)),
  binary(d, { text, children }) {
    const [left = UNKNOWN, right = UNKNOWN] = children
      .filter((child) => !isTypeNode(child))
      .map((child, index) => {
        if (index === 0 || text !== "?:") return d.read(child);
        // The right side may leave the function, and need not run.
        let value = UNKNOWN;
        d.branches([
          () => {
            value = d.read(child);
          },
        ]);
        return value;
      });
    if (text === "?:") return /^(return|throw)_/.test(children[1]?.type ?? "") ? left : either([left, right]);
    return text === "+" ? plus(left, right) : text.startsWith("as") ? left : UNKNOWN;
  },
  assignment(d, { children: [target, right] }) {
    const [operator, value] = [d.token(target?.last), d.read(right)];
    write(d, target, operator === "=" ? value : operator === "+=" ? plus(d.read(target), value) : UNKNOWN);
  },
};
