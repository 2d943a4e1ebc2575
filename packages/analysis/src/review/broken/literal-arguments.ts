import type { Lines, Parameter, Site } from "@codereach/model";
import { positionalOf } from "./argument-fit.js";
import { splitList } from "./bracketed-list.js";

type Primitive = "string" | "number" | "boolean";

const PRIMITIVE_TYPES: [Primitive, RegExp][] = [
  ["string", /^(string|String|str)$/],
  ["number", /^(number|u?int(8|16|32|64)?|float(32|64)?|long|short|double|Integer|Long|Double)$/],
  ["boolean", /^(boolean|bool|Boolean)$/],
];
const LITERALS: [Primitive, RegExp][] = [
  ["string", /^"([^"\\]|\\.)*"$/],
  ["number", /^-?\d[\d_]*(\.\d+)?$/],
  ["boolean", /^(true|false)$/],
];
/** Single quotes make a character in Go and Java. */
const SINGLE_QUOTED = /^'([^'\\]|\\.){2,}'$/;

const classify = (table: [Primitive, RegExp][], text = ""): Primitive | undefined =>
  table.find(([, pattern]) => pattern.test(text))?.[0];

/**
 * The graph has no types of arguments, but a literal shows its own. Gives the end of a sentence when one is passed to
 * a parameter of another primitive type.
 */
export function literalMisfit(lines: Lines, site: Site, overloads: readonly Parameter[][]): string | null {
  const [parameters] = overloads;
  const open = lines.offsetOf(site.line) + site.column - 1 + site.name.length;
  if (!parameters || overloads.length > 1 || site.args?.spread || lines.text[open] !== "(") return null;
  const written = splitList(lines.text, open) ?? [];
  if (written.length !== (site.args?.count ?? 0) + (site.args?.named?.length ?? 0)) return null;
  for (const [index, parameter] of positionalOf(parameters).entries()) {
    const text = written[index] ?? "";
    const given = SINGLE_QUOTED.test(text) ? "string" : classify(LITERALS, text);
    const wanted = classify(PRIMITIVE_TYPES, parameter.type);
    if (given && wanted && given !== wanted) {
      return `takes ${parameter.name} as ${parameter.type}, and the call passes a ${given}`;
    }
  }
  return null;
}
