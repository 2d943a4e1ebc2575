import { nameOfId } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { isNothing, itemsOf, makerOf, symbolOf, textOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { pathTexts } from "../http/paths.js";
import type { RouteTable } from "../http/route-table.js";
import { type Answer, HTTP_METHODS, methodsOf } from "../http/routing.js";

/** A function answers GET unless it is told otherwise, and an endpoint class answers the methods that it has. */
export function answersOf(call: Call): Answer[] {
  const [endpoint, given] = [call.argument(1, "endpoint"), call.keyword("methods")];
  if (endpoint.kind !== "class")
    return (isNothing(given) ? ["GET"] : methodsOf(given)).map((method) => ({ method, handler: endpoint }));
  return HTTP_METHODS.map((method) => ({
    method: method.toUpperCase(),
    handler: call.member(endpoint, method),
  })).filter(({ handler }) => handler.kind === "function");
}

/** Adds what `routes=[Route(...), Mount(...)]` gives an application or a router. */
export function addRouteLists(table: RouteTable, { program }: Project): void {
  function add(router: Value, routes: Value): void {
    for (const item of itemsOf(routes)) {
      const call = makerOf(item);
      if (!call) continue;
      const given = textOf(call.keyword("name"));
      for (const path of pathTexts(call.argument(0, "path"))) {
        if (program.is(item, "Route")) {
          const id = symbolOf(call.argument(1, "endpoint"));
          for (const answer of answersOf(call))
            table.add({ call, router, path, name: given ?? (id && nameOfId(id)), ...answer });
        } else if (program.is(item, "Mount")) {
          const app = call.argument(1, "app");
          table.add({ call, router, path, name: given, child: isNothing(app) ? item : app });
        }
      }
    }
  }
  const lists = [
    { types: "FastAPI", index: 1 },
    { types: "APIRouter", index: 0 },
    { types: "Mount", index: 2 },
  ];
  for (const { types, index } of lists)
    for (const call of program.calls(types)) add(call.result, call.argument(index, "routes"));
}
