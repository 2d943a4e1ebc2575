import type { Expr } from "../linker/facts.js";
import type { Syntax } from "../linker/syntax.js";
import { nameExpr, visit } from "./expressions.js";
import { enclosingClass, type Walk } from "./frames.js";

/** The content of a string that has neither interpolations nor several parts. */
export function contentOf(node: Syntax | undefined): Syntax | undefined {
  const content = node?.type === "string" && node.children.length === 3 ? node.children[1] : undefined;
  return content?.type === "string_content" ? content : undefined;
}

/** Visits an expression in which names are types, and strings are quoted types. */
export function typeExpr(w: Walk, node: Syntax | undefined, isType = true): Expr {
  const outer = w.inAnnotation;
  w.inAnnotation = isType;
  const type = visit(w, node);
  w.inAnnotation = outer;
  return type;
}

/** A value of an annotation's type. */
export const annotationValue = (w: Walk, node: Syntax): Expr => w.b.instance(typeExpr(w, node));

export function selfType(w: Walk): Expr | undefined {
  const owner = enclosingClass(w);
  return owner && w.b.expr("type", "", w.b.expr("variable", "Self", w.b.declared(owner), [], owner));
}

const MAX_QUOTED = 1000;

/** The parser sees a quoted annotation as one token, so its small grammar is read here. */
export function quotedType(w: Walk, content: Syntax): Expr {
  const { b } = w;
  const words = [...content.text.slice(0, MAX_QUOTED).matchAll(/[\p{L}_][\p{L}\p{N}_]*|\.\.\.|"[^"]*"|'[^']*'|\S/gu)];
  const isName = (word: string): boolean => /^[\p{L}_]/u.test(word);
  const isProse = words.some(([word], index) => isName(word) && isName(words[index + 1]?.[0] ?? ""));
  let at = 0;
  const take = (word: string): boolean => words[at]?.[0] === word && ++at > 0;
  const list = (): Expr[] => {
    const items: Expr[] = [];
    while (at < words.length && !take("]")) if (!take(",")) items.push(either());
    return items;
  };
  const primary = (): Expr => {
    if (take("[")) return b.expr("native", "tuple", null, list());
    const first = words[at++];
    if (first?.[0] === "...") return b.constant("native", "...");
    if (!first || !isName(first[0]) || /^(None|True|False)$/.test(first[0])) return b.unknown;
    let name = first[0];
    let type = nameExpr(w, name, content, "string", first.index);
    for (let next = words[at + 1]; next && take("."); next = words[++at + 1]) {
      name = next[0];
      type = b.use(b.expr("member", name, type), content, "REFERENCES", "string", next.index);
    }
    if (name === "Self") return selfType(w) ?? type;
    return take("[") ? b.expr("subscript", "", type, list()) : type;
  };
  const either = (): Expr => {
    let type = primary();
    while (take("|")) type = b.expr("operator", "__or__", type, [primary()]);
    return type;
  };
  return isProse ? b.unknown : either();
}
