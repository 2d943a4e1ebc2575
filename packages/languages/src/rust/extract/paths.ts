import type { EdgeKind } from "@codereach/model";
import type { Expr } from "../../linker/facts.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { nameOf, useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";

/** The operation says which of Rust's namespaces a path's last name is in. An import takes it from all of them. */
export type PathOp = "type-path" | "value-path" | "macro-path" | "attribute-path" | "use-path";

export interface Path {
  /** Without the type arguments of its last name. */
  expr: Expr;
  /** The last name, unless it is a keyword or a type parameter. It is not yet a use. */
  name?: Syntax;
}

const KEYWORD = /^(self|super|crate)$/;

export const isPath = ({ type }: Syntax): boolean =>
  /^(scoped_)?(type_)?identifier$/.test(type) || type === "self" || /^(crate|super|metavariable)$/.test(type);

function qualifierOf(w: Walk, node: Syntax): Expr {
  const written = field(node, "path");
  if (!written) return w.b.constant("path-root", "");
  if (!isPath(written)) return typeOf(w, written);
  const { expr, name } = pathOf(w, written, "type-path");
  return name ? useAt(w, expr, name, "REFERENCES") : expr;
}

export function pathOf(w: Walk, node: Syntax, op: PathOp): Path {
  const last = field(node, "name");
  const name = nameOf(last ?? node);
  const local = last || op === "macro-path" ? undefined : w.types.get(name);
  if (local) return { expr: op === "value-path" ? w.b.expr("self-value", "", local) : local };
  if (name === "$crate") return { expr: w.b.expr(op, "crate") };
  if (!name || name.startsWith("$")) return { expr: w.b.unknown };
  const expr = w.b.expr(op, name, last ? qualifierOf(w, node) : null);
  return KEYWORD.test(name) ? { expr } : { expr, name: last ?? node };
}

/** A bound such as `Item = T` is an argument too, under the name `=Item`. */
export function typeArguments(w: Walk, node: Syntax): Expr[] {
  return childrenOf(field(node, "type_arguments")).flatMap((arg, index, all) => {
    if (arg.type === "lifetime" || all[index + 1]?.type === "trait_bounds") return [];
    if (arg.type === "trait_bounds") {
      const bounds = w.b.expr("native", "dyn", null, boundsOf(w, arg));
      return w.b.expr("native", `=${nameOf(all[index - 1])}`, null, [bounds]);
    }
    if (arg.type !== "type_binding") return typeOf(w, arg);
    return w.b.expr("native", `=${nameOf(field(arg, "name"))}`, null, [typeOf(w, field(arg, "type"))]);
  });
}

/** The traits of `A + B<T> + 'a`. */
export function boundsOf(w: Walk, node: Syntax | undefined, kind: EdgeKind = "REFERENCES"): Expr[] {
  switch (node?.type) {
    case undefined:
    case "lifetime":
    case "use_bounds":
    case "removed_trait_bound":
      return [];
    case "trait_bounds":
    case "bounded_type":
      return node.children.flatMap((child) => boundsOf(w, child, kind));
    case "higher_ranked_trait_bound":
    case "abstract_type":
    case "dynamic_type":
      return boundsOf(w, field(node, "trait") ?? field(node, "type"), kind);
    default:
      return [typeOf(w, node, kind)];
  }
}

/** `T::Item` and `<T as Trait>::Item` stay open until the linker knows what T is. */
function associatedType(w: Walk, node: Syntax, owner: Syntax): Expr {
  const name = field(node, "name");
  const of = typeOf(w, owner);
  if (name) useAt(w, w.b.expr("associated-type", nameOf(name), of), name, "REFERENCES", "type");
  return w.b.expr("projection", nameOf(name), of);
}

function namedType(w: Walk, node: Syntax, kind: EdgeKind): Expr {
  const owner = field(node, "path");
  if (owner && (owner.type === "bracketed_type" || w.types.get(w.b.token(owner.first)))) {
    return associatedType(w, node, owner);
  }
  if (node.text === "_") return w.b.unknown;
  const { expr, name } = pathOf(w, node, "type-path");
  return name ? useAt(w, expr, name, kind, kind === "REFERENCES" ? "type" : undefined) : expr;
}

/** A value of a written type. References and pointers are left out, since members are reached through them. */
export function typeOf(w: Walk, node: Syntax | undefined, kind: EdgeKind = "REFERENCES"): Expr {
  const { b } = w;
  if (!node) return b.unknown;
  const made = (name: string, parts: readonly (Syntax | undefined)[]): Expr =>
    b.expr(
      "native",
      name,
      null,
      parts.map((part) => typeOf(w, part)),
    );
  switch (node.type) {
    case "primitive_type":
      return b.constant("native", node.text);
    case "unit_type":
      return b.constant("native", "tuple");
    case "never_type":
    case "metavariable":
      return b.unknown;
    case "reference_type":
    case "pointer_type":
      return typeOf(w, field(node, "type"), kind);
    case "generic_type":
    case "generic_type_with_turbofish":
      return b.expr("generic", "", typeOf(w, field(node, "type"), kind), typeArguments(w, node));
    case "tuple_type":
      return node.children.length === 1 && b.token(node.last - 2) !== ","
        ? typeOf(w, node.children[0])
        : made("tuple", node.children);
    case "array_type":
      visit(w, field(node, "length"));
      return made(field(node, "length") ? "array" : "slice", [field(node, "element")]);
    case "function_type": {
      const inputs = childrenOf(field(node, "parameters"));
      const types = inputs.map((input) => (input.type === "parameter" ? field(input, "type") : input));
      return made("fn", [field(node, "return_type"), ...types]);
    }
    case "abstract_type":
    case "dynamic_type":
    case "bounded_type":
      return b.expr("native", "dyn", null, boundsOf(w, node));
    case "bracketed_type":
      return typeOf(w, node.children[0]);
    case "qualified_type":
      return made("as", [field(node, "type"), field(node, "alias")]);
    default:
      if (isPath(node)) return namedType(w, node, kind);
      visit(w, node);
      return b.unknown;
  }
}
