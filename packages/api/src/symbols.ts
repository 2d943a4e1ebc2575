import {
  type Certainty,
  type FileRole,
  type Graph,
  packageAt,
  type SymbolKind,
  type SymbolRow,
} from "@codereach/model";
import { builder, describedEnum } from "./builder.js";
import { connectionOf } from "./connections.js";
import { loadFile, loadLines, loadSymbol, once } from "./loaders.js";
import { SliceRef } from "./source.js";

export interface SymbolNode extends SymbolRow {
  graph: Graph;
}

// A spread that comes first gives each result a shape of its own in V8, which slows every later read.
export const symbolNode = (graph: Graph, row: SymbolRow): SymbolNode => Object.assign({}, row, { graph });

export const SymbolKindRef = describedEnum<SymbolKind>("SymbolKind", "What a symbol declares.", {
  FILE: "A source file, which owns its top-level code.",
  CLASS: "A class, a record or a struct.",
  INTERFACE: "An interface or a protocol.",
  TYPE: "A type alias or a named type.",
  ENUM: "An enumeration.",
  FUNCTION: "A function outside any class.",
  METHOD: "A function that belongs to a type.",
  CONSTRUCTOR: "A constructor.",
  FIELD: "A field, a property or an enum member.",
  VARIABLE: "A top-level constant or variable.",
  TEST: "A test case or a group of them, named by its title.",
  NAMESPACE: "A namespace.",
  ROUTE: "An endpoint, named like `GET /users/{id}`, where it is registered.",
});

export const CertaintyRef = describedEnum<Certainty>("Certainty", "How sure a use is.", {
  RESOLVED: "Proven.",
  DISPATCH: "Through an interface or an overridden method.",
  CONVENTION: "Through a name written as data, such as the URL of a route.",
  POSSIBLE: "The same name, on a receiver of unknown type.",
});

export const FileRoleRef = describedEnum<FileRole>("FileRole", "What a file is for.", {
  PRODUCTION: "Code that ships.",
  TEST: "Tests and their support.",
  EXAMPLE: "Examples and benchmarks.",
  GENERATED: "Code that a tool wrote.",
  DOCUMENT: "Prose.",
  OTHER: "Anything else, such as settings and data.",
});

export const SymbolRef = builder.objectRef<SymbolNode>("Symbol");

SymbolRef.implement({
  description: "A declaration, a test case or a source file.",
  fields: (t) => ({
    id: t.exposeID("id", {
      description: "`repo:path#Outer.name`. It survives edits elsewhere, and is a valid target.",
    }),
    kind: t.field({ type: SymbolKindRef, description: "What it declares.", resolve: (symbol) => symbol.kind }),
    name: t.exposeString("name", { description: "Its own name; a file's base name; a test's title." }),
    qualifiedName: t.exposeString("qualifiedName", { description: "`Outer.name`; a file's path." }),
    repo: t.exposeString("repo", { description: "The repository." }),
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    packageRoot: t.string({
      description: "The folder of the innermost package that holds it; empty at the root, or outside any package.",
      resolve: ({ graph, repo, path }) => packageAt(graph.pin(repo).snapshot.provides, path)?.root ?? "",
    }),
    startLine: t.exposeInt("startLine", {
      description: "Its first line, with decorators and without the doc comment.",
    }),
    endLine: t.exposeInt("endLine", { description: "Its last line, inclusive." }),
    signature: t.exposeString("signature", { description: "The head of the declaration on one line." }),
    doc: t.exposeString("doc", { description: "Its doc comment without the markers; empty when it has none." }),
    exported: t.exposeBoolean("exported", { description: "Whether other modules can reach it." }),
    role: t.field({
      type: FileRoleRef,
      description: "What its file is for.",
      resolve: (symbol) => once(loadFile(symbol.graph, symbol), (file) => file?.role ?? "OTHER"),
    }),
    parent: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The symbol that contains it; null for a file.",
      resolve: async ({ graph, parent }) => {
        const row = parent && (await loadSymbol(graph, parent));
        return row ? symbolNode(graph, row) : null;
      },
    }),
    source: t.field({
      type: SliceRef,
      nullable: true,
      description: "Its exact source, up to `maxLines`; null when the file's text is not stored.",
      args: {
        doc: t.arg.boolean({ defaultValue: false, description: "Starts at the doc comment above it." }),
        maxLines: t.arg.int({ defaultValue: 2000, description: "Cuts it short; the slice's `endLine` then shows so." }),
      },
      resolve: async (symbol, { doc, maxLines }) => {
        const lines = await loadLines(symbol.graph, symbol);
        const start = doc ? symbol.docLine : symbol.startLine;
        const end = Math.min(symbol.endLine, start + Math.max(maxLines ?? 2000, 1) - 1);
        return lines ? symbol.graph.slice(symbol, lines, start, end) : null;
      },
    }),
  }),
});

export const SymbolConnectionRef = connectionOf(SymbolRef);
