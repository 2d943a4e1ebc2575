import type { Reader } from "./folding/call.js";
import { isNothing, makerOf, mapOptions, NOTHING, openIn, text, type Value } from "./folding/values.js";

/** The argument at a position, which counts from the end if negative, or the one that is passed by a name. */
export const argument =
  (index: number, name?: string): Reader =>
  (call) =>
    call.argument(index, name);

export const keyword =
  (name: string): Reader =>
  (call) =>
    call.keyword(name);

export const receiver: Reader = (call) => call.receiver;

export const result: Reader = (call) => call.result;

/** The declaration that a decorator or an annotation stands on. */
export const annotated: Reader = (call) => call.annotated;

/** The name of what is called, for methods such as `get` and `post` that are named after their meaning. */
export const calledName: Reader = (call) => text(call.name);

export const constant =
  (value: string): Reader =>
  () =>
    text(value);

/** An entry of a record, or a field of an object. */
export const field =
  (of: Reader, name: string): Reader =>
  (call) =>
    call.member(of(call), name);

/** The first value that is given. */
export const firstOf =
  (...readers: Reader[]): Reader =>
  (call) => {
    for (const read of readers) {
      const value = read(call);
      if (!isNothing(value)) return value;
    }
    return NOTHING;
  };

/** Reads from the call that made an object: `fromMaker(receiver, keyword("base_url"))`. */
export const fromMaker =
  (object: Reader, read: Reader): Reader =>
  (call) =>
    mapOptions(object(call), (option): Value => {
      const maker = makerOf(option);
      return maker ? read(maker) : { kind: "unknown", open: openIn(option) };
    });
