import { bracketedAt, type Mend, mender, outermost } from "../linker/damage/mending.js";
import { syntax } from "./profile/syntax.js";

const NAMED_TYPE = /^(?:[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)?(?:\[\])?|\(\))?$/u;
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

/**
 * The grammar wants a type after `new` and `make`. Go 1.26's `new` takes any expression, and so does a function that
 * hides either name. Under any other name the call parses.
 */
const callOfExpression: Mend = {
  find: /(?<![\w.])(?:new|make) ?\(/g,
  rewrite({ index, 0: head }, code, write) {
    const list = bracketedAt(code, index + head.length - 1).slice(1, -1);
    const [first = ""] = outermost(list).split(",", 1);
    if (!isType(list.slice(0, first.length))) write(index, "N");
  },
};

export const mend = mender(syntax, [callOfExpression]);
