import type { RouteParameter } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { itemsOf, NOTHING, type Value } from "../folding/values.js";
import { joinPaths, type PathSyntax, pathSyntax } from "../http/paths.js";

export const parameter = (name: string, pattern?: string, modifier = ""): RouteParameter => ({
  name,
  ...(pattern && (/^\.[*+]$/.test(pattern) ? { wildcard: true } : { constraint: { pattern } })),
  ...(/[*+]/.test(modifier) && { wildcard: true }),
  ...(/[*?]/.test(modifier) && { optional: true }),
});

const parameters = pathSyntax(
  /:(\w+)(?:\(((?:[^()]|\([^()]*\))*)\))?([?*+])?|\*(\w*)(\?)?|\(\.\*\)/g,
  ([, name, pattern, modifier, rest, optional]) =>
    name ? parameter(name, pattern, modifier) : parameter(rest || "wildcard", undefined, rest && !optional ? "+" : "*"),
);

/** The syntax of path-to-regexp, old and new: `:id`, `:id(\d+)`, `:id?`, `{/:id}`, `*` and `*rest`. */
export const colonPaths: PathSyntax = (written) => parameters(written.replace(/\{([/.]?[:*]\w+)\}/g, "$1?"));

/** The path `/` of a mounted router is the prefix itself. */
export const joinBelow = (prefix: string, path: string): string =>
  joinPaths(prefix, prefix && path === "/" ? "" : path);

/** An unknown first argument is more often middleware, so only its name can show that it is a path. */
const isPath = (value: Value): boolean =>
  value.kind === "text" || (value.kind === "unknown" && /(?:prefix|path|base|root|url)$/i.test(value.name ?? ""));

/** The path that may stand before the middleware and routers which are given to `use`. */
export const leadingPath: Reader = (call) => (itemsOf(call.argument(0)).some(isPath) ? call.argument(0) : NOTHING);

export const allArguments: Reader = (call) => ({ kind: "list", items: call.args });
