import { bracketedAt, type Mend, mender, outermost } from "../linker/damage/mending.js";
import type { Syntax } from "../linker/syntax.js";
import { syntax } from "./profile/syntax.js";

const MAX_LINE = 500;

/** The default in `[T = int]` becomes an item of its own, which `readTypeParameters` knows by the sign before it. */
const typeParameterDefaults: Mend = {
  find: /\b(?:class|def|type)[ \t]+[\p{L}\p{N}_]+[ \t]*\[/gu,
  rewrite({ index, 0: head }, code, write) {
    const start = index + head.length;
    for (const sign of outermost(bracketedAt(code, start - 1).slice(1, -1)).matchAll(/=/g))
      write(start + sign.index, ",");
  },
};

/** The grammar takes `type(x).name = value` for a type alias. */
const assignmentToType: Mend = {
  find: /^[ \t]*type(?=\()/gm,
  rewrite: ({ index, 0: found }, _, write) => write(index + found.length - 1, "_"),
};

/** In a tuple without brackets, the grammar takes only a name after a star. A sign leaves the same uses. */
const starredDisplay: Mend = {
  find: /(?:,|=|\b(?:return|yield|match|in))[ \t]*\*(?=[[({"'])/g,
  rewrite({ index, 0: found }, code, write) {
    const near = code.slice(Math.max(0, index - MAX_LINE), index + found.length);
    const before = outermost(near.slice(near.lastIndexOf("\n") + 1));
    const isStatement = /^\s*(?:return|yield|match|for)\b|\s=\s/.test(before);
    if (isStatement && before.endsWith("*")) write(index + found.length - 1, "+");
  },
};

/** Inside brackets, the grammar ends a block at a line that follows an operator and is indented less. */
const outdentedOperand: Mend = {
  find: /^([ \t]+)\S.*(?:[-+/%&|^=<>]|(?<!import )\*|[\p{L}_)\]]\.|\b(?:and|or|not|in|is|if|else))([ \t]*(?:#.{0,200})?\r?\n)(?!\1|\s*\n)/gmu,
  rewrite: ({ index, 0: line, 2: end = "" }, _, write) =>
    write(index + line.length - end.length, " ".repeat(end.length)),
};

const POSTFIX = new Set(["call", "attribute", "subscript"]);

/** Outside brackets the grammar reads `*a.b()` as `(*a).b()`. This gives the star the whole operand. */
export function regroupStar(node: Syntax): void {
  const [first, ...rest] = node.children;
  if (!first || !POSTFIX.has(node.type)) return;
  regroupStar(first);
  const [operand] = first.children;
  if (first.type !== "list_splat" || !operand) return;
  const children = [{ ...operand, field: first.field }, ...rest];
  Object.assign(node, { type: "list_splat", children: [{ ...node, field: "", first: operand.first, children }] });
}

export const mend = mender(syntax, [typeParameterDefaults, assignmentToType, starredDisplay, outdentedOperand]);
