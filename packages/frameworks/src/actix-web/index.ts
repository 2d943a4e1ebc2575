import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { NOTHING, text, UNKNOWN, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { HTTP_METHODS, type RouteRule } from "../http/routing.js";
import { annotated, argument, calledName, keyword, receiver } from "../readers.js";
import { chainOf, methodOfChain } from "../rust-http/builders.js";

const CONTAINERS = ["App", "Scope", "web.ServiceConfig"];
const TEST_REQUEST = "test.TestRequest";

const noPath: Reader = () => NOTHING;

/** The handler of a route such as `web::get().guard(…).to(handler)`. */
const handlerOf = (route: Value): Value =>
  chainOf(route)
    .find(({ name }) => name === "to" || name === "service")
    ?.argument(0) ?? (route.kind === "unknown" ? route : UNKNOWN);

const routeAt = (index: number): Pick<RouteRule, "methods" | "handler"> => ({
  methods: (call) => methodOfChain(chainOf(call.argument(index))),
  handler: (call) => handlerOf(call.argument(index)),
});

export const actixWeb: Framework = {
  packages: ["cargo:actix-web"],
  aliases: { ServiceConfig: "web.ServiceConfig", "web.Scope": "Scope", "web.Resource": "Resource" },
  returns: {
    "App.new": "App",
    "web.scope": "Scope",
    "Scope.new": "Scope",
    "web.resource": "Resource",
    "Resource.new": "Resource",
    ...Object.fromEntries(members([...CONTAINERS, "Resource"], "*").map((name) => [name, receiver])),
    [`${TEST_REQUEST}.*`]: TEST_REQUEST,
  },
  callbacks: [{ call: members(CONTAINERS, "configure"), function: argument(0) }],
  routing: {
    syntax: pathSyntax(/\{(\w+)(?::((?:[^{}]|\{[^{}]*\})*))?\}(\*)?/g, ([, name = "", pattern, star]) =>
      star || /^\.[*+]$/.test(pattern ?? "")
        ? { name, wildcard: true }
        : { name, ...(pattern && { constraint: { pattern } }) },
    ),
    precedence: "order",
    routers: [
      { type: "App", isApplication: true },
      { type: ["Scope", "Resource"], prefix: argument(0) },
    ],
    routes: [
      // A function with such an attribute is a service of one route, which `service` mounts.
      { decorator: [...HTTP_METHODS, "trace", "connect"], router: annotated, path: argument(0), methods: calledName },
      { decorator: "route", router: annotated, path: argument(0), methods: keyword("method") },
      { call: members(CONTAINERS, "route"), path: argument(0), ...routeAt(1) },
      { call: "Resource.route", path: noPath, ...routeAt(0) },
      { call: "Resource.to", path: noPath, handler: argument(0) },
      { call: members("Resource", HTTP_METHODS), path: noPath, methods: calledName, handler: argument(0) },
    ],
    mounts: [{ call: members(CONTAINERS, "service"), router: argument(0) }],
  },
  requests: [
    {
      call: members(TEST_REQUEST, ["to_request", "send_request"]),
      method: (call) => methodOfChain(chainOf(call.receiver)),
      url: (call) =>
        chainOf(call.receiver)
          .find(({ name }) => name === "uri" || name === "with_uri")
          ?.argument(0) ?? text("/"),
      // The request is built apart from the application that it is later sent to.
      application: () => UNKNOWN,
    },
  ],
};
