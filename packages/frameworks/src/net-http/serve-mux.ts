import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { mapOptions, NOTHING, partsOf, text, textOf, type Value } from "../folding/values.js";
import { pathSyntax } from "../http/paths.js";
import type { Answer, MountRule, RouterRule, Routing } from "../http/routing.js";
import { argument } from "../readers.js";
import { handlerIn, isRouter, routersIn, strippedBy } from "./handlers.js";
import { withMethods } from "./methods.js";
import { inHttp } from "./modules.js";

const REGISTERS = members(["", "ServeMux", "DefaultServeMux"], ["Handle", "HandleFunc"]).map(inHttp);
const METHOD = /^\s*([A-Z]+)[ \t]+/;

const pattern = withMethods(argument(0));

export const methodOfPattern: Reader = (call) =>
  mapOptions(pattern(call), (option) => {
    const [first] = partsOf(option);
    const method = typeof first === "string" ? METHOD.exec(first)?.[1] : undefined;
    return method ? text(method) : NOTHING;
  });

/** Changes the text at the start or at the end of a string with holes. */
const withEnd = (value: Value, end: 0 | -1, change: (part: string) => string): Value =>
  mapOptions(value, (option) => {
    const parts = partsOf(option);
    const part = parts.at(end);
    return typeof part === "string" ? { kind: "text", parts: parts.with(end, change(part)).filter(Boolean) } : option;
  });

/** A pattern is `[METHOD ][HOST]/PATH`. */
export const withoutMethod: Reader = (call) =>
  withEnd(pattern(call), 0, (start) => start.replace(METHOD, "").replace(/^[^/]+(?=\/)/, ""));

/** A pattern that ends in a slash takes everything below it, unless `{$}` follows. */
const pathOfPattern: Reader = (call) =>
  withEnd(withoutMethod(call), -1, (end) => end.replace(/\/$/, "/{...}").replace(/\{\$\}$/, ""));

const DEFAULT_MUX: Value = { kind: "outside", name: inHttp("ServeMux"), holder: inHttp("DefaultServeMux") };

function muxOf({ receiver }: Call): Value {
  const isDefault =
    receiver === NOTHING || (receiver.kind === "outside" && receiver.name === inHttp("DefaultServeMux"));
  return isDefault ? DEFAULT_MUX : receiver;
}

/** A router that is given as a handler answers with its own routes. */
export const unlessRouter = (call: Call, _: unknown, usual: Answer[]): Answer[] =>
  usual.filter(({ handler }) => !isRouter(call, handler));

export const serveMuxRouter: RouterRule = { type: inHttp("ServeMux"), isApplication: true };

/** A mounted router sees the whole path, apart from what is stripped, so that is its prefix and the pattern is not. */
export const serveMuxMount: MountRule = {
  call: REGISTERS,
  parent: muxOf,
  // A router that only hangs on the default one stays the application that its tests name.
  router: (call) => {
    const routers = routersIn(argument(1))(call);
    const isBare = muxOf(call) === DEFAULT_MUX && textOf(strippedBy(argument(1))(call)) === "";
    return isBare ? NOTHING : routers;
  },
  prefix: strippedBy(argument(1)),
};

export const serveMux: Routing = {
  syntax: pathSyntax(/\{(\w*)(\.\.\.)?\}/g, ([, name, rest]) =>
    rest ? { name: name || "rest", wildcard: true, optional: true } : { name: name ?? "" },
  ),
  precedence: "specificity",
  routers: [serveMuxRouter],
  routes: [
    {
      call: REGISTERS,
      router: muxOf,
      path: pathOfPattern,
      methods: methodOfPattern,
      handler: handlerIn(argument(1)),
      answers: unlessRouter,
    },
  ],
  mounts: [serveMuxMount],
};
