import { nameOfId } from "@codereach/model";
import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { identityOf, itemsOf, makerOf, NOTHING, symbolOf, text, textsOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import type { RouteTable } from "../http/route-table.js";
import { type Answer, HTTP_METHODS, type MountRule, type RouteRule, type RouterRule } from "../http/routing.js";
import { annotated, argument, firstOf, keyword, receiver } from "../readers.js";

// The resources of Flask-RESTful, and of Flask-RESTX, which adds namespaces to them.

const OWNERS = ["Api", "Namespace"];
const ADDING = members(OWNERS, "add_resource");
const DECORATING = members(OWNERS, ["resource", "route"]);

function answersOf(call: Call, resource: Value): Answer[] {
  const given = textsOf(call.keyword("methods")).map((it) => it.toLowerCase());
  return (given.length > 0 ? given : HTTP_METHODS)
    .map((method) => ({ method: method.toUpperCase(), handler: call.member(resource, method) }))
    .filter(({ handler }) => handler.kind === "function");
}

/** `first` is the position of the first URL among the arguments. */
function resourceRule(resource: Reader, first: number): Omit<RouteRule, "call" | "decorator"> {
  const lowerName: Reader = (call) => {
    const id = symbolOf(resource(call));
    return id ? text(nameOfId(id).toLowerCase()) : NOTHING;
  };
  return {
    path: (call) => ({ kind: "list", items: call.args.slice(first) }),
    handler: resource,
    name: firstOf(keyword("endpoint"), lowerName),
    answers: (call) => answersOf(call, resource(call)),
  };
}

export const resourceRouters: RouterRule[] = [
  { type: "pypi:flask-restful:#Api", prefix: argument(1, "prefix") },
  { type: "pypi:flask-restx:#Api", prefix: keyword("prefix") },
  {
    type: ["Namespace", "Api.namespace"],
    prefix: firstOf(argument(2, "path"), (call) => joined([text("/"), call.argument(0, "name")])),
  },
];

export const resourceRoutes: RouteRule[] = [
  { call: [...ADDING, "Api.namespace.add_resource"], ...resourceRule(argument(0, "resource"), 1) },
  { decorator: [...DECORATING, "Api.namespace.route"], ...resourceRule(annotated, 0) },
];

export const resourceMounts: MountRule[] = [
  { call: "Api.init_app", parent: argument(0, "app"), router: receiver },
  { call: "Api.add_namespace", router: argument(0, "ns"), prefix: argument(1, "path"), replaces: true },
  { call: "Api.namespace", router: (call) => call.result },
];

/** Mounts each Api on what it was made with. It is found by its uses, because it is often of a subclass. */
export function mountApis(table: RouteTable, { program }: Project): void {
  const uses = [
    ...program.calls([...ADDING, "Api.add_namespace", "Api.namespace"]),
    ...program.annotations(DECORATING),
  ];
  const apis = uses.flatMap((call) => program.trace(call, [], [receiver])).flatMap((call) => itemsOf(call.receiver));
  for (const api of new Map(apis.map((it) => [identityOf(it), it])).values()) {
    const maker = program.is(api, "Api") ? makerOf(api) : undefined;
    const app = argument(0, "app");
    for (const call of maker ? program.trace(maker, [], [app]) : [])
      for (const router of itemsOf(app(call))) table.add({ call, router, child: api, path: "" });
  }
}
