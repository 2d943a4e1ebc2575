import type { RouteParameter } from "@codereach/model";
import { pathSyntax } from "../http/paths.js";

const CONVERTERS = new Map<string, Omit<RouteParameter, "name">>([
  ["int", { constraint: "integer" }],
  ["float", { constraint: "number" }],
  ["uuid", { constraint: "uuid" }],
  ["path", { wildcard: true }],
]);

/** `<name>`, `<int:id>` and `<any(a, b):name>`. */
export const flaskPaths = pathSyntax(
  /<(?:(\w+)(?:\((.*?)\))?:)?(\w+)>/g,
  ([, converter = "", choices = "", name = ""]) => {
    if (converter !== "any") return { name, ...CONVERTERS.get(converter) };
    return {
      name,
      constraint: { oneOf: choices.split(",").map((choice) => choice.trim().replace(/^["']|["']$/g, "")) },
    };
  },
);
