import type { Visibility } from "@codereach/model";
import type { Outline } from "../../linker/builder.js";
import type { Decl } from "../../linker/facts.js";
import { childOf, type Syntax, span } from "../../linker/syntax.js";
import { docAbove, textOf } from "../../linker/tokens.js";
import type { Item } from "./attributes.js";
import type { Walk } from "./context.js";

function visibilityOf({ b }: Walk, node: Syntax): Visibility {
  const written = childOf(node, "visibility_modifier");
  if (!written) return "private";
  if (written.last - written.first === 1) return "public";
  return b.token(written.first + 2) === "self" ? "private" : "package";
}

/** Name resolution needs to know which declarations other modules see. */
export function noteVisibility(w: Walk, decl: Decl, node: Syntax): void {
  const visibility = visibilityOf(w, node);
  if (visibility !== "private") decl.traits.push(visibility);
}

/** The outline of an item whose head ends before the token `headEnd`. Its attributes count for its body. */
export function outlineOf(w: Walk, { node, whole }: Item, name: Syntax, headEnd = node.last): Outline {
  const { tree, lines } = w.b;
  const visibility = visibilityOf(w, node);
  const head = [span(node.first, w.b.token(headEnd - 1) === ";" ? headEnd - 1 : headEnd)];
  const outline: Outline = {
    whole,
    name: name.first,
    head,
    body: [span(whole.first, node.first), span(headEnd, node.last)],
    exported: visibility !== "private",
    visibility,
    signature: textOf(tree, head),
  };
  // A comment may also stand between the attributes and the item.
  const inner = whole.first < node.first ? docAbove(tree, lines, tree.starts[node.first] ?? 0) : null;
  return inner ? { ...outline, doc: inner.text } : outline;
}

/** For a variant, and for a member of a trait or of its implementation, which is as visible as its owner. */
export const inheritVisibility = (outline: Outline): Outline =>
  Object.assign(outline, { exported: true, visibility: "public" });
