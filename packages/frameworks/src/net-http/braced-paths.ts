import { pathSyntax } from "../http/paths.js";

/** `{id}`, `{id:[0-9]{4}}` and a last `*`, as the routers that build on net/http write them. */
export const bracedPaths = pathSyntax(
  /\{\s*([^{}:\s]*)\s*(?::((?:[^{}]|\{[^{}]*\})*))?\}|\*$/g,
  ([all, name, pattern]) => {
    if (all === "*" || pattern === ".*") return { name: name ?? "rest", wildcard: true, optional: true };
    if (pattern === ".+") return { name: name ?? "", wildcard: true };
    return pattern ? { name: name ?? "", constraint: { pattern } } : { name: name ?? "" };
  },
);
