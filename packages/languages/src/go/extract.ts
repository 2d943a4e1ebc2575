import type Parser from "tree-sitter";
import language from "tree-sitter-go";
import { type FactsBuilder, Locals } from "../linker/builder.js";
import type { Extractor } from "../linker/definition.js";
import { childOf, field, type Syntax } from "../linker/syntax.js";
import { docAbove } from "../linker/tokens.js";
import { conventionalName, type Walk } from "./context.js";
import { visit } from "./expressions.js";

function addImports(w: Walk, node: Syntax): void {
  const { b } = w;
  const path = field(node, "path");
  if (!path) {
    // A blank import is there for its effect, so it counts as code.
    if (!b.tree.tokens.slice(node.first, node.last).includes("_")) b.unhashed.push(node);
    for (const child of node.children) addImports(w, child);
    return;
  }
  const alias = field(node, "name")?.text;
  const specifier = path.text.slice(1, -1);
  const module = b.use(b.expr("module", specifier), path, "IMPORTS", null, 1);
  if (alias === ".") b.file.bases.push(b.expr("dot", "", module));
  else if (alias !== "_")
    w.imports.set(alias ?? conventionalName(specifier), alias ? b.expr("renamed", alias, module) : module);
}

function extract(b: FactsBuilder): void {
  const { tokens, root, comments, source, starts } = b.tree;
  const called = new Set(tokens.filter((_, index) => tokens[index - 1] === "." && tokens[index + 1] === "("));
  const w: Walk = { b, locals: new Locals(), imports: new Map(), matched: new Set(), called };
  const clause = childOf(root, "package_clause");
  const start = starts[clause?.first ?? 0] ?? 0;
  b.module = clause?.children[0]?.text ?? "";
  b.doc = docAbove(b.tree, b.lines, start)?.text ?? "";
  for (const comment of comments.filter(({ end }) => end <= start)) {
    const constraint = /^\/\/go:build (.+)/.exec(source.slice(comment.start, comment.end))?.[1];
    if (constraint) b.file.traits.push(`build ${constraint.trim()}`);
  }
  for (const node of root.children) {
    if (node.type === "import_declaration") addImports(w, node);
    else visit(w, node);
  }
  // The package of an import that no name matched must be called something else.
  for (const module of w.imports.values())
    if (module.op === "module" && !w.matched.has(module)) b.file.bases.push(module);
}

export const extractor: Extractor = {
  grammar: {
    language: language as Parser.Language,
    atoms: ["interpreted_string_literal", "raw_string_literal"],
    trivia: ["\n", ";", "\0", "empty_statement"],
  },
  extract,
};
