import { MAX_DOC } from "@codereach/model";
import { type FactsBuilder, Locals } from "../../linker/builder.js";
import type { Extractor, ParseFragment } from "../../linker/definition.js";
import { clipped } from "../../linker/tokens.js";
import { draft } from "../facts/index.js";
import { itemsOf } from "./attributes.js";
import type { Walk } from "./context.js";
import { declareItems } from "./items.js";
import { parseMacroArguments } from "./macro-arguments.js";
import { mend } from "./mend.js";

/** The `//!` and `/*!` comments before the first item. */
function moduleDoc({ tree: { source, comments, root, starts } }: FactsBuilder): string {
  const first = root.children.find(({ type }) => type !== "inner_attribute_item");
  const end = first ? (starts[first.first] ?? 0) : source.length;
  const texts = comments.filter((it) => it.end <= end).map((it) => source.slice(it.start, it.end));
  const lines = texts.flatMap((text) => (text[2] === "!" ? text.replace(/^\/[/*]! ?|\*\/$/g, "").trimEnd() : []));
  return clipped(lines.join("\n").replaceAll("\r\n", "\n").trim(), MAX_DOC);
}

function extract(b: FactsBuilder, parse: ParseFragment): void {
  parseMacroArguments(b.tree, parse);
  b.doc = moduleDoc(b);
  const { source, comments } = b.tree;
  // An item's doc is none of the module's comments, and the grammar counts the line end into a doc comment.
  b.tree.comments = comments
    .filter(({ start }) => source[start + 2] !== "!")
    .map(({ start, end }) => ({ start, end: start + source.slice(start, end).trimEnd().length }));
  const w: Walk = { b, locals: new Locals(), types: new Locals(), result: undefined, testMacros: new Map() };
  declareItems(w, itemsOf(b.tree.root.children));
}

export const extractor: Extractor = {
  grammar: { name: "tree-sitter-rust", atoms: ["string_literal", "raw_string_literal"], trivia: [], mend },
  extract,
  draft,
};
