import type { FactsBuilder } from "../linker/builder.js";
import type { Extractor } from "../linker/definition.js";
import { docstringOf } from "./definitions.js";
import { importersIn } from "./dynamic-imports.js";
import { draft } from "./facts/index.js";
import { newFrame, runDeferred, type Walk } from "./frames.js";
import { mend } from "./mend.js";
import { readSearchPath } from "./search-path.js";
import { block } from "./statements.js";

function extract(b: FactsBuilder): void {
  const module = newFrame("module", b.file, null);
  const w: Walk = {
    b,
    frame: module,
    module,
    assigned: new Map(),
    imports: [],
    usedGlobals: new Map(),
    importers: importersIn(b.tree.source),
    inAnnotation: false,
    inTypeChecking: false,
  };
  b.doc = docstringOf(w, b.tree.root) ?? "";
  readSearchPath(b);
  block(w, b.tree.root);
  runDeferred(module);
  for (const [decl, values] of w.assigned) decl.value ??= b.union(values);
  // An import that the file itself has no use for is there to be re-exported, and so counts as code.
  for (const [node, names] of w.imports) if (names.every((name) => w.usedGlobals.has(name))) b.unhashed.push(node);
  for (const name of module.symbols.get("__all__")?.traits ?? []) {
    const decl = module.symbols.get(name);
    const outline = decl && b.outlineOf(decl);
    if (outline) outline.exported = true;
  }
}

export const extractor: Extractor = {
  grammar: {
    name: "tree-sitter-python",
    native: () => import("tree-sitter-python"),
    mend,
    atoms: ["string_content", "import_prefix"],
    trivia: ["line_continuation", ";"],
    indented: "block",
  },
  extract,
  draft,
};
