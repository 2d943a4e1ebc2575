import { append } from "@codereach/model";
import { type FactsBuilder, Locals } from "../linker/builder.js";
import type { Extractor } from "../linker/definition.js";
import { childOf, type Syntax } from "../linker/syntax.js";
import { docAbove } from "../linker/tokens.js";
import type { Walk } from "./context.js";
import { declareCompactFile } from "./declarations.js";
import { visit } from "./expressions.js";
import { draft } from "./facts/index.js";
import { library, PLATFORM_TYPES } from "./library.js";
import { importsModule, mend } from "./mend.js";

const segmentsOf = (node: Syntax): Syntax[] =>
  node.type === "identifier" ? [node] : node.type === "scoped_identifier" ? node.children.flatMap(segmentsOf) : [];

const dotted = (segments: readonly Syntax[]): string => segments.map(({ text }) => text).join(".");

/** What a module exports is not read. The platform's packages are known, and a module is named after its main package. */
function packagesOf(module: string): string[] {
  const platform = new Set([...Object.keys(library), ...PLATFORM_TYPES.keys()].map((it) => it.replace(/\.java$/, "")));
  return module === "java.base" || module === "java.se" ? [...platform] : [module];
}

function importModule({ b }: Walk, module: string): void {
  for (const name of packagesOf(module)) b.file.bases.push(b.expr("wildcard", "", b.expr("package", name)));
}

function addImport(w: Walk, node: Syntax): void {
  const { b } = w;
  const segments = node.children.flatMap(segmentsOf);
  const [first] = segments;
  const isStatic = b.token(node.first + 1) === "static";
  const isWildcard = childOf(node, "asterisk") !== undefined;
  if (!first) return;
  b.unhashed.push(node);
  if (importsModule(b.tree.source.slice(b.tree.starts[node.first], b.tree.ends[node.last - 1]))) {
    importModule(w, dotted(segments));
    return;
  }
  const member = isStatic && !isWildcard ? segments.pop() : undefined;
  const capital = segments.findIndex(({ text }) => /^\p{Lu}/u.test(text));
  const typesFrom = capital >= 0 ? capital : segments.length - Number(isStatic || !isWildcard);
  let imported = b.expr("package", dotted(segments.slice(0, typesFrom)));
  for (const segment of segments.slice(typesFrom)) {
    imported = b.use(b.expr("typeMember", segment.text, imported), segment, "REFERENCES", "import");
  }
  b.use(b.expr("alias", dotted(segments), imported), first, "IMPORTS");
  if (member) {
    append(w.staticImports, member.text, imported);
    b.use(b.expr("staticImport", member.text, imported), member, "REFERENCES", "import");
  } else if (isWildcard) b.file.bases.push(b.expr(isStatic ? "staticWildcard" : "wildcard", "", imported));
  else w.imports.set(imported.name, imported);
}

function extract(b: FactsBuilder): void {
  const w: Walk = {
    b,
    locals: new Locals(),
    typeParameters: new Locals(),
    imports: new Map(),
    staticImports: new Map(),
    usesLombok: b.tree.tokens.includes("lombok"),
    type: null,
    inHeader: false,
    returns: null,
    yields: null,
  };
  // The unnamed package has a name here, so that its files list their types like any other.
  b.module = ".";
  const isCompact = b.tree.root.children.some(({ type }) => type === "method_declaration");
  for (const node of b.tree.root.children) {
    if (node.type === "import_declaration") addImport(w, node);
    else if (node.type === "package_declaration") b.module = dotted(node.children.flatMap(segmentsOf)) || ".";
    else if (node.type !== "module_declaration" && !isCompact) w.locals.block(() => visit(w, node));
  }
  if (isCompact) {
    importModule(w, "java.base");
    declareCompactFile(w);
  }
  const firstType = b.tree.root.children.find(({ type }) => !/^(import|package)_/.test(type));
  b.doc = docAbove(b.tree, b.lines, b.tree.starts[firstType?.first ?? 0] ?? 0)?.text ?? "";
}

export const extractor: Extractor = {
  grammar: {
    name: "tree-sitter-java",
    native: () => import("tree-sitter-java"),
    mend,
    atoms: ["string_literal"],
    trivia: [],
  },
  extract,
  draft,
};
