import { onlyRepo } from "@codereach/analysis";
import { builder } from "../builder.js";
import { inSession, sessionArgs } from "../gate/sessions.js";
import { ResultRef, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { type Answer, AnswerRef } from "./answer.js";
import { pathIn } from "./caller-paths.js";
import { budgetArgs, pathsArgs, type Rendered, RenderedRef, renderedOf, retrieval } from "./rendered.js";

const CONTEXT_BUDGET = 2000;
const PACK_BUDGET = 8000;

builder.queryField("context", (t) =>
  t.field({
    type: AnswerRef,
    description: "The code a task needs, within a token budget.",
    args: {
      task: t.arg.string({ required: true, description: "A question, a bug report or a change, in plain words." }),
      ...scopeArgs,
      ...budgetArgs(CONTEXT_BUDGET),
      ...sessionArgs,
      ...pathsArgs,
    },
    resolve: async (_, args, context, info): Promise<Answer> => {
      const scope = await openScope(context, args, info);
      const bundle = await inSession(context, args, async (held) =>
        (await retrieval()).context(scope.results, {
          task: args.task,
          budget: args.budget ?? CONTEXT_BUDGET,
          paths: args.paths ?? undefined,
          semantic: context.services.semantic,
          caveats: viewCaveats(scope.results),
          held,
        }),
      );
      return { ...renderedOf(scope, bundle), intent: "SEMANTIC", decidedBy: "CALLER" };
    },
  }),
);

const PackRef = builder.objectRef<Rendered>("Pack").implement({
  description: "A repository or a folder as one document.",
  interfaces: [ResultRef, RenderedRef],
  fields: () => ({}),
});

builder.queryField("pack", (t) =>
  t.field({
    type: PackRef,
    description:
      "A repository or a folder within a budget: each symbol as a name, a signature or source, by importance.",
    args: {
      path: t.arg.string({ description: "A folder or a file. By default the whole repository." }),
      ...scopeArgs,
      ...budgetArgs(PACK_BUDGET),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const repo = onlyRepo(scope);
      const graph = scope.graph.within([repo]);
      const path = args.path == null ? undefined : await pathIn(scope, args.path);
      const options = { repo, path, budget: args.budget ?? PACK_BUDGET, caveats: viewCaveats(graph) };
      return renderedOf(scope, await (await retrieval()).pack(graph, options));
    },
  }),
);
