import type { RouteParameter } from "./routes.js";
import type { PathSegment } from "./segments.js";

const CONSTRAINTS = {
  integer: /^-?\d+$/,
  number: /^-?\d+(?:\.\d+)?$/,
  uuid: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  slug: /^[\w-]+$/,
};

/** One class and its quantifier cannot backtrack, so a repository's pattern of this form is safe to run. */
const REPEATED_CLASS = /^\^?(\[(?:[^\]\\]|\\[dw./-])+\]|\\[dw])([+*]|\{\d+(?:,\d*)?\})\$?$/;

function accepts({ constraint }: RouteParameter, value: string): boolean {
  if (!constraint) return true;
  if (typeof constraint === "string") return CONSTRAINTS[constraint].test(value);
  if ("oneOf" in constraint) return constraint.oneOf.includes(value);
  const [, characters, times] = REPEATED_CLASS.exec(constraint.pattern) ?? [];
  try {
    return !characters || new RegExp(`^${characters}${times}$`).test(value);
  } catch {
    // Another language's syntax, which rules nothing out.
    return true;
  }
}

/** Whether a text can be cut into the parts of a route's segment, with a value for each parameter. */
export function fitsSegment(segment: PathSegment<RouteParameter>, text: string): boolean {
  let ends = [0];
  for (const [index, part] of segment.entries()) {
    const starts = ends;
    if (typeof part === "string") ends = starts.filter((at) => text.startsWith(part, at)).map((at) => at + part.length);
    else {
      const choices = index === segment.length - 1 ? [text.length] : Array.from(text.split(""), (_, at) => at + 1);
      ends = choices.filter((end) => starts.some((at) => at < end && accepts(part, text.slice(at, end))));
    }
  }
  return ends.includes(text.length);
}
