import { builder } from "../builder.js";
import { ImpactRef } from "../questions/impact.js";
import { type Result, viewCaveats } from "../results.js";
import { budgetArgs } from "../retrieval/rendered.js";
import { ReviewRef } from "../review/review.js";

const BUDGET = 2000;
const FIELD = { description: "The same for a model to read, within a budget.", args: budgetArgs(BUDGET) };

const within = ({ graph }: Result, budget?: number | null) => ({
  budget: budget ?? BUDGET,
  caveats: viewCaveats(graph),
});

builder.objectField(ImpactRef, "text", (t) =>
  t.string({
    ...FIELD,
    async resolve(impact, { budget }) {
      const { impactText } = await import("@codereach/gate");
      return (await impactText(within(impact, budget), impact.whole, { ...impact, caveats: [...impact.caveats] })).text;
    },
  }),
);

builder.objectField(ReviewRef, "text", (t) =>
  t.string({
    ...FIELD,
    async resolve(node, { budget }) {
      const { reviewWithin } = await import("@codereach/gate");
      return (await reviewWithin(within(node, budget), node.review)).text;
    },
  }),
);
