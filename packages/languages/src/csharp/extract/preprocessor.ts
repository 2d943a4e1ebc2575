import { anyOf } from "@codereach/model";
import { conditionalsOf, type Dialect, mendConditionals } from "../../linker/conditionals.js";
import type { Span, SyntaxTree } from "../../linker/syntax.js";
import { syntax } from "../profile/syntax.js";

/** The symbols that a build for current .NET leaves undefined. Any other is taken to be defined. */
const UNDEFINED =
  /^(false|NETFRAMEWORK|NET[1-4]\d+(_OR_GREATER)?|NETSTANDARD\w*|NETCOREAPP\d_\d|NET[5-7]_0|PORTABLE\w*|SILVERLIGHT|NETFX\w*)$/;
const MAX_CONDITION = 1000;

function holds(condition: string): boolean {
  const tokens = condition.slice(0, MAX_CONDITION).match(/\w+|&&|\|\||[=!]=|[!()]/g) ?? [];
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  function operand(): boolean {
    if (take("!")) return !operand();
    if (!take("(")) return !UNDEFINED.test(tokens.shift() ?? "false");
    const value = any();
    take(")");
    return value;
  }
  function comparison(): boolean {
    const left = operand();
    return take("==") ? left === operand() : take("!=") ? left !== operand() : left;
  }
  function all(): boolean {
    const left = comparison();
    return take("&&") ? all() && left : left;
  }
  function any(): boolean {
    const left = all();
    return take("||") ? any() || left : left;
  }
  return any();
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
