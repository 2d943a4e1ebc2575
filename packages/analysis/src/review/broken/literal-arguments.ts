import { type Parameter, splitList, type WrittenUse } from "@codereach/model";
import { reviewRulesOf } from "../language-rules.js";
import { positionalOf } from "./argument-fit.js";

/**
 * The graph has no types of arguments, but a literal shows its own. Gives the end of a sentence when one is passed to
 * a parameter of another primitive type.
 */
export function literalMisfit({ edge, site, lines }: WrittenUse, overloads: readonly Parameter[][]): string | null {
  const [parameters] = overloads;
  const { primitives = [] } = reviewRulesOf(edge.path);
  const open = lines.offsetOf(site.line) + site.column - 1 + site.name.length;
  if (!parameters || overloads.length > 1 || site.args?.spread || lines.text[open] !== "(") return null;
  const written = splitList(lines.text, open) ?? [];
  if (written.length !== (site.args?.count ?? 0) + (site.args?.named?.length ?? 0)) return null;
  for (const [index, parameter] of positionalOf(parameters).entries()) {
    const text = written[index] ?? "";
    const given = primitives.find(({ literal }) => literal?.test(text))?.name;
    const wanted = primitives.find(({ type }) => type.test(parameter.type ?? ""))?.name;
    if (given && wanted && given !== wanted) {
      return `takes ${parameter.name} as ${parameter.type}, and the call passes a ${given}`;
    }
  }
  return null;
}
