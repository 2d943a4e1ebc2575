import type { Decl } from "../../linker/facts.js";
import { span } from "../../linker/syntax.js";
import type { Token } from "../text/tokens.js";
import { BUILTIN_TYPES, isName, looksLikeMacro, SPECIFIERS, TAGS } from "../text/words.js";
import { declareAt, placeOf, type Walk } from "./context.js";

/*
 * C has no inheritance, so structs share fields through a macro that lists them. Those fields are declared inside the
 * macro, and a struct that names the macro has it as a base.
 */

/** A field's tokens, with `n` for a name and `t` for a keyword of its type. */
const FIELD = /^(?:(t+)|[gt]*(n))(\**)(?:(n)(\[.*\])?|\(\*(n)\)\(.*\))$/d;

function shapeOf({ text }: Token): string {
  if (BUILTIN_TYPES.has(text) || SPECIFIERS.has(text)) return "t";
  return TAGS.has(text) ? "g" : isName(text) ? "n" : (text[0] ?? "");
}

export function readMacroFields(w: Walk, macro: Decl, body: readonly Token[]): void {
  const { b } = w;
  const last = body.at(-1)?.text ?? "";
  if (body.length < 3 || !(last === ";" || looksLikeMacro(last)) || body.some(({ text }) => text === "=")) return;
  let item: Token[] = [];
  let depth = 0;
  for (const [index, token] of body.entries()) {
    const next = body[index + 1];
    depth += Number(token.text === "{") - Number(token.text === "}");
    const endsLine = !next || b.tree.source.slice(token.start, next.start).includes("\n");
    if (item.length === 0 && endsLine && looksLikeMacro(token.text)) macro.bases.push(b.expr("fields", token.text));
    else if (token.text !== ";" || depth > 0) item.push(token);
    else {
      const at = FIELD.exec(item.map(shapeOf).join(""))?.indices;
      const [type, name] = [item[at?.[2]?.[0] ?? -1], item[(at?.[4] ?? at?.[6])?.[0] ?? -1]];
      if (name) {
        const whole = span(placeOf(w, item[0]), placeOf(w, token) + 1);
        const outline = { whole, name: placeOf(w, name), head: [span(whole.first, whole.last - 1)], body: [] };
        const field = declareAt(w, "FIELD", name.text, whole.first, { ...outline, exported: true, shared: true });
        const isTagged = item.some(({ text }) => TAGS.has(text));
        let value = type ? b.instance(b.expr(isTagged ? "tag" : "typeName", type.text)) : b.unknown;
        if (at?.[3]?.[0] !== at?.[3]?.[1] || at?.[5]) value = b.expr("native", "*", null, [value]);
        field.value = at?.[6] ? b.expr("native", "func", null, [value]) : value;
      }
      item = [];
    }
  }
}
