import type { EdgeKind, SiteForm } from "@codereach/model";
import type { Expr } from "../linker/facts.js";
import { childOf, childrenOf, field, type Syntax } from "../linker/syntax.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";

export const isAnnotation = ({ type }: Syntax): boolean => type === "annotation" || type === "marker_annotation";

const withoutAnnotations = (node: Syntax): Syntax[] => node.children.filter((child) => !isAnnotation(child));

/** The last name in a type, without qualifiers or arguments. */
export function simpleName(node: Syntax): Syntax {
  const parts = withoutAnnotations(node);
  const inner = node.type === "generic_type" || node.type === "array_type" ? parts[0] : parts.at(-1);
  return inner ? simpleName(inner) : node;
}

export const dimensionsOf = (w: Walk, node: Syntax | undefined): number =>
  w.b.keywords(node).filter((token) => token === "[").length;

export function arrayOf(w: Walk, element: Expr, dimensions: number): Expr {
  let value = element;
  for (let count = 0; count < dimensions; count++) value = w.b.expr("native", "array", null, [value]);
  return value;
}

/** A type as it stands in an id: `Entry[]` for `Map.Entry<K, V>[]`. */
export const erasedText = (w: Walk, type: Syntax): string =>
  simpleName(type).text + "[]".repeat(dimensionsOf(w, field(type, "dimensions")));

/** Classes have names of their own among the locals, apart from variables. */
export const localClassKey = (name: string): string => `class ${name}`;

/** A name that no variable binds: a local class, or a free name with the imports that may bind it. */
export function freeName(w: Walk, op: string, name: string): Expr {
  const local = w.locals.get(localClassKey(name));
  if (local && local !== "field") return w.b.expr("alias", name, local);
  return w.b.expr(op, name, w.imports.get(name) ?? null, w.staticImports.get(name));
}

/** The qualified name in a record pattern, which was parsed as one identifier. */
function qualifiedName(w: Walk, node: Syntax): Expr {
  const [first = "", ...rest] = node.text.split(".");
  let type = w.b.use(freeName(w, "typeName", first), node, "REFERENCES", "type");
  let shift = first.length + 1;
  for (const name of rest) {
    type = w.b.use(w.b.expr("typeMember", name, type), node, "REFERENCES", "type", shift);
    shift += name.length + 1;
  }
  return type;
}

/** The type that a node names. Its last name is a use of the given kind, or none. */
export function typeName(w: Walk, node: Syntax, kind: EdgeKind | null = "REFERENCES"): Expr {
  const { b } = w;
  const form: SiteForm | null = kind === "REFERENCES" ? "type" : null;
  const [outer, ...rest] = withoutAnnotations(node);
  const name = rest.at(-1);
  if (node.type === "generic_type" && outer) return typeName(w, outer, kind);
  if (node.type === "annotated_type" && outer) return typeName(w, outer, kind);
  if (node.text.includes(".")) return qualifiedName(w, node);
  const expr =
    outer && name
      ? b.expr("typeMember", name.text, typeName(w, outer))
      : freeName(w, w.inHeader ? "headerName" : "typeName", node.text);
  return kind ? b.use(expr, name ?? node, kind, form) : expr;
}

export const typeArguments = (w: Walk, node: Syntax | undefined): Expr[] =>
  childrenOf(childOf(node, "type_arguments")).map((arg) => typeValue(w, arg));

/** A value of a type. */
export function typeValue(w: Walk, node: Syntax | undefined, kind: EdgeKind = "REFERENCES"): Expr {
  const { b } = w;
  switch (node?.type) {
    case "integral_type":
    case "floating_point_type":
    case "boolean_type":
    case "void_type":
      return b.constant("native", node.text);
    case "type_identifier":
    case "identifier":
      return w.typeParameters.get(node.text) ?? b.instance(typeName(w, node, kind));
    case "scoped_type_identifier":
    case "generic_type":
      return b.instance(typeName(w, node, kind), typeArguments(w, node));
    case "array_type":
      return arrayOf(w, typeValue(w, field(node, "element")), dimensionsOf(w, field(node, "dimensions")));
    case "annotated_type":
    case "wildcard": {
      for (const annotation of node.children.filter(isAnnotation)) visit(w, annotation);
      const inner = withoutAnnotations(node).at(-1);
      return inner ? typeValue(w, inner, kind) : b.constant("native", "?");
    }
    default:
      return b.unknown;
  }
}
