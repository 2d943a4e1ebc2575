import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { KEYWORD_TYPES } from "../library/keywords.js";
import { system, type Walk } from "./context.js";

/** `@class` is the name `class`. */
export const nameOf = (node: Syntax | undefined): string =>
  node?.text.startsWith("@") ? node.text.slice(1) : (node?.text ?? "");

/** The last part of a name, which may have type arguments. */
export const lastPart = (node: Syntax): Syntax =>
  (/^(qualified_name|alias_qualified_name|member_access_expression)$/.test(node.type) && field(node, "name")) || node;

/** The last identifier of a name. */
export function simpleName(node: Syntax): Syntax {
  const last = lastPart(node);
  return (last.type === "generic_name" && last.children[0]) || last;
}

export const segmentsOf = (node: Syntax | undefined): string[] => {
  if (node?.type === "qualified_name") return node.children.flatMap(segmentsOf);
  return node ? [nameOf(simpleName(node))] : [];
};

/** Those of `List<>` are unknown. */
export function typeArguments(w: Walk, name: Syntax): Expr[] {
  const list = childOf(name, "type_argument_list");
  if (!list) return [];
  if (list.children.length > 0) return list.children.map((arg) => typeValue(w, arg));
  return Array.from({ length: list.last - list.first - 1 }, () => w.b.unknown);
}

/** The type that a node names, which is not yet a use. `suffix` is added to its last name. */
export function typeName(w: Walk, node: Syntax, suffix = ""): Expr {
  const { b } = w;
  const last = lastPart(node);
  const [name, args] = [nameOf(simpleName(last)) + suffix, typeArguments(w, last)];
  const qualifier = last === node ? undefined : node.children[0];
  if (!qualifier) return b.expr(w.lookup, name, null, args);
  if (node.type === "alias_qualified_name") return b.expr("typeMember", name, b.constant("root", ""), args);
  const outer = typeName(w, qualifier);
  if (outer.of) outer.op = "qualifier";
  return b.expr("typeMember", name, b.use(outer, simpleName(qualifier), "REFERENCES", "type"), args);
}

/** A tuple or an anonymous object. Its parts have these names, or none. */
export const tupleOf = ({ b }: Walk, names: readonly string[], parts: readonly Expr[]): Expr =>
  b.expr("native", `tuple ${names.join(" ")}`, null, parts);

/** A value of a type. */
export function typeValue(w: Walk, node: Syntax | undefined): Expr {
  const { b } = w;
  switch (node?.type) {
    case "predefined_type":
      return system(w, KEYWORD_TYPES.get(node.text) ?? "Object");
    case "identifier":
    case "generic_name":
    case "qualified_name":
    case "alias_qualified_name": {
      const special = node.text === "dynamic" || node.text === "var" ? b.unknown : w.typeParameters.get(node.text);
      return special ?? b.instance(b.use(typeName(w, node), simpleName(node), "REFERENCES", "type"));
    }
    case "array_type": {
      const isGrid = b.keywords(field(node, "rank")).includes(",");
      return system(w, isGrid ? "GridOf" : "ArrayOf", typeValue(w, field(node, "type")));
    }
    case "nullable_type":
      return b.expr("nullable", "", typeValue(w, field(node, "type")));
    case "pointer_type":
      return system(w, "PointerTo", typeValue(w, field(node, "type")));
    case "ref_type":
    case "scoped_type":
      return typeValue(w, field(node, "type"));
    case "tuple_type": {
      const names = node.children.map((element) => nameOf(field(element, "name")));
      const parts = node.children.map((element) => typeValue(w, field(element, "type")));
      return tupleOf(w, names, parts);
    }
    default:
      return b.unknown;
  }
}

/** The declared type of a local, or undefined for `var`. */
export const declaredValue = (w: Walk, type: Syntax | undefined): Expr | undefined =>
  !type || (field(type, "type") ?? type).type === "implicit_type" ? undefined : typeValue(w, type);

/** A type as it stands in an id: `Func<T;Entry[]>` for `System.Func<T, Entry?[]>`. */
export function idText(node: Syntax | undefined): string {
  if (!node) return "";
  const inner = field(node, "type");
  switch (node.type) {
    case "array_type":
      return `${idText(inner)}[]`;
    case "pointer_type":
      return `${idText(inner)}*`;
    case "nullable_type":
      // On a class, the mark is only a hint, and tells no overloads apart.
      return idText(inner) + (inner?.type === "predefined_type" && !/^(string|object)$/.test(inner.text) ? "?" : "");
    case "tuple_type":
      return `ValueTuple<${node.children.map(idText).join(";")}>`;
    default: {
      const args = childrenOf(childOf(lastPart(node), "type_argument_list")).map(idText);
      return inner ? idText(inner) : nameOf(simpleName(node)) + (args.length > 0 ? `<${args.join(";")}>` : "");
    }
  }
}
