import { nameOfId } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import type { Program } from "../folding/program.js";
import { isNothing, makerOf, NOTHING, symbolOf, text, textsOf, type Value } from "../folding/values.js";
import { type Answer, HTTP_METHODS } from "../http/routing.js";

/** The call `View.as_view("name")` that made a view function. */
function asViewCall(view: Value): Call | undefined {
  const maker = makerOf(view);
  return maker?.name === "as_view" && maker.receiver.kind === "class" ? maker : undefined;
}

/** The name that a route's endpoint has by default. */
export const nameOfView =
  (view: Reader): Reader =>
  (call) => {
    const id = symbolOf(view(call));
    return id ? text(nameOfId(id)) : (asViewCall(view(call))?.argument(0, "name") ?? NOTHING);
  };

/** A MethodView answers each method with the one of that name, and a plain View answers all with `dispatch_request`. */
export function viewAnswers(call: Call, program: Program, usual: Answer[]): Answer[] {
  const view = call.argument(2, "view_func");
  // A rule without a view function only gives a URL to a name.
  if (isNothing(view)) return [];
  const type = asViewCall(view)?.receiver;
  if (!type) return usual;
  const given = [call.keyword("methods"), call.member(type, "methods")].map(textsOf).find((it) => it.length > 0);
  const isByMethod = program.is(type, "MethodView");
  return (given ?? (isByMethod ? HTTP_METHODS : ["get"]))
    .map((method) => ({
      method: method.toUpperCase(),
      handler: call.member(type, isByMethod ? method.toLowerCase() : "dispatch_request"),
    }))
    .filter(({ handler }) => handler.kind === "function");
}
