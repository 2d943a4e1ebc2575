import { anyOf } from "@codereach/model";
import { conditionalsOf, type Dialect, mendConditionals } from "../../linker/damage/conditionals.js";
import type { Span, SyntaxTree } from "../../linker/syntax.js";
import { syntax } from "../profile/syntax.js";

/** The symbols that a build for current .NET leaves undefined. */
const UNDEFINED =
  /^(false|NETFRAMEWORK|NET[1-4]\d+(_OR_GREATER)?|NETSTANDARD\w*|NETCOREAPP\d_\d|NET[5-7]_0|PORTABLE\w*|SILVERLIGHT|NETFX\w*)$/;
/** Those that it defines, and those by which projects mark what a platform has. */
const DEFINED = /^(true|NET|NETCOREAPP\w*|NET\d+_\d\w*)$|(^|_)(FEATURE|HAVE|HAS|SUPPORTS?)_/;
const MAX_CONDITION = 1000;

/** Any other symbol is taken to be as the condition wants it, so that the first branch is the usual one. */
function holds(condition: string): boolean {
  const tokens = condition.slice(0, MAX_CONDITION).match(/\w+|&&|\|\||[=!]=|[!()]/g) ?? [];
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  function operand(wanted: boolean): boolean {
    if (take("!")) return !operand(!wanted);
    if (take("(")) {
      const value = any(wanted);
      take(")");
      return value;
    }
    const symbol = tokens.shift() ?? "false";
    return !UNDEFINED.test(symbol) && (DEFINED.test(symbol) || wanted);
  }
  function comparison(wanted: boolean): boolean {
    const left = operand(wanted);
    return take("==") ? left === operand(left) : take("!=") ? left !== operand(!left) : left;
  }
  function all(wanted: boolean): boolean {
    const left = comparison(wanted);
    return take("&&") ? all(wanted) && left : left;
  }
  function any(wanted: boolean): boolean {
    const left = all(wanted);
    return take("||") ? any(wanted) || left : left;
  }
  return any(true);
}

const dialect: Dialect = { opaque: anyOf(syntax.comment, syntax.string), holds };

/** The grammar takes these directives only between some tokens, and they say nothing about names. */
const INERT_DIRECTIVE = /^[ \t]*#[ \t]*(?:region|endregion|pragma|nullable|define|undef|warning|error|line)\b.*/gm;

export const mend = (source: string): string =>
  mendConditionals(
    source.replace(INERT_DIRECTIVE, (line) => " ".repeat(line.length)),
    dialect,
  );

/** Returns a test of whether a node lies in a branch that the usual build leaves out. */
export function fallbackTest({ source, starts }: SyntaxTree): (node: Span) => boolean {
  const left = conditionalsOf(source, dialect).flatMap(({ branches }) => branches.filter(({ isTaken }) => !isTaken));
  return ({ first }) => left.some(({ start, end }) => start <= (starts[first] ?? 0) && (starts[first] ?? 0) < end);
}
