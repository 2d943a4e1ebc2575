import { bracketedAt, type Mend, mender, outermost } from "../linker/damage/mending.js";
import { syntax } from "./profile/syntax.js";

const NAMED_TYPE = /^(?:[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)?(?:\[\])?|\(\))?,?$/u;
const TYPE_PREFIXES = /^(?:\*|\[\]|map\[\]|(?:<-)?chan\b(?:<-)?|func\(\)| )*/;

function isType(argument: string): boolean {
  const shape = outermost(argument)
    .replace(/\s+/g, " ")
    .replace(/ (?=\W)|(?<=\W) /g, "")
    .replace(/\b(?:struct|interface)\{\}/g, "T")
    .trim();
  const isIndexed = /^\s*\**[\w.]+\[(?:\s*[\d"]|[^\]]*[-+(:])/.test(argument) && !shape.startsWith("map[");
  return !isIndexed && shape !== "()" && NAMED_TYPE.test(shape.replace(TYPE_PREFIXES, ""));
}

/** The grammar wants a type after `new`. Go 1.26 takes any expression, which parses under any other name. */
const newOfExpression: Mend = {
  find: /(?<![\w.])new\(/g,
  rewrite({ index }, code, write) {
    if (!isType(bracketedAt(code, index + "new".length).slice(1, -1))) write(index, "N");
  },
};

export const mend = mender(syntax, [newOfExpression]);
