import { closeOf, type NamelessImplementation, offsetOf, type ReviewRules, type WrittenUse } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";
import { syntax } from "./syntax.js";

const textBefore = ({ site, lines }: WrittenUse): string => lines.line(site.line).slice(0, site.column - 1);

/** `object : Name { … }` or `object : Name(…) { … }`, with no other supertype that could supply a member. */
function objectExpression(use: WrittenUse): NamelessImplementation | null {
  const { text } = use.lines;
  if (!/\bobject\s*:\s*[\w.]*$/.test(textBefore(use))) return null;
  const start = offsetOf(use.lines, use.site) + use.site.name.length;
  const header = /^(?:<[^{}()\n]*>)?(?:\([^(){}]*\))?\s*\{/.exec(text.slice(start, start + 400))?.[0];
  const close = header && closeOf(text, start + header.length - 1, syntax);
  return close
    ? { what: "object expression", at: use.site, body: text.slice(start, close), certainty: "RESOLVED" }
    : null;
}

export const review: ReviewRules = {
  checksUses: () => true,
  primitives: [
    { name: "string", type: /^String\??$/, literal: STRING_LITERAL },
    { name: "number", type: /^(Int|Long|Short|Float|Double)\??$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^Boolean\??$/, literal: BOOLEAN_LITERAL },
  ],
  access: {
    enforced: ["private", "protected", "readonly", "abstract"],
    subclassReceivers: ["this", "super"],
    // A supertype's constructor is called after a colon or a comma, or at the start of a line.
    makesInstance: (use) =>
      use.edge.kind === "CALLS" &&
      !/^(this|super)$/.test(use.site.name) &&
      !/(?:^|[:,])\s*[\w.]*$/.test(textBefore(use)),
    packageOf: ({ text }) => /^[ \t]*package\s+([\w.]+)/m.exec(text)?.[1] ?? "",
    privateInFile: true,
  },
  implementations: {
    match: "types",
    delegates: ({ signature }) => / by /.test(signature),
    nameless: { uses: "constructor", find: objectExpression },
  },
  overrideMark: /\boverride\b/,
};
