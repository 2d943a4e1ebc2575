import type { Call } from "../folding/call.js";
import { lastName } from "../folding/names.js";
import { makerOf, mapOptions, NOTHING, optionsOf, text, type Value } from "../folding/values.js";

const MAX_CHAIN = 100;

/** The calls that built a value, the last first. */
export function chainOf(value: Value): Call[] {
  const calls = optionsOf(value).flatMap((option) => makerOf(option) ?? []);
  for (const { receiver } of calls) {
    const before = makerOf(receiver);
    if (before && calls.length < MAX_CHAIN) calls.push(before);
  }
  return calls;
}

/** The text of a constant such as `Method::POST`. */
export const methodIn = (value: Value): Value =>
  mapOptions(value, (option) => (option.kind === "outside" && !option.made ? text(lastName(option.name)) : option));

const VERB = /^(get|post|put|patch|delete|head|options)$/;

/** The method that a request's builder was given, by `method(…)` or by a call that is named after it. */
export function methodOfChain(calls: readonly Call[]): Value {
  const call = calls.find(({ name }) => name === "method" || VERB.test(name));
  if (!call) return NOTHING;
  return call.name === "method" ? methodIn(call.argument(0)) : text(call.name);
}
