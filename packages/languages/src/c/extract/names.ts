import type { Expr } from "../../linker/facts.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { typeValue } from "./types.js";

/** The last word of a name that may have qualifiers and template arguments. */
export function leafOf(node: Syntax): Syntax {
  if (node.type === "dependent_name" || node.type === "dependent_type")
    return leafOf(node.children[0] ?? { ...node, type: "" });
  if (node.type === "nested_namespace_specifier") return leafOf(node.children.at(-1) ?? { ...node, type: "" });
  const inner = /^(qualified_identifier|template_(type|function|method))$/.test(node.type) && field(node, "name");
  return inner ? leafOf(inner) : node;
}

/** A name as symbols have it. Operators are spelt without spaces, except before a word. */
export function nameOf({ b }: Walk, leaf: Syntax): string {
  if (leaf.type === "operator_name") return leaf.text.replace(/\s+(?![a-z])/g, "");
  if (leaf.type === "destructor_name") return `~${leaf.children[0]?.text ?? ""}`;
  if (leaf.type !== "operator_cast") return leaf.text;
  const { tokens } = b.tree;
  const words = tokens.slice(leaf.first, Math.max(tokens.indexOf("(", leaf.first), leaf.first));
  return words.join(" ").replace(/ ?(\W) ?/g, (all, mark) => (mark === " " ? all : mark));
}

/** The qualifiers of a name, outermost first. */
export function qualifiersOf(node: Syntax): Syntax[] {
  const [scope, name] = [field(node, "scope"), field(node, "name")];
  return node.type === "qualified_identifier" && name ? [...(scope ? [scope] : []), ...qualifiersOf(name)] : [];
}

function withArguments(w: Walk, node: Syntax, named: Expr): Expr {
  const list = node.type === "dependent_name" ? field(node.children[0], "arguments") : field(node, "arguments");
  if (!list) return named;
  const args = childrenOf(list).map((arg) => (arg.type === "type_descriptor" ? typeValue(w, arg) : visit(w, arg)));
  return w.b.expr("template", named.name, named, args);
}

/** What qualifiers name, each of which is a use. Null for none, and for the global namespace. */
export function qualifierOf(w: Walk, qualifiers: readonly Syntax[], isGlobal = false): Expr | null {
  const { b } = w;
  let outer: Expr | null = null;
  for (const node of qualifiers) {
    const leaf = leafOf(node);
    if (node.type === "decltype") outer = b.expr("type", "", typeValue(w, node));
    else {
      const isFirst: boolean = !outer && !isGlobal;
      const bound: Expr | undefined = isFirst ? w.locals.get(leaf.text) : undefined;
      const local: Expr | undefined = bound?.op === "type" ? bound : undefined;
      const named: Expr =
        local ?? b.use(b.expr(isFirst ? "typeName" : "scoped", leaf.text, outer), leaf, "REFERENCES", "type");
      outer = withArguments(w, node, named);
    }
  }
  return outer;
}

export interface Named {
  /** The last word alone, which the caller may make a use. Undefined for a local. */
  word: Expr | undefined;
  whole: Expr;
  leaf: Syntax;
}

/** Reads a name. `op` says how a name without qualifiers is looked up. */
export function readName(w: Walk, node: Syntax, op: "name" | "typeName" | "tag"): Named {
  const { b } = w;
  if (node.type === "dependent_type" && node.children[0]) return readName(w, node.children[0], op);
  const leaf = leafOf(node);
  const name = nameOf(w, leaf);
  const isNested = node.type === "nested_namespace_specifier";
  const qualifiers = isNested ? node.children.slice(0, -1) : qualifiersOf(node);
  const isGlobal = b.token(node.first) === "::";
  const isPlain = qualifiers.length === 0 && !isGlobal;
  const local = isPlain && op !== "tag" ? w.locals.get(name) : undefined;
  if (local) return { word: undefined, whole: local, leaf };
  const word = isPlain ? b.expr(op, name) : b.expr("scoped", name, qualifierOf(w, qualifiers, isGlobal));
  return { word, whole: withArguments(w, lastPartOf(node), word), leaf };
}

/** A name without its qualifiers. */
export function lastPartOf(node: Syntax): Syntax {
  const name = node.type === "qualified_identifier" && field(node, "name");
  return name ? lastPartOf(name) : node;
}

/** Reads `object.name` or `pointer->name`. */
export function readMember(w: Walk, node: Syntax): Named {
  const { b } = w;
  const operand = visit(w, field(node, "argument"));
  const member = field(node, "field") ?? node;
  const leaf = leafOf(member);
  const object = b.keywords(node).includes("->") ? b.expr("arrow", "", operand) : operand;
  const qualifier = qualifierOf(w, qualifiersOf(member));
  const word = b.expr("field", nameOf(w, leaf), qualifier ? b.instance(qualifier) : object);
  return { word, whole: withArguments(w, lastPartOf(member), word), leaf };
}
