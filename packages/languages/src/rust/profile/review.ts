import { closeOf, offsetOf, type ReviewRules, type WrittenUse } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";
import { syntax } from "./syntax.js";

function implBlock({ lines, site }: WrittenUse): { start: number; end: number } | null {
  let line = site.line;
  while (line > 1 && !/^\s*(?:unsafe\s+)?impl\b/.test(lines.line(line))) line--;
  const start = lines.text.indexOf("{", lines.offsetOf(line));
  const end = closeOf(lines.text, start, syntax);
  if (end === null || end < offsetOf(lines, site)) return null;
  // A macro among the members may write any of them.
  for (let at = start + 1; at < end; ) {
    const next = lines.text.indexOf("{", at);
    const open = next < 0 ? end : Math.min(next, end);
    if (/^\s*[\w:]+!/m.test(lines.text.slice(at, open))) return null;
    at = (open < end ? (closeOf(lines.text, open, syntax) ?? end) : end) + 1;
  }
  return { start, end };
}

export const review: ReviewRules = {
  checksUses: () => true,
  // An attribute macro may rewrite the signature.
  mayHideParameters: ({ modifiers }) => modifiers.includes("decorated"),
  primitives: [
    { name: "string", type: /^&(?:'\w+ )?str$/, literal: STRING_LITERAL },
    { name: "number", type: /^([iu](8|16|32|64|128|size)|f32|f64)$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^bool$/, literal: BOOLEAN_LITERAL },
  ],
  resultsAreAlwaysWritten: true,
  implementations: { match: "takes-all", blockAround: implBlock },
  overrideMark: /\b(?:fn|type|const)\b/,
};
