import type { Condensed } from "@codereach/gate/condense/index";
import type { OriginalPage } from "@codereach/gate/condense/originals";
import { type Caveat, type Graph, hasCode } from "@codereach/model";
import { countTokens } from "@codereach/retrieval/tokens";
import { builder } from "../builder.js";
import { CaveatRef, viewCaveats } from "../results.js";
import { budgetArgs } from "../retrieval/rendered.js";
import { openScope, scopeArgs } from "../scope.js";
import { memoryOf } from "./sessions.js";

const BUDGET = 2000;
const originals = () => import("@codereach/gate/condense/originals");

const CondensedRef = builder.objectRef<Condensed & { id: string }>("Condensed").implement({
  description: "The output of a command at three lengths: one line, the filtered text, and by its id the original.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Gets the whole output from `original`." }),
    abstract: t.exposeString("abstract", { description: "The outcome in one line." }),
    text: t.exposeString("text", {
      description: "Every failure with its message and own frames, and the summary. The budget bounds this field.",
    }),
    tokens: t.int({ description: "Length of text in o200k_base tokens.", resolve: ({ text }) => countTokens(text) }),
    changed: t.exposeBoolean("changed", { description: "False when the output was short, and text is all of it." }),
    caveats: t.field({ type: [CaveatRef], description: "What was left out.", resolve: ({ caveats }) => caveats }),
  }),
});

builder.queryField("condense", (t) =>
  t.field({
    type: CondensedRef,
    description: "Filters the long output of a test run, a compiler, a crash or a diff.",
    args: {
      output: t.arg.string({ required: true, description: "What the command printed." }),
      ...scopeArgs,
      ...budgetArgs(BUDGET),
    },
    async resolve(_, args, context, info) {
      const [{ condense }, { keepOriginal, originalId }] = await Promise.all([
        import("@codereach/gate/condense/index"),
        originals(),
      ]);
      const caveats: Caveat[] = [];
      let graph: Graph | undefined;
      try {
        graph = (await openScope(context, args, info)).results;
        caveats.push(...viewCaveats(graph));
      } catch (error) {
        // The output has been consumed by now, so the want of an index must not cost the caller all of it.
        if (!hasCode(error, "NOT_INDEXED")) throw error;
        caveats.push({ code: "NOT_INDEXED", message: `Frames come without their source. ${error.message}` });
      }
      const id = originalId(args.output);
      const pointer = `Whole output: codereach original ${id}`;
      const condensed = await condense(args.output, { budget: args.budget ?? BUDGET, graph, pointer });
      await keepOriginal(memoryOf(context), args.output);
      return { ...condensed, id, caveats: [...caveats, ...condensed.caveats] };
    },
  }),
);

const OriginalRef = builder.objectRef<OriginalPage>("Original").implement({
  description: "Lines of an output that was condensed, as they were.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "Whole lines; one that alone exceeds the budget is cut." }),
    startLine: t.exposeInt("startLine", { description: "The first line of text, from 1." }),
    endLine: t.exposeInt("endLine", { description: "Its last line. Ask from the next for more." }),
    totalLines: t.exposeInt("totalLines", { description: "How many lines the output has." }),
  }),
});

builder.queryField("original", (t) =>
  t.field({
    type: OriginalRef,
    description: "The output that this caller gave to `condense`.",
    args: {
      id: t.arg.id({ required: true, description: "From `condense`." }),
      startLine: t.arg.int({ defaultValue: 1, description: "Where to start." }),
      ...budgetArgs(BUDGET),
    },
    resolve: async (_, { id, startLine, budget }, context) =>
      (await originals()).readOriginal(memoryOf(context), id, startLine ?? 1, budget ?? BUDGET),
  }),
);
