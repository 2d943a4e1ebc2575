import type { Reader } from "../folding/call.js";
import type { Names } from "../folding/names.js";
import { makerOf } from "../folding/values.js";
import { annotated, argument, firstOf, fromMaker, receiver } from "../readers.js";
import type { RouteRule } from "./routing.js";

/**
 * The rules for a decorator that adds a route, both where it decorates and where it is applied by hand, as in
 * `app.route("/")(view)`. A route has the name that is given, or else the usual one for its handler.
 */
export function alsoByHand(
  { decorator, path, methods }: { decorator: Names; path: Reader; methods: Reader },
  name: { given: Reader; usual(handler: Reader): Reader },
): RouteRule[] {
  const inner = (read: Reader): Reader => fromMaker((call) => call.callee, read);
  return [
    { decorator, path, methods, name: firstOf(name.given, name.usual(annotated)) },
    {
      call: decorator,
      router: inner(receiver),
      path: inner(path),
      methods: inner(methods),
      handler: argument(0),
      name: firstOf(inner(name.given), name.usual(argument(0))),
      answers: (call, _, usual) => (makerOf(call.callee) ? usual : []),
    },
  ];
}
