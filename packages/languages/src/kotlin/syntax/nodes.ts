import { childOf, childrenOf, type Span, type Syntax } from "../../linker/syntax.js";

export const newNode = (type: string, { first, last }: Span, children: Syntax[], text = ""): Syntax => ({
  type,
  field: "",
  children,
  text,
  first,
  last,
});

/** A name without the backticks that may surround it. */
export const nameOf = ({ text }: Syntax): string => (text.startsWith("`") ? text.slice(1, -1) : text);

export const isTypeNode = ({ type }: Syntax): boolean => type.endsWith("_type");

export const allOf = (node: Syntax | undefined, type: string): Syntax[] =>
  childrenOf(node).filter((child) => child.type === type);

export const isDeclaration = ({ type }: Syntax): boolean =>
  /^((class|object|function|property)_declaration|type_alias|companion_object)$/.test(type);

/** The type that is written after a node's child, such as a function's result after its parameters. */
export const typeAfter = (node: Syntax, { last }: Span): Syntax | undefined =>
  node.children.find((child) => child.first >= last && isTypeNode(child));

/** The receiver of an extension, which stands before its name. */
export const typeBefore = (node: Syntax, { first }: Span): Syntax | undefined =>
  node.children.find((child) => child.last <= first && isTypeNode(child));

/** The last name of a type, without qualifiers or arguments; undefined for a function type. */
export function simpleName(type: Syntax | undefined): Syntax | undefined {
  if (!type || type.type === "function_type") return undefined;
  return allOf(type, "identifier").at(-1) ?? simpleName(type.children.find(isTypeNode));
}

/** An annotation or a supertype: its type, and its arguments if it has a list of them. */
export interface Invoked {
  node: Syntax;
  type: Syntax;
  args: Syntax[] | undefined;
}

export function invokedBy(node: Syntax): Invoked | undefined {
  const type = isTypeNode(node) ? node : node.children.find(isTypeNode);
  return type && { node, type, args: childOf(node, "value_arguments")?.children };
}

export const annotationsIn = (modifiers: Syntax | undefined): Invoked[] =>
  allOf(modifiers, "annotation").flatMap(({ children }) => children.flatMap((child) => invokedBy(child) ?? []));

export interface WrittenParameter {
  node: Syntax;
  name: Syntax;
  type: Syntax | undefined;
  modifiers: Syntax | undefined;
  fallback: Syntax | undefined;
}

/** Of a function or a primary constructor. A function's modifiers and defaults stand beside its parameters. */
export function parametersIn(list: Syntax | undefined): WrittenParameter[] {
  const nodes = childrenOf(list);
  return nodes.flatMap((node, index): WrittenParameter[] => {
    const name = childOf(node, "identifier");
    if (!name || (node.type !== "parameter" && node.type !== "class_parameter")) return [];
    const type = typeAfter(node, name);
    if (node.type === "class_parameter") {
      const fallback = type && node.children.find(({ first }) => first >= type.last);
      return [{ node, name, type, modifiers: childOf(node, "modifiers"), fallback }];
    }
    const [before, after] = [nodes[index - 1], nodes[index + 1]];
    const modifiers = before?.type === "parameter_modifiers" ? before : undefined;
    return [{ node, name, type, modifiers, fallback: after?.type.startsWith("parameter") ? undefined : after }];
  });
}

export const hasModifier = (modifiers: Syntax | undefined, word: string): boolean =>
  childrenOf(modifiers).some(({ text }) => text === word);

/** An argument's name and value. */
export function argumentOf(node: Syntax): { name?: Syntax; value: Syntax } {
  const [first = node, second] = node.type === "value_argument" ? node.children : [];
  return second ? { name: first, value: second } : { value: first };
}

/** The parts of a `call` that `reshape` made. A trailing lambda is the last of `args`. */
export function partsOfCall({ children: [callee, ...rest] }: Syntax): {
  callee: Syntax;
  /** What is called, where it has a name. */
  name: Syntax | undefined;
  receiver: Syntax | undefined;
  types: Syntax | undefined;
  args: Syntax[];
} {
  const called = callee as Syntax;
  const [receiver, name] =
    called.type === "member" ? called.children : [undefined, called.type === "identifier" ? called : undefined];
  const types = rest[0]?.type === "type_arguments" ? rest.shift() : undefined;
  return { callee: called, name, receiver, types, args: rest };
}

/** The expression after a property's `=` or `by`. */
export const initialiserOf = (node: Syntax, variable: Syntax): Syntax | undefined =>
  node.children.find(({ first, type }) => first >= variable.last && !/^([gs]etter|type_constraints)$/.test(type));
