import type { Reader } from "../folding/call.js";
import { joined } from "../folding/strings.js";
import { mapOptions, text, type Value } from "../folding/values.js";
import { HTTP_METHODS } from "../http/routing.js";

export const METHODS = [...HTTP_METHODS, "connect", "trace"].map((method) => method.toUpperCase());

const CONSTANT = /^(?:builtin:net\/http:#Method(\w+)|go:[^#]+#([A-Z]+))$/;

function spelled(value: Value): Value {
  return mapOptions(value, (option) => {
    if (option.kind === "list") return { kind: "list", items: option.items.map(spelled) };
    if (option.kind === "text") {
      const parts = option.parts.map((part) => (typeof part === "string" ? text(part) : spelled(part.source ?? part)));
      return joined([text(""), ...parts]);
    }
    const [, standard, other] = (option.kind === "outside" && CONSTANT.exec(option.name)) || [];
    const method = (standard ?? other)?.toUpperCase();
    return method && METHODS.includes(method) ? text(method) : option;
  });
}

/** Reads a value with the text of each constant such as `http.MethodGet` in its place. */
export const withMethods =
  (read: Reader): Reader =>
  (call) =>
    spelled(read(call));
