import type { Call, Reader } from "../folding/call.js";
import { isNamed } from "../folding/callers.js";
import { fullNames } from "../folding/names.js";
import { makerOf, mapOptions, NOTHING, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { argument, field, firstOf } from "../readers.js";

const PACKAGES = ["builtin:dom", "builtin:node"];
const REQUEST = fullNames(PACKAGES, "Request");

/** Reads from `new Request(...)` where the first argument is one, since it takes the same arguments as `fetch`. */
const throughRequest =
  (read: Reader, otherwise: (input: Value) => Value): Reader =>
  (call) =>
    mapOptions(call.argument(0), (input) => {
      const maker: Call | undefined = isNamed(input, REQUEST) ? makerOf(input) : undefined;
      return maker ? read(maker) : otherwise(input);
    });

const givenMethod = field(argument(1), "method");

export const fetchApi: Framework = {
  packages: PACKAGES,
  requests: [
    {
      call: ["fetch", "WindowOrWorkerGlobalScope.fetch", "window.fetch", "self.fetch", "npm:node-fetch:#default"],
      url: throughRequest(argument(0), (input) => input),
      method: firstOf(
        givenMethod,
        throughRequest(givenMethod, () => NOTHING),
      ),
    },
  ],
};
