import { type FactsBuilder, Locals } from "../../linker/builder.js";
import type { Extractor } from "../../linker/definition.js";
import { childrenOf, field, type Syntax } from "../../linker/syntax.js";
import { docAbove } from "../../linker/tokens.js";
import { draft } from "../facts/index.js";
import { HAS_GLOBAL_USINGS, ROOT_NAMESPACE } from "../link/heads.js";
import { readAttributes } from "./attributes.js";
import { type Walk, withState } from "./context.js";
import { declareType, TYPE_KINDS } from "./declarations.js";
import { plainDoc } from "./docs.js";
import { fallbackTest, mend } from "./preprocessor.js";
import { readStatements } from "./statements.js";
import { nameOf, segmentsOf, simpleName, typeName, typeValue } from "./types.js";

/** Every `using` becomes a base of the file. Its scope is the namespace that it is written in. */
function readUsing(w: Walk, node: Syntax, modules: Set<string>): void {
  const { b } = w;
  const [alias, target] = [field(node, "name"), node.children.at(-1)];
  if (!target || target === alias) return;
  const words = b.keywords(node);
  const segments = segmentsOf(target);
  const isNamed = /name$|^identifier$/.test(target.type);
  // Dots would make each part of a namespace a word that the file's declarations depend on.
  let directive = b.expr("using", segments.join(":"));
  let imported = directive;
  if (alias || words.includes("static")) {
    imported = isNamed ? typeName(w, target) : b.expr("type", "", typeValue(w, target));
    if (isNamed) b.use(imported, simpleName(target), "REFERENCES", "import");
    directive = b.expr(alias ? "usingAlias" : "usingStatic", nameOf(alias), imported);
  }
  if (isNamed) b.use(b.expr("alias", segments.join("."), imported), target, "IMPORTS");
  if (words.includes("global")) modules.add(HAS_GLOBAL_USINGS);
  b.file.bases.push(words.includes("global") ? b.expr("global", "", directive) : directive);
  b.unhashed.push(node);
}

/** A namespace is a hidden declaration without a name, so that no id and no update depends on it. */
function readNamespace(w: Walk, name: Syntax | undefined, nodes: readonly Syntax[], modules: Set<string>): void {
  const namespace = [w.namespace, ...segmentsOf(name)].filter(Boolean).join(".");
  const decl = w.b.declare("NAMESPACE", "");
  decl.traits.push(`namespace ${namespace}`);
  w.b.within(decl, () => withState(w, { namespace }, () => readDeclarations(w, nodes, modules)));
}

function readDeclarations(w: Walk, nodes: readonly Syntax[], modules: Set<string>): void {
  for (const [index, node] of nodes.entries()) {
    if (node.type === "file_scoped_namespace_declaration" && w.namespace === "") {
      readNamespace(w, field(node, "name"), nodes.slice(index + 1), modules);
      return;
    }
    if (node.type === "using_directive") withState(w, { lookup: "usingName" }, () => readUsing(w, node, modules));
    else if (node.type === "global_attribute") readAttributes(w, node);
    else if (node.type === "ERROR") readDeclarations(w, node.children, modules);
    else if (node.type === "namespace_declaration") {
      readNamespace(w, field(node, "name"), childrenOf(field(node, "body")), modules);
    } else if (TYPE_KINDS.has(node.type)) {
      modules.add(w.namespace || ROOT_NAMESPACE);
      declareType(w, node);
    }
  }
}

function extract(b: FactsBuilder): void {
  const w: Walk = {
    b,
    locals: new Locals(),
    typeParameters: new Locals(),
    namespace: "",
    type: null,
    lookup: "typeName",
    returns: null,
    isFallback: fallbackTest(b.tree),
  };
  const { children } = b.tree.root;
  const modules = new Set<string>();
  b.plainDoc = plainDoc;
  readDeclarations(w, children, modules);
  b.module = [...modules].sort().join(" ");
  const statements = children.filter(({ type }) => type === "global_statement").flatMap(childrenOf);
  if (statements.length > 0) b.file.modifiers.push("entry");
  w.locals.block(() => {
    w.locals.set("args", b.expr("system", "ArrayOf", null, [b.constant("system", "String")]));
    readStatements(w, statements);
  });
  const outer = children.flatMap((node) =>
    node.type === "namespace_declaration" ? childrenOf(field(node, "body")) : node,
  );
  const firstType = outer.find(({ type }) => TYPE_KINDS.has(type));
  b.doc = plainDoc((firstType && docAbove(b.tree, b.lines, b.tree.starts[firstType.first] ?? 0)?.text) ?? "");
}

export const extractor: Extractor = {
  grammar: {
    name: "tree-sitter-c-sharp",
    atoms: ["string_literal", "raw_string_literal", "character_literal", "this", "base"],
    trivia: [],
    mend,
  },
  extract,
  draft,
};
