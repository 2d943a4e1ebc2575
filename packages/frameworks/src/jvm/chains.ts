import type { Position } from "@codereach/model";
import type { Call } from "../folding/call.js";
import type { CallSite } from "../folding/code.js";
import { lastName } from "../folding/names.js";
import { makerOf, mapOptions, text, textOf, type Value } from "../folding/values.js";

const MAX_CHAIN = 64;

/** The calls of a fluent builder that led to a value, the last one first. */
export function chainOf(value: Value): Call[] {
  const calls: Call[] = [];
  for (let call = makerOf(value); call && calls.length < MAX_CHAIN; call = makerOf(call.receiver)) calls.push(call);
  return calls;
}

/** The name of an enum's constant as text, as in `HttpMethod.GET`. */
export const constantName = (value: Value): Value =>
  mapOptions(value, (option) => {
    if (option.kind === "list") return { kind: "list", items: option.items.map(constantName) };
    if (option.kind !== "outside") return option;
    const name = option.made ? textOf(option.made.argument(0)) : option.holder ? undefined : lastName(option.name);
    return name ? text(name) : { kind: "unknown", open: option.open };
  });

const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) < 0;

/** Whether a call is written among the arguments of another. */
export const isInArguments = (inner: CallSite, outer: CallSite): boolean =>
  inner.file === outer.file && isBefore(outer.fact.at, inner.fact.at) && isBefore(inner.fact.at, outer.fact.span.end);
