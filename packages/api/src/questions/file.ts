import { filesAtPath, type NameAt, nameAt, onlyRepo } from "@codereach/analysis";
import { CodereachError, type FileRow, type Graph } from "@codereach/model";
import { builder } from "../builder.js";
import { loadLines } from "../loaders.js";
import { type Result, ResultRef, resultOf } from "../results.js";
import { IndexedFileRef } from "../retrieval/files.js";
import { openScope, scopeArgs } from "../scope.js";
import { SymbolRef, symbolNode } from "../symbols.js";
import { UseRef, useNodes } from "./uses.js";

const NameAtRef = builder.objectRef<NameAt & { graph: Graph }>("NameAt").implement({
  description: "What the graph knows of the name at one place.",
  fields: (t) => ({
    declared: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The symbol that is declared there, if any.",
      resolve: ({ graph, declared }) => declared && symbolNode(graph, declared),
    }),
    uses: t.field({
      type: [UseRef],
      description: "One for each thing that the name may lead to, and at most 50.",
      resolve: ({ graph, uses }) => useNodes(graph, uses),
    }),
  }),
});

const SourceFileRef = builder.objectRef<Result & { file: FileRow; whole: Graph }>("SourceFile").implement({
  description: "One file, as an editor or a browser shows it.",
  interfaces: [ResultRef],
  fields: (t) => ({
    file: t.expose("file", { type: IndexedFileRef, description: "What the index knows of it." }),
    text: t.string({
      nullable: true,
      description: "All of it, which the limit on a file's size bounds; null if it was skipped. `read` fits a budget.",
      resolve: async ({ whole, file }) => (await loadLines(whole, file))?.text,
    }),
    nameAt: t.field({
      type: NameAtRef,
      description: "What is declared or used at one place, in whichever repository that leads to.",
      args: {
        line: t.arg.int({ required: true, description: "From 1." }),
        column: t.arg.int({ required: true, description: "From 1, in UTF-16 units." }),
      },
      resolve: async ({ whole, file }, at) => ({ ...(await nameAt(whole, file, at)), graph: whole }),
    }),
  }),
});

builder.queryField("file", (t) =>
  t.field({
    type: SourceFileRef,
    description: "A file's whole text, and what its names lead to. An unknown path fails with UNKNOWN_PATH.",
    args: { path: t.arg.string({ required: true, description: "From the repository's root." }), ...scopeArgs },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const own = scope.graph.within([onlyRepo(scope)]);
      const [file] = await filesAtPath(own, args.path, "");
      if (!file) {
        throw new CodereachError(
          "UNKNOWN_PATH",
          `${own.repos[0]} has no indexed file "${args.path}". Check the path and the revision.`,
        );
      }
      const caveats = file.problem && file.contentHash ? [{ code: "BROKEN_FILES", message: file.problem.message }] : [];
      return { ...resultOf(scope, caveats, own), file, whole: scope.graph };
    },
  }),
);
