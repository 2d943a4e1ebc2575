import type { Graph } from "@codereach/model";
import type { GrepHit } from "@codereach/retrieval";
import { checkBudget } from "@codereach/retrieval/tokens";
import { builder } from "../builder.js";
import { connectionOf, type Page, pageArgs, pageSize, paginate } from "../connections.js";
import { offsetOf } from "../cursors.js";
import { ResultRef, resultOf, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { SliceRef } from "../source.js";
import { SymbolRef, symbolNode } from "../symbols.js";
import { budgetArgs, once, pathsArgs, type Rendered, RenderedRef, retrieval } from "./rendered.js";

const GREP_BUDGET = 2000;

type HitNode = GrepHit & { graph: Graph; context: number };

const GrepHitRef = builder.objectRef<HitNode>("GrepHit").implement({
  description: "One line that matches.",
  fields: (t) => ({
    repo: t.string({ description: "The repository.", resolve: (hit) => hit.file.repo }),
    path: t.string({ description: "Relative to the repository's root.", resolve: (hit) => hit.file.path }),
    line: t.exposeInt("line", { description: "From 1." }),
    column: t.exposeInt("column", { description: "Of the line's first match, from 1, in UTF-16 units." }),
    text: t.string({
      description: "The line as written, without its line end.",
      resolve: (hit) => hit.file.lines.line(hit.line),
    }),
    symbol: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The innermost declaration around the line.",
      resolve: ({ graph, symbol }) => symbol && symbolNode(graph, symbol),
    }),
    surroundings: t.field({
      type: SliceRef,
      description: "The line with `context` lines on each side.",
      resolve: ({ graph, file, line, context }) =>
        graph.slice(file, file.lines, Math.max(line - context, 1), line + context),
    }),
  }),
});

const GrepHitConnectionRef = connectionOf(GrepHitRef);

const GrepRef = builder.objectRef<Rendered & { hits: Page<HitNode> }>("Grep").implement({
  description: "The lines that match a pattern. `text` shows those of the page that fit.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    hits: t.field({
      type: GrepHitConnectionRef,
      description: "By repository, path and line.",
      resolve: (it) => it.hits,
    }),
  }),
});

builder.queryField("grep", (t) =>
  t.field({
    type: GrepRef,
    description: "The lines that hold a text or match a regular expression, each with the declaration around it.",
    args: {
      pattern: t.arg.string({ required: true, description: "Literal text, unless `regex` is set." }),
      regex: t.arg.boolean({ description: "The pattern is a regular expression in RE2 syntax." }),
      ignoreCase: t.arg.boolean({ description: "Upper and lower case match each other." }),
      word: t.arg.boolean({ description: "A match may not start or end inside a word." }),
      context: t.arg.int({ defaultValue: 0, description: "Lines to show before and after each hit, at most 50." }),
      ...pathsArgs,
      ...scopeArgs,
      ...budgetArgs(GREP_BUDGET),
      ...pageArgs,
    },
    resolve: async (_, args, request, info) => {
      const { checkContext, grep, renderGrep, withSymbols } = await retrieval();
      const budget = checkBudget(args.budget ?? GREP_BUDGET);
      const context = checkContext(args.context ?? 0);
      const scope = await openScope(request, args, info);
      const found = await grep(scope.results, {
        pattern: args.pattern,
        regex: args.regex ?? false,
        ignoreCase: args.ignoreCase ?? false,
        word: args.word ?? false,
        paths: args.paths ?? undefined,
        atLeast: offsetOf(args.after) + pageSize(args.first) + 1,
      });
      const page = paginate(found.matches, args, scope.graph, found.complete);
      const nodes = (await withSymbols(scope.results, page.nodes)).map((hit) => ({
        ...hit,
        graph: scope.graph,
        context,
      }));
      const caveats = [...found.caveats, ...viewCaveats(scope.results)];
      const listing = { budget, context, caveats, total: page.totalCount, complete: found.complete };
      const rendering = once(() => renderGrep(scope.results, nodes, listing));
      return { ...resultOf(scope, caveats), hits: { ...page, nodes }, rendering };
    },
  }),
);
