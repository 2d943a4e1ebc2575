import { Call, type Reader } from "../folding/call.js";
import { itemsOf, makerOf, mapOptions, UNKNOWN, type Value } from "../folding/values.js";

const MAX_WRAPPERS = 8;

/** The call that returned a handler: that of a package, or that of the function which the handler is written in. */
function wrappingCall({ folder }: Pick<Call, "folder">, handler: Value): Call | undefined {
  if (handler.kind !== "function") return makerOf(handler);
  const { file, fact } = handler.function;
  const binding = file
    .around(fact.within)
    .map((outer) => handler.scope.bound.get(outer))
    .find((it) => it?.scope);
  return binding?.site && binding.scope && new Call(folder, binding.site, binding.scope);
}

/** The function that does the work, inside wrappers such as `catchErrors(list)` and `list.bind(this)`. */
export function unwrapped(context: Pick<Call, "folder">, handler: Value, depth = 0): Value {
  return mapOptions(handler, (option) => {
    const call = depth < MAX_WRAPPERS ? wrappingCall(context, option) : undefined;
    const inner = (call?.name === "bind" ? [call.receiver] : (call?.args ?? []))
      .map((it) => unwrapped(context, it, depth + 1))
      .findLast(({ kind }) => kind === "function");
    return inner ?? option;
  });
}

/** The end of a chain of middleware, which may be given as arguments, as lists or as both. */
export const lastHandler: Reader = (call) => {
  const last = mapOptions(call.argument(-1), (it) => (it.kind === "list" ? (itemsOf(it).at(-1) ?? UNKNOWN) : it));
  return unwrapped(call, last);
};
