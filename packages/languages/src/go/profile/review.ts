import type { ReviewRules } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";

export const review: ReviewRules = {
  checksUses: () => true,
  primitives: [
    { name: "string", type: /^string$/, literal: STRING_LITERAL },
    { name: "number", type: /^(u?int(8|16|32|64)?|float(32|64))$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^bool$/, literal: BOOLEAN_LITERAL },
  ],
  resultsAreAlwaysWritten: true,
  implementations: { match: "types", supertypesInBody: true },
  directives: /^[ \t]*\/\/go:(?!generate)\w.*/gm,
  isInternal: (path) => /(^|\/)internal\//.test(path),
};
