import type { EdgeKind } from "@codereach/model";
import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, type Syntax } from "../../linker/syntax.js";
import { allOf, isTypeNode, nameOf, simpleName } from "../syntax/nodes.js";
import { localOf, type Walk } from "./context.js";

/** The type that a `user_type` names. Its last name is a use of the given kind, or none. */
export function typeName(w: Walk, node: Syntax, kind: EdgeKind | null = "REFERENCES"): Expr {
  const { b } = w;
  const names = allOf(node, "identifier");
  let named: Expr | undefined;
  for (const name of names) {
    const text = nameOf(name);
    const local = named ? undefined : localOf(w, `class ${text}`);
    if (named) named = b.expr("typeMember", text, named);
    else if (local) named = b.expr("alias", text, local);
    else named = b.expr(w.header === b.scope ? "headerName" : "typeName", text, null, w.imports.get(text));
    const role = name === names.at(-1) ? kind : "REFERENCES";
    if (role) b.use(named, name, role, role === "REFERENCES" ? "type" : null);
  }
  return named ?? b.unknown;
}

export const typeArguments = (w: Walk, list: Syntax | undefined): Expr[] =>
  childrenOf(list).map((projection) => {
    const type = projection.children.find(isTypeNode);
    return type ? typeValue(w, type) : w.b.constant("native", "?");
  });

/** A function type is a native `fun` of its result and parameters, or a `fun.` whose first parameter is its receiver. */
function functionType(w: Walk, node: Syntax): Expr {
  const list = childOf(node, "function_type_parameters");
  const [result, receiver] = node.children.filter(isTypeNode).reverse();
  const parameters = childrenOf(list).map((it) => (it.type === "parameter" ? it.children.find(isTypeNode) : it));
  const parts = [result, ...(receiver ? [receiver] : []), ...parameters].map((part) => typeValue(w, part));
  return w.b.expr("native", receiver ? "fun." : "fun", null, parts);
}

/** A value of a type. Whether it may be null is not kept. */
export function typeValue(w: Walk, node: Syntax | undefined, kind: EdgeKind = "REFERENCES"): Expr {
  if (!node) return w.b.unknown;
  if (node.type === "function_type") return functionType(w, node);
  if (node.type !== "user_type") return typeValue(w, node.children.find(isTypeNode), kind);
  const [only] = node.children;
  const variable = node.children.length === 1 ? localOf(w, `type ${only?.text}`) : undefined;
  if (variable) return variable;
  const lists = allOf(node, "type_arguments").map((list) => typeArguments(w, list));
  return w.b.instance(typeName(w, node, kind), lists.at(-1));
}

/** A type as it stands in an id: `Entry` for `Map.Entry<K, V>?`. */
export const erasedText = (type: Syntax | undefined): string => simpleName(type)?.text ?? "Function";

export function readTypeParameters(w: Walk, decl: Decl, node: Syntax): void {
  const parameters = childrenOf(childOf(node, "type_parameters"));
  const constraints = [...parameters, ...childrenOf(childOf(node, "type_constraints"))];
  const nameIn = (part: Syntax): string => childOf(part, "identifier")?.text ?? "";
  decl.typeParameters = parameters.map(nameIn);
  for (const name of decl.typeParameters) w.locals.set(`type ${name}`, w.b.expr("variable", name));
  decl.bounds = decl.typeParameters.map((name) =>
    w.b.union(
      constraints
        .flatMap((part) => (nameIn(part) === name ? part.children.filter(isTypeNode) : []))
        .map((bound) => typeValue(w, bound)),
    ),
  );
}
