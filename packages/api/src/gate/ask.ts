import type { Asking } from "@codereach/gate";
import type { SessionState } from "@codereach/gate/sessions";
import { Graph } from "@codereach/model";
import { builder } from "../builder.js";
import { resultOf, viewCaveats } from "../results.js";
import { type Answer, AnswerRef, IntentRef } from "../retrieval/answer.js";
import { budgetArgs } from "../retrieval/rendered.js";
import { holdsPreview, openScope, scopeArgs, viewRequestOf } from "../scope.js";
import { inSession, memoryOf, sessionArgs } from "./sessions.js";

declare module "../retrieval/answer.js" {
  interface Answer {
    rule?: string | null;
    route?: string;
  }
}

const BUDGET = 2000;

builder.objectFields(AnswerRef, (t) => ({
  rule: t.string({
    nullable: true,
    description: "The name of the rule that read the request, if one did. For people: names may change.",
    resolve: ({ rule }) => rule,
  }),
  route: t.string({
    description: "The retrieval that served it, such as definition, grep or callers. For people: names may change.",
    resolve: ({ route }) => route ?? "bundle",
  }),
}));

builder.queryField("ask", (t) =>
  t.field({
    type: AnswerRef,
    description:
      "Routes a request in plain words to the cheapest retrieval that answers it. Finding nothing is a caveat, not an error.",
    args: {
      request: t.arg.string({ required: true, description: "A question, a name, a traceback or a change to plan." }),
      ...scopeArgs,
      ...budgetArgs(BUDGET),
      ...sessionArgs,
      intent: t.arg({ type: IntentRef, description: "Serves the request as this, whatever its shape." }),
    },
    async resolve(_, args, context, info): Promise<Answer> {
      const { store, views, semantic, intentModel } = context.services;
      const { ask, askOfSource, sourceReadingOf } = await import("@codereach/gate");
      const early = args.intent ? undefined : sourceReadingOf(args.request);
      let scope = await openScope(context, args, info, early !== undefined);
      const answer = await inSession(context, args, async (held, session) => {
        const asking = (): Asking => ({
          request: args.request,
          budget: args.budget ?? BUDGET,
          revision: viewRequestOf(context, args).revision,
          caveats: viewCaveats(scope.results),
          scope,
          views,
          semantic,
          held,
          session,
          open: (view) => new Graph(store, view),
        });
        if (early && holdsPreview(scope)) {
          const found = await askOfSource(asking(), early);
          if (found) return found;
          scope = await openScope(context, args, info);
        }
        return ask(asking(), { intent: args.intent ?? undefined, model: intentModel });
      });
      const from = ["IMPACT", "MUTATE"].includes(answer.intent) ? scope.reach : scope.results;
      return { ...answer, ...resultOf(scope, answer.caveats, from), rendering: async () => answer };
    },
  }),
);

const SessionRef = builder.objectRef<SessionState>("Session").implement({
  description: 'What one session was sent and spared. Ask it "what have we looked at" for the source.',
  fields: (t) => ({
    requests: t.exposeInt("requests", { description: "How many answers it has had." }),
    tokensSent: t.exposeInt("tokensSent", { description: "The tokens of their texts." }),
    tokensSaved: t.exposeInt("tokensSaved", { description: "The tokens of the source that pointers stood for." }),
  }),
});

builder.queryField("session", (t) =>
  t.field({
    type: SessionRef,
    description: "One of the caller's sessions. One that is unknown or has expired has had no requests.",
    args: { id: t.arg.id({ required: true, description: "As given to `ask`, `context` or `read`." }) },
    resolve: async (_, { id }, context) =>
      (await import("@codereach/gate/sessions")).loadSession(memoryOf(context), id),
  }),
);
