import { builder, describedEnum } from "../builder.js";
import { ResultRef } from "../results.js";
import { type Rendered, RenderedRef } from "./rendered.js";

const INTENTS = {
  SYMBOL: "The source of a named declaration.",
  TEXT: "The lines on which some text appears.",
  SEMANTIC: "The code that a question, a bug or a task in plain words needs.",
  IMPACT: "What uses something, or would break with it.",
  STRUCTURE: "What a folder, a file or a hierarchy holds.",
  STATEFUL: "The working tree, the session or git's history.",
  MUTATE: "A plan for a change, which is never applied.",
};

const GATE_TIERS = {
  RULE: "The shape of the request.",
  PROBE: "A look into the index.",
  MODEL: "The configured language model.",
  FALLBACK: "Nothing settled it, so it got a bundle.",
  CALLER: "The caller said so.",
};

export const IntentRef = describedEnum("Intent", "What a request is after.", INTENTS);
const GateTierRef = describedEnum("GateTier", "What decided a request's intent.", GATE_TIERS);

export interface Answer extends Rendered {
  intent: keyof typeof INTENTS;
  decidedBy: keyof typeof GATE_TIERS;
}

export const AnswerRef = builder.objectRef<Answer>("Answer").implement({
  description: "The answer to a request in plain words.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    intent: t.field({
      type: IntentRef,
      description: "The intent that was finally served.",
      resolve: (it) => it.intent,
    }),
    decidedBy: t.field({ type: GateTierRef, description: "What chose that intent.", resolve: (it) => it.decidedBy }),
  }),
});
