import { exportPage, onlyRepo } from "@codereach/analysis";
import { builder, describedEnum } from "../builder.js";
import { PageInfoRef, type PagePosition } from "../connections.js";
import { offsetOf } from "../cursors.js";
import { type Result, ResultRef, resultOf } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";

const ExportKindRef = describedEnum("ExportKind", "What an export holds.", {
  CALLS: "Each resolved call: file, line, name, toRepo, toFile, toLine, toEndLine.",
  ENDPOINTS:
    "Each route, RPC and subscription, with the place of its handler: kind, method, path, file, line, endLine.",
  GRAPH: "Each file, followed by the symbols, edges and keys that it owns.",
});

const ExportRef = builder.objectRef<Result & { text: string; pageInfo: PagePosition }>("Export").implement({
  description: "The rows of some files of one repository, in path order.",
  interfaces: [ResultRef],
  fields: (t) => ({
    text: t.exposeString("text", { description: "JSON Lines. The pages of an export, joined, are the whole." }),
    pageInfo: t.field({ type: PageInfoRef, description: "How to get more.", resolve: (page) => page.pageInfo }),
  }),
});

builder.queryField("export", (t) =>
  t.field({
    type: ExportRef,
    description: "A repository's calls, its endpoints or its whole graph as sorted JSON Lines, a few megabytes a page.",
    args: {
      kind: t.arg({ type: ExportKindRef, required: true, description: "What to export." }),
      ...scopeArgs,
      after: t.arg.string({ description: "The `endCursor` of the page before." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const graph = scope.graph.within([onlyRepo(scope), ...scope.reach.repos]);
      const { text, ...position } = await exportPage(graph, onlyRepo(scope), args.kind, offsetOf(args.after));
      return { ...resultOf(scope, []), text, pageInfo: { graphs: [scope.graph], ...position } };
    },
  }),
);
