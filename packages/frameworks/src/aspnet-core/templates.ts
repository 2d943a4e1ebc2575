import type { RouteParameter } from "@codereach/model";
import { pathSyntax } from "../http/paths.js";
import type { PathRules } from "../http/route-table.js";

/** `{id}`, `{id:int:min(1)}`, `{id?}`, `{page=1}` and `{*rest}`. A brace in a constraint is doubled. */
export const PARAMETER = /\{(\*{0,2})(\w+)((?:[^{}]|\{\{|\}\}(?!\/|$))*)\}/g;

function parameterOf([, star, name = "", rest = ""]: RegExpMatchArray): RouteParameter {
  if (star) return { name, wildcard: true, optional: true };
  const parameter: RouteParameter = { name };
  const plain = rest.replace(/\(.*\)/, "");
  if (/:(int|long|min|max|range)\b/.test(plain)) parameter.constraint = "integer";
  else if (/:(decimal|double|float)\b/.test(plain)) parameter.constraint = "number";
  else if (/:guid\b/.test(plain)) parameter.constraint = "uuid";
  if (/[?=]/.test(plain)) parameter.optional = true;
  return parameter;
}

export const pathRules = {
  syntax: pathSyntax(PARAMETER, parameterOf),
  precedence: "specificity",
  lenientSlash: true,
  ignoresCase: true,
} as const satisfies PathRules;
