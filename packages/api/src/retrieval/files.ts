import type { FileRow } from "@codereach/model";
import type { Reading } from "@codereach/retrieval";
import { checkBudget } from "@codereach/retrieval/tokens";
import { builder } from "../builder.js";
import { connectionOf, type Page, pageArgs, pageSize, paginate } from "../connections.js";
import { offsetOf } from "../cursors.js";
import { inSession, sessionArgs } from "../gate/sessions.js";
import { ResultRef, resultOf, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { FileRoleRef } from "../symbols.js";
import { pathIn } from "./caller-paths.js";
import { budgetArgs, once, type Rendered, RenderedRef, renderedOf, retrieval } from "./rendered.js";

const READ_BUDGET = 4000;
const GLOB_BUDGET = 2000;

export const IndexedFileRef = builder.objectRef<FileRow>("IndexedFile").implement({
  description: "A file that the index knows.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    language: t.exposeString("language", { nullable: true, description: "Null for a file that is not code." }),
    role: t.field({ type: FileRoleRef, description: "What the file is for.", resolve: (file) => file.role }),
    lines: t.exposeInt("lines", { description: "How many lines it has." }),
    summary: t.exposeString("summary", { description: "The first sentence of its own doc comment, or empty." }),
    skipped: t.string({
      nullable: true,
      description: "Why its text is not in the index; null when it is.",
      resolve: (file) => (file.contentHash === null ? (file.problem?.message ?? "It was skipped.") : null),
    }),
  }),
});

const ReadingRef = builder.objectRef<Rendered & { reading: Reading }>("Reading").implement({
  description: "A file, or the parts of it that fit.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    file: t.field({ type: IndexedFileRef, description: "The file that was read.", resolve: (it) => it.reading.file }),
    complete: t.boolean({ description: "Whether all that was asked for fit.", resolve: (it) => it.reading.complete }),
    nextLine: t.int({
      nullable: true,
      description: "The `startLine` from which to read on, when the budget ended a run of lines.",
      resolve: (it) => it.reading.nextLine,
    }),
  }),
});

builder.queryField("read", (t) =>
  t.field({
    type: ReadingRef,
    description: "A file or a range of its lines. A file too long for the budget gives its outline and its best parts.",
    args: {
      path: t.arg.string({ required: true, description: "Relative to the repository's root." }),
      startLine: t.arg.int({ description: "The first line, from 1." }),
      endLine: t.arg.int({ description: "The last line, inclusive." }),
      purpose: t.arg.string({ description: "What you are after, which chooses the parts of a long file." }),
      ...scopeArgs,
      ...budgetArgs(READ_BUDGET),
      ...sessionArgs,
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const reading = await inSession(context, args, async (held) =>
        (await retrieval()).read(scope.results, {
          path: await pathIn(scope, args.path),
          startLine: args.startLine ?? undefined,
          endLine: args.endLine ?? undefined,
          purpose: args.purpose ?? undefined,
          budget: args.budget ?? READ_BUDGET,
          caveats: viewCaveats(scope.results),
          held,
        }),
      );
      return { ...renderedOf(scope, reading), reading };
    },
  }),
);

const IndexedFileConnectionRef = connectionOf(IndexedFileRef);

const GlobRef = builder.objectRef<Rendered & { files: Page<FileRow> }>("Glob").implement({
  description: "The files that match a glob. `text` lists those of the page that fit.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    files: t.field({
      type: IndexedFileConnectionRef,
      description: "By repository and path.",
      resolve: (it) => it.files,
    }),
  }),
});

builder.queryField("glob", (t) =>
  t.field({
    type: GlobRef,
    description: "The indexed files whose path matches a glob.",
    args: {
      pattern: t.arg.string({
        required: true,
        description: "With *, **, ?, [a-z] and {a,b}, from the repository's root. Without a slash, at any depth.",
      }),
      ...scopeArgs,
      ...budgetArgs(GLOB_BUDGET),
      ...pageArgs,
    },
    resolve: async (_, args, context, info) => {
      const budget = checkBudget(args.budget ?? GLOB_BUDGET);
      const scope = await openScope(context, args, info);
      const { glob, renderGlob } = await retrieval();
      const found = await glob(scope.results, args.pattern, offsetOf(args.after) + pageSize(args.first) + 1);
      const files = paginate(found.files, args, scope.graph, found.complete);
      const caveats = [...found.caveats, ...viewCaveats(scope.results)];
      const listing = { budget, caveats, total: files.totalCount, complete: found.complete };
      return { ...resultOf(scope, caveats), files, rendering: once(() => renderGlob(files.nodes, listing)) };
    },
  }),
);
