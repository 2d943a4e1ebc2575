import { append } from "@codereach/model";
import { type FactsBuilder, Locals } from "../../linker/builder.js";
import type { Extractor } from "../../linker/definition.js";
import { childOf, childrenOf, type Syntax } from "../../linker/syntax.js";
import { docAbove } from "../../linker/tokens.js";
import { draft } from "../facts/index.js";
import { mend } from "../syntax/mend.js";
import { invokedBy, isDeclaration, nameOf } from "../syntax/nodes.js";
import { reshape } from "../syntax/reshape.js";
import type { Walk } from "./context.js";
import { visit } from "./expressions.js";
import { declareProperty } from "./functions.js";
import { jvmNameTraits, readAnnotations } from "./modifiers.js";

const segmentsOf = (node: Syntax): Syntax[] => [...childrenOf(childOf(node, "qualified_identifier"))];

const dotted = (segments: readonly Syntax[]): string => segments.map(nameOf).join(".");

function addImport(w: Walk, node: Syntax): void {
  const { b } = w;
  const segments = segmentsOf(node);
  const [first] = segments;
  if (!first) return;
  b.unhashed.push(node);
  const whole = dotted(segments);
  const last = b.keywords(node).includes("*") ? undefined : segments.pop();
  const capital = segments.findIndex(({ text }) => /^\p{Lu}/u.test(text));
  const typesFrom = capital < 0 ? segments.length : capital;
  let imported = b.expr("package", dotted(segments.slice(0, typesFrom)));
  for (const segment of segments.slice(typesFrom)) {
    imported = b.use(b.expr("typeMember", nameOf(segment), imported), segment, "REFERENCES", "import");
  }
  if (last) {
    imported = b.use(b.expr("import", nameOf(last), imported), last, "REFERENCES", "import");
    append(w.imports, nameOf(childOf(node, "identifier") ?? last), imported);
  } else b.file.bases.push(imported);
  b.use(b.expr("alias", whole, imported), first, "IMPORTS");
}

function extract(b: FactsBuilder): void {
  const w: Walk = { b, locals: new Locals(), imports: new Map(), exits: [], header: null };
  reshape(b.tree);
  const nodes = b.tree.root.children.flatMap((node) => (node.type === "ERROR" ? node.children : node));
  // The default package has the name that Java's has.
  b.module = ".";
  for (const node of nodes) {
    if (node.type === "import") addImport(w, node);
    else if (node.type === "package_header") b.module = dotted(segmentsOf(node)) || ".";
  }
  for (const node of nodes) {
    if (node.type === "file_annotation") {
      const annotations = node.children.flatMap((child) => invokedBy(child) ?? []);
      b.file.traits.push(...jvmNameTraits(w, annotations));
      readAnnotations(w, annotations);
    } else if (node.type === "property_declaration") declareProperty(w, node);
    else if (node.children.length > 0 && !/^(import|package_header|qualified_identifier)$/.test(node.type))
      w.locals.block(() => visit(w, node));
  }
  b.doc = docAbove(b.tree, b.lines, b.tree.starts[nodes.find(isDeclaration)?.first ?? 0] ?? 0)?.text ?? "";
}

export const extractor: Extractor = {
  grammar: {
    name: "@tree-sitter-grammars/tree-sitter-kotlin",
    atoms: ["character_literal"],
    trivia: ["shebang"],
    mend,
  },
  extract,
  draft,
};
