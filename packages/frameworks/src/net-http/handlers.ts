import type { ParameterFact } from "@codereach/model";
import { Call, type Reader } from "../folding/call.js";
import { joined } from "../folding/strings.js";
import { either, itemsOf, makerOf, NOTHING, openIn, text, type Value } from "../folding/values.js";
import { inHttp } from "./modules.js";

/** What answers a request, once the middleware around it is taken off. */
export interface Served {
  handler: Value;
  /** What `http.StripPrefix` removes on the way. */
  stripped: Value;
}

const MAX_LAYERS = 12;
const ROUTER_TYPE = /#(?:ServeMux|Mux|Router|Engine|Echo)$/;

/** Each package of routers names its type in one of these ways. */
export const isRouter = (call: Call, value: Value): boolean =>
  value.kind === "outside" && ROUTER_TYPE.test(value.name) && call.folder.library.describes(value.name);

/** The call that returned a handler, which may be middleware that was given the real one. */
function wrapperOf(call: Call, value: Value): Call | undefined {
  if (value.kind !== "function") return isRouter(call, value) ? undefined : makerOf(value);
  const { file, fact } = value.function;
  const bindings = file.around(fact.within).flatMap((outer) => value.scope.bound.get(outer) ?? []);
  const { site, scope } = bindings.find((it) => it.site && it.scope && it.receives === undefined) ?? {};
  return site && scope && new Call(call.folder, site, scope);
}

/** Of the types from outside the repository, only the predeclared ones, such as `string`, start in lower case. */
const mayHoldRequest = ({ type }: ParameterFact): boolean =>
  type?.kind === "symbol" || (type?.kind === "outside" && /#[A-Z]/.test(type.key));

/** A function of plain values that is given to a handler's factory is one of its helpers. */
function isHandler(call: Call, value: Value): boolean {
  if (value.kind === "function") return value.function.fact.parameters.some(mayHoldRequest);
  return isRouter(call, value);
}

function unwrapped(call: Call, value: Value, layers: number): Served {
  const wrapper = layers < MAX_LAYERS ? wrapperOf(call, value) : undefined;
  const inside = wrapper?.args ?? (value.kind === "record" && layers < MAX_LAYERS ? [...value.entries.values()] : []);
  const found = inside
    .flatMap((given) => (given.kind === "list" ? [] : itemsOf(given)))
    .map((given) => unwrapped(call, given, value.kind === "record" ? Math.max(layers + 1, MAX_LAYERS - 2) : layers + 1))
    .find(({ handler }) => (value.kind === "record" ? isRouter : isHandler)(call, handler));
  if (found && wrapper?.callee.kind === "outside" && wrapper.callee.name === inHttp("StripPrefix"))
    return { ...found, stripped: joined([wrapper.argument(0), found.stripped]) };
  const method = value.kind === "record" || value.kind === "instance" ? call.member(value, "ServeHTTP") : NOTHING;
  // An object that is passed to a handler's factory is a dependency, whatever it holds.
  if (value.kind === "record" && layers > 0 && method.kind !== "function")
    return { handler: value, stripped: text("") };
  if (found) return found;
  const open = wrapper && openIn({ kind: "list", items: wrapper.args.filter(isGivenHandler) });
  const handler: Value = open ? { kind: "unknown", open } : method.kind === "function" ? method : value;
  return { handler, stripped: text("") };
}

const isGivenHandler = (value: Value): boolean =>
  value.kind === "unknown" || (value.kind === "outside" && /#Handler(?:Func)?$/.test(value.name));

export const servedBy = (call: Call, value: Value): Served[] => itemsOf(value).map((it) => unwrapped(call, it, 0));

/** Reads the function or the router inside any middleware. */
export const handlerIn =
  (read: Reader): Reader =>
  (call) =>
    either(servedBy(call, read(call)).map(({ handler }) => handler));

/** Reads the routers inside any middleware. A handler that still waits for its caller is kept, so that it is traced. */
export const routersIn =
  (read: Reader): Reader =>
  (call) => ({
    kind: "list",
    items: servedBy(call, read(call))
      .map(({ handler }) => handler)
      .filter((handler) => isRouter(call, handler) || openIn(handler)),
  });

export const strippedBy =
  (read: Reader): Reader =>
  (call) =>
    either(servedBy(call, read(call)).map(({ stripped }) => stripped));
