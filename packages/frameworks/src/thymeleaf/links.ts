import { concatenate, HOLE, type StringWithHoles } from "@codereach/model";
import type { TemplateSyntax } from "../html/links.js";

/** An expression, a variable of the path, or an expression that is filled in first. */
const FILLED = /(?:__)?[$*#]?\{[^{}]*\}(?:__)?/g;
const MARK = "\0";

/** Reads a link expression: `@{/owners/{id}(id=${owner.id})}`, `@{|/owners/${id}|}` or `@{'/owners/' + ${id}}`. */
function linkUrl(expression: string, contextPath: string): StringWithHoles {
  const inner = /^@\{([\s\S]*)\}$/.exec(expression)?.[1];
  const [marked = ""] = (inner ?? expression).replace(FILLED, MARK).split("(");
  if (/\s[?:]/.test(marked) || marked.includes("@")) return [HOLE];
  const written = marked.replace(/\s*\+\s*|['|]/g, "").trim();
  // Only a link expression is relative to the context, and `~` makes it relative to the server.
  const whole = inner !== undefined && /^\/(?!\/)/.test(written) ? contextPath + written : written.replace(/^~/, "");
  // What an expression at the start gives may be a relative URL.
  if (whole.startsWith(MARK)) return [HOLE];
  return concatenate(whole.split(MARK).flatMap((part, index) => (index > 0 ? [HOLE, part] : [part])));
}

export const linkSyntax = (contextPath: string): TemplateSyntax => ({
  attributePrefix: "th:",
  urlOf: (written, attribute) => (attribute.startsWith("th:") ? linkUrl(written.trim(), contextPath) : undefined),
});
