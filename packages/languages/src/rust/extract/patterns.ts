import type { Expr } from "../../linker/facts.js";
import { field, type Syntax } from "../../linker/syntax.js";
import { isCapitalised, nameOf, useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { isPath, pathOf } from "./paths.js";

/** The struct or variant that a pattern or a literal names. */
export function shapeOf(w: Walk, node: Syntax | undefined): Expr {
  const path = node && !isPath(node) ? field(node, "type") : node;
  if (!path) return w.b.unknown;
  const { expr, name } = pathOf(w, path, "type-path");
  return name ? useAt(w, expr, name, "REFERENCES") : expr;
}

/** The parts of a tuple pattern with their positions. Those after `..` count from the end, from -1. */
function positioned({ b }: Walk, node: Syntax, from: number): [Syntax, number][] {
  const parts = node.children.filter(({ first }) => first > from);
  const positions: number[] = [];
  let [token, commas] = [from, 0];
  for (const part of [...parts, { first: node.last - 2, last: node.last }]) {
    for (; token < part.first; token++) if (b.token(token) === ",") commas++;
    positions.push(commas);
    token = part.last;
  }
  const rest = parts.findIndex(({ type }) => type === "remaining_field_pattern");
  return parts.map((part, index) => [part, (positions[index] ?? 0) - (rest >= 0 && index > rest ? commas + 1 : 0)]);
}

function bindFields(w: Walk, node: Syntax, value: Expr): void {
  const shape = shapeOf(w, field(node, "type"));
  for (const part of node.children) {
    const [name, inner] = [field(part, "name"), field(part, "pattern")];
    if (part.type !== "field_pattern" || !name) continue;
    const held = w.b.expr("payload", nameOf(name), value, [shape]);
    useAt(w, held, name, "REFERENCES", inner ? undefined : "shorthand");
    if (inner) bindPattern(w, inner, held);
    else w.locals.set(held.name, { value: held });
  }
}

/** Binds the locals of a pattern that is matched against a value. */
export function bindPattern(w: Walk, node: Syntax | undefined, value: Expr): void {
  const { b } = w;
  switch (node?.type) {
    case undefined:
      return;
    case "identifier":
      // Whether a bare name is a binding depends on what is in scope, which the spelling shows by convention.
      if (isCapitalised(node.text)) visit(w, node);
      else w.locals.set(nameOf(node), { value });
      return;
    case "tuple_pattern":
      if (node.children.length === 1 && !b.keywords(node).includes(",")) bindPattern(w, node.children[0], value);
      else
        for (const [part, at] of positioned(w, node, node.first)) bindPattern(w, part, b.expr("field", `${at}`, value));
      return;
    case "tuple_struct_pattern": {
      const type = field(node, "type");
      const shape = shapeOf(w, type);
      for (const [part, at] of positioned(w, node, type?.last ?? node.first)) {
        bindPattern(w, part, b.expr("payload", `${at}`, value, [shape]));
      }
      return;
    }
    case "struct_pattern":
      bindFields(w, node, value);
      return;
    case "slice_pattern":
      for (const part of node.children) {
        bindPattern(w, part, b.token(part.last - 1) === ".." ? value : b.expr("item", "", value));
      }
      return;
    case "or_pattern":
    case "captured_pattern":
    case "mut_pattern":
    case "ref_pattern":
    case "reference_pattern":
      for (const part of node.children) bindPattern(w, part, value);
      return;
    default:
      visit(w, node);
  }
}
