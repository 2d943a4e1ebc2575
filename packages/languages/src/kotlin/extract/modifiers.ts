import type { SymbolKind } from "@codereach/model";
import { HOOK, TEST } from "../../java/test-annotations.js";
import type { Outline } from "../../linker/builder.js";
import { type Decl, isType } from "../../linker/facts.js";
import { childOf, childrenOf, type Syntax } from "../../linker/syntax.js";
import { allOf, annotationsIn, argumentOf, type Invoked, nameOf, simpleName } from "../syntax/nodes.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { typeName } from "./types.js";

/** Annotations that only the compiler or a checker reads. */
const INERT = /^(Suppress\w*|Deprecated|OptIn|Jvm\w+|Throws|Volatile|Synchronized|PublishedApi|Experimental\w*)$/;
const TRAITS = new Set(["override", "data", "inner", "annotation", "const", "expect", "actual", "lateinit"]);

export const annotationName = ({ type }: Invoked): string => simpleName(type)?.text ?? "";

/** The trait `as NAME` for a `@JvmName("NAME")`. */
export function jvmNameTraits({ b }: Walk, annotations: readonly Invoked[]): string[] {
  const [name] = annotations.find((it) => annotationName(it) === "JvmName")?.args ?? [];
  return name ? [`as ${b.token(name.last - 2)}`] : [];
}

export function readAnnotations(w: Walk, annotations: readonly Invoked[]): void {
  const { b } = w;
  for (const { type, args = [] } of annotations) {
    const named = typeName(w, type);
    for (const { name, value } of args.map(argumentOf)) {
      if (name) b.use(b.expr("attribute", name.text, named), name, "REFERENCES");
      visit(w, value);
    }
  }
}

/**
 * Declares a symbol with the modifiers of its node, and records the uses in its annotations. A declaration that is
 * `internal` is public in its row, since Java sees it so, but is not exported.
 */
export function declare(
  w: Walk,
  kind: SymbolKind,
  node: Syntax,
  name: Syntax,
  parts: Pick<Outline, "head" | "body" | "result" | "alwaysInherited">,
): Decl {
  const { b } = w;
  const owner = b.scope;
  const list = childOf(node, "modifiers");
  const keywords = childrenOf(list).filter(({ type }) => type !== "annotation");
  const words = keywords.map(({ text }) => text);
  const isVisible = !words.includes("private") && !words.includes("internal");
  const decl = b.declare(kind, nameOf(name), {
    ...parts,
    whole: node,
    name: name.first,
    head: [...keywords, ...parts.head],
    body: [...allOf(list, "annotation"), ...parts.body],
    exported: isVisible && (owner === b.file || (isType(owner) && !!b.outlineOf(owner)?.exported)),
  });
  for (const word of words) {
    if (word === "abstract" || word === "private" || word === "protected") decl.modifiers.push(word);
    else if (word === "suspend") decl.modifiers.push("async");
    else if (TRAITS.has(word)) decl.traits.push(word);
  }
  if (!words.includes("private") && !words.includes("protected")) decl.traits.push("public");
  if (owner.traits.includes("object") && !isType(decl) && !words.includes("override")) decl.modifiers.push("static");
  const annotations = annotationsIn(list);
  const names = annotations.map(annotationName);
  if (names.some((it) => !INERT.test(it))) decl.modifiers.push("decorated");
  if (names.some((it) => HOOK.test(it))) decl.modifiers.push("entry");
  if (kind === "METHOD" && names.some((it) => TEST.test(it))) decl.traits.push("test");
  decl.traits.push(...names.filter((it) => /^Jvm(Static|Field|Overloads)$/.test(it)), ...jvmNameTraits(w, annotations));
  if (annotations.some((it) => annotationName(it) === "Deprecated" && isHidden(w, it))) decl.traits.push("hidden");
  b.within(decl, () => readAnnotations(w, annotations));
  return decl;
}

const isHidden = ({ b }: Walk, { node }: Invoked): boolean =>
  b.tree.tokens.slice(node.first, node.last).includes("HIDDEN");

/** The first token after a declaration's modifiers. */
export const afterModifiers = (node: Syntax): number => childOf(node, "modifiers")?.last ?? node.first;
