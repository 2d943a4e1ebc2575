import { bracketedAt, type Mend, mender, outermost } from "../linker/damage/mending.js";
import { syntax } from "./profile/syntax.js";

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

export const mend = mender(syntax, [typeParameterDefaults, assignmentToType]);
