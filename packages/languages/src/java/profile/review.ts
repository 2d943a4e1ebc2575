import { closeOf, type NamelessImplementation, offsetOf, type ReviewRules, type WrittenUse } from "@codereach/model";
import { BOOLEAN_LITERAL, NUMBER_LITERAL, STRING_LITERAL } from "../../profile-parts/literals.js";
import { syntax } from "./syntax.js";
import { types } from "./types.js";

/** For `new Name(…)`, the offset of the brace that follows, or null when there is none; undefined for any other use. */
function bodyAfterNew({ site, lines }: WrittenUse): number | null | undefined {
  if (!/\bnew\s+[\w$.]*$/.test(lines.line(site.line).slice(0, site.column - 1))) return undefined;
  const close = closeOf(lines.text, lines.text.indexOf("(", offsetOf(lines, site)), syntax);
  if (close === null) return undefined;
  const gap = /^\s*\{/.exec(lines.text.slice(close + 1, close + 200))?.[0];
  return gap ? close + gap.length : null;
}

function anonymousClass(use: WrittenUse): NamelessImplementation | null {
  const { text } = use.lines;
  const open = bodyAfterNew(use);
  const close = open ? closeOf(text, open, syntax) : null;
  if (!open || close === null) return null;
  return { what: "anonymous class", at: use.site, body: text.slice(open, close), certainty: "RESOLVED" };
}

export const review: ReviewRules = {
  checksUses: () => true,
  primitives: [
    { name: "string", type: /^String$/, literal: STRING_LITERAL },
    { name: "number", type: /^(int|float|long|short|double|Integer|Long|Double)$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^[bB]oolean$/, literal: BOOLEAN_LITERAL },
  ],
  types,
  decorators: {
    plain: /^(Override|Deprecated|SuppressWarnings|SafeVarargs|FunctionalInterface|Nullable|NotNull|NonNull)$/,
  },
  access: {
    enforced: ["private", "protected", "readonly", "abstract", "static"],
    subclassReceivers: ["this", "super"],
    makesInstance: (use) => use.edge.kind === "CALLS" && bodyAfterNew(use) === null,
    packageOf: ({ text }) => /^[ \t]*package\s+([\w.]+)/m.exec(text)?.[1] ?? "",
    protectedInPackage: true,
  },
  constructors: { kind: "chained", call: "super" },
  implementations: {
    match: "types",
    nameless: { uses: "constructor", find: anonymousClass },
    lambdas: {
      expression: /^(?:(?:\w+|\([^()]*\))\s*->|[\w.]+::\w+)/,
      declaration: /^(?:<[^=;()]*>)?\s+\w+\s*=\s*(.*)/,
    },
  },
  overrideMark: /@Override\b/,
};
