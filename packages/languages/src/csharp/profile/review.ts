import type { ReviewRules } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";

export const review: ReviewRules = {
  checksUses: () => true,
  resultsAreAlwaysWritten: true,
  primitives: [
    { name: "string", type: /^string\??$/, literal: STRING_LITERAL },
    { name: "number", type: /^(s?byte|u?short|u?int|u?long|float|double|decimal)\??$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^bool\??$/, literal: BOOLEAN_LITERAL },
  ],
  access: {
    enforced: ["private", "protected", "readonly", "abstract", "static"],
    subclassReceivers: ["this", "base"],
    makesInstance: ({ edge, site, lines }) =>
      edge.kind === "CALLS" &&
      (site.name === "new" || /\bnew\s+[\w.]*$/.test(lines.line(site.line).slice(0, site.column - 1))),
  },
  constructors: { kind: "chained", call: "base" },
  implementations: { match: "types", bindsWhereListed: true },
  overrideMark: /\boverride\b/,
};
