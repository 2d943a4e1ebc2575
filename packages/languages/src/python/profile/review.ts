import type { ReviewRules } from "@codereach/model";
import { EITHER_STRING_LITERAL, NUMBER_LITERAL } from "../../profile-parts/literals.js";

export const review: ReviewRules = {
  checksUses: () => true,
  // A decorator or an explicit `self` changes what a call must pass.
  mayHideParameters: ({ kind, modifiers }) => kind !== "FUNCTION" || modifiers.includes("decorated"),
  primitives: [
    { name: "string", type: /^str$/, literal: EITHER_STRING_LITERAL },
    { name: "number", type: /^(int|float)$/, literal: NUMBER_LITERAL },
    // `True` is a number too, so it shows no misfit.
    { name: "boolean", type: /^bool$/ },
  ],
  constructors: { kind: "inherited", creators: ["__new__"] },
  implementations: { match: "takes-all", implicitlyAbstract: true },
  overrideMark: /@(\w+\.)?override\b/,
};
