import {
  closeOf,
  type NamelessImplementation,
  offsetOf,
  openerOf,
  type ReviewRules,
  receiverOf,
  type SymbolRow,
  type WrittenUse,
} from "@codereach/model";
import { BOOLEAN_LITERAL, EITHER_STRING_LITERAL, NUMBER_LITERAL } from "../../profile-parts/literals.js";
import { imports } from "./imports.js";
import { neededFiles, patchedNames } from "./named-in-strings.js";
import { syntax } from "./syntax.js";

/** Plain JavaScript takes any arguments, and no compiler looks at its uses. */
export const isTyped = (path: string): boolean => /\.[cm]?tsx?$/.test(path);

/** A key shows that a literal has the type or a part of it, as in `Partial<T>`. Only an annotation shows which. */
function objectLiteral({ edge, site, lines }: WrittenUse, owner: SymbolRow): NamelessImplementation | null {
  const { text } = lines;
  if (!isTyped(owner.path) || !isTyped(edge.path) || site.form === "string" || receiverOf(lines, site)) return null;
  const open = openerOf(text, offsetOf(lines, site), syntax);
  const close = open !== null && text[open] === "{" ? closeOf(text, open, syntax) : null;
  if (open === null || close === null) return null;
  const [before, after] = [text.slice(Math.max(open - 200, 0), open), text.slice(close + 1, close + 200)];
  const body = text.slice(open, close);
  const isValue = /([=(,:[?]|\breturn|\bdefault)\s*$/.test(before);
  const isPatternOrCast = /^\s*(=[^=]|:|as\b|(,[^()]*)?\)\s*(=>|\{|:))/.test(after);
  if (!isValue || isPatternOrCast || body.includes("...")) return null;
  const annotation = /:\s*([\w$]+)\s*=\s*$/.exec(before) ?? /^\s*satisfies\s+([\w$]+)\s*[;,)\n]/.exec(after);
  const certainty = annotation?.[1] === owner.name ? "RESOLVED" : "POSSIBLE";
  return { what: "object", at: lines.positionAt(open), body, certainty };
}

export const review: ReviewRules = {
  checksUses: isTyped,
  primitives: [
    { name: "string", type: /^[sS]tring$/, literal: EITHER_STRING_LITERAL },
    { name: "number", type: /^number$/, literal: NUMBER_LITERAL },
    { name: "boolean", type: /^[bB]oolean$/, literal: BOOLEAN_LITERAL },
  ],
  hasChecker: isTyped,
  neededFiles,
  patchedNames,
  imports,
  access: {
    enforced: ["private", "protected", "readonly", "abstract"],
    subclassReceivers: ["this", "super"],
    makesInstance: ({ edge, site, lines }) =>
      edge.kind === "CALLS" && /\bnew\s+[\w$.]*$/.test(lines.line(site.line).slice(0, site.column - 1)),
  },
  constructors: { kind: "inherited" },
  implementations: { match: "needs-no-more", nameless: { uses: "member", find: objectLiteral } },
  overrideMark: /@[oO]verride\b|\boverride\s/,
};
