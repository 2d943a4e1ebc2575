import { joined } from "../folding/strings.js";
import { mapOptions, text, UNKNOWN, type Value } from "../folding/values.js";
import { pathSyntax } from "../http/paths.js";

/** `{id}`, `{id:\d{3}}`, `{*rest}`, `**` and `*`. */
const PARAMETER = /\{\s*(\*?)([\w.-]+)\s*(?::\s*((?:[^{}]|\{[^{}]*\})*))?\}|\*\*?/g;

export const uriTemplates = pathSyntax(PARAMETER, ([whole, star, name, written]) => {
  const pattern = written?.trim();
  if (whole === "**" || star) return { name: name ?? "path", wildcard: true, optional: true };
  return pattern ? { name: name ?? "", constraint: { pattern } } : { name: name ?? "any" };
});

/** Replaces each match of a global pattern in the literal parts of a string. */
export const replaced = (value: Value, pattern: RegExp, fill: (match: RegExpMatchArray) => Value): Value =>
  mapOptions(value, (option) => {
    if (option.kind === "list") return { kind: "list", items: option.items.map((it) => replaced(it, pattern, fill)) };
    if (option.kind !== "text") return option;
    const pieces = option.parts.flatMap((part): Value[] => {
      if (typeof part !== "string") return [part];
      let from = 0;
      const filled = [...part.matchAll(pattern)].flatMap((match) => {
        const before = text(part.slice(from, match.index));
        from = match.index + match[0].length;
        return [before, fill(match)];
      });
      return [...filled, text(part.slice(from))];
    });
    return joined([text(""), ...pieces]);
  });

/** A client's URI template, in which each variable is a hole. */
export const withVariablesOpen = (template: Value): Value =>
  replaced(template, /\{(?:[^{}]|\{[^{}]*\})*\}/g, () => UNKNOWN);
