import { type FactsBuilder, Locals } from "../linker/builder.js";
import type { Extractor } from "../linker/definition.js";
import { childOf, field, type Syntax } from "../linker/syntax.js";
import { docAbove } from "../linker/tokens.js";
import { conventionalName, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { draft } from "./facts/index.js";
import { mend } from "./mend.js";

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
  if (!alias) w.matched.set(module, false);
  if (alias === ".") b.file.bases.push(b.expr("dot", "", module));
  else if (alias !== "_")
    w.imports.set(alias ?? conventionalName(specifier), alias ? b.expr("renamed", alias, module) : module);
}

/** The go:build line, or else the older +build lines in its syntax. */
function constraintsIn(comments: readonly string[]): string[] {
  const after = (prefix: RegExp): string[] =>
    comments.filter((text) => prefix.test(text)).map((text) => text.replace(prefix, "").trim());
  const current = after(/^\/\/go:build /);
  if (current.length > 0) return current;
  return after(/^\/\/ *\+build /).map((line) => line.replace(/\s+/g, " || ").replaceAll(",", " && "));
}

function extract(b: FactsBuilder): void {
  const { tokens, root, comments, source, starts } = b.tree;
  const called = new Set(tokens.filter((_, index) => tokens[index - 1] === "." && tokens[index + 1] === "("));
  const w: Walk = { b, locals: new Locals(), imports: new Map(), matched: new Map(), called };
  const clause = childOf(root, "package_clause");
  const start = starts[clause?.first ?? 0] ?? 0;
  b.module = clause?.children[0]?.text ?? "";
  b.doc = docAbove(b.tree, b.lines, start)?.text ?? "";
  const header = comments.filter(({ end }) => end <= start).map((comment) => source.slice(comment.start, comment.end));
  b.file.traits.push(...constraintsIn(header).map((constraint) => `build ${constraint}`));
  for (const node of root.children) {
    if (node.type === "import_declaration") addImports(w, node);
    else visit(w, node);
  }
  // The package of an import that no name matched is called something else, perhaps what another was taken to be.
  if ([...w.matched.values()].includes(false)) b.file.bases.push(...w.matched.keys());
}

export const extractor: Extractor = {
  grammar: {
    name: "tree-sitter-go",
    native: () => import("tree-sitter-go"),
    mend,
    atoms: ["interpreted_string_literal", "raw_string_literal"],
    trivia: ["\n", ";", "\0", "empty_statement"],
  },
  extract,
  draft,
};
