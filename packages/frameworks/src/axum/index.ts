import type { Call, Reader } from "../folding/call.js";
import { lastName, members } from "../folding/names.js";
import { NOTHING, openIn, UNKNOWN, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { type Answer, HTTP_METHODS, methodsOf } from "../http/routing.js";
import { argument, receiver } from "../readers.js";
import { chainOf, methodIn, methodOfChain } from "../rust-http/builders.js";

const VERBS = [...HTTP_METHODS, "trace", "connect", "any"];
const STARTERS = [...VERBS, "on"].flatMap((name) => [name, `${name}_service`]);
const METHOD_ROUTER = "routing.MethodRouter";

/** `MethodFilter::GET.or(MethodFilter::POST)` */
function filtered(filter: Value): string[] {
  const calls = chainOf(filter);
  const parts = calls.length > 0 ? [...calls.map((call) => call.argument(0)), calls.at(-1)?.receiver] : [filter];
  return parts.flatMap((part) => methodsOf(methodIn(part ?? UNKNOWN)));
}

/** A method router is a chain such as `get(list).post(create).layer(…)`. */
function answersOf(call: Call): Answer[] {
  const answers = chainOf(call.argument(1)).flatMap((link): Answer[] => {
    const name = link.name.replace(/_service$/, "");
    if (name === "on") return filtered(link.argument(0)).map((method) => ({ method, handler: link.argument(1) }));
    return VERBS.includes(name) ? [{ method: name.toUpperCase(), handler: link.argument(0) }] : [];
  });
  return answers.length > 0 ? answers.reverse() : [{ method: "ANY", handler: UNKNOWN }];
}

/** What a route waits for, when a caller supplies its method router or a handler. */
const awaited: Reader = (call) => ({
  kind: "unknown",
  open: openIn({ kind: "list", items: [call.argument(1), ...answersOf(call).map(({ handler }) => handler)] }),
});

/** `Request::builder().uri("/x")`, or `Request::get("/x")`. */
const uriOf: Reader = (call) => {
  const link = chainOf(call.argument(0)).find(({ name }) => name === "uri" || VERBS.includes(name));
  return link?.argument(0) ?? { kind: "unknown", open: openIn(call.argument(0)) };
};

export const axum: Framework = {
  packages: ["cargo:axum"],
  aliases: {
    "routing.Router": "Router",
    "routing.method_routing": "routing",
    // These are the names that they have where axum's own source is indexed.
    ...Object.fromEntries([...STARTERS, lastName(METHOD_ROUTER)].map((name) => [name, `routing.${name}`])),
  },
  returns: {
    "Router.new": "Router",
    "Router.default": "Router",
    "Router.oneshot": () => NOTHING,
    // Every other method gives a router with the routes of its receiver.
    "Router.*": receiver,
    [`${METHOD_ROUTER}.*`]: METHOD_ROUTER,
    ...Object.fromEntries(members("routing", STARTERS).map((name) => [name, METHOD_ROUTER])),
  },
  routing: {
    // Before version 0.8, parameters were written `:id` and `*rest`.
    syntax: pathSyntax(/\{(\*?)(\w+)\}|(?<=\/)([:*])(\w+)/g, ([, star, braced, sign, name = braced ?? ""]) =>
      star || sign === "*" ? { name, wildcard: true } : { name },
    ),
    // The route `/` of a nested router has no slash at its end.
    join: (prefix, path) => (prefix && path === "/" ? prefix : prefix.replace(/\/$/, path ? "" : "/") + path),
    precedence: "specificity",
    routers: [{ type: "Router", isApplication: true }],
    routes: [
      {
        call: members("Router", ["route", "route_with_tsr"]),
        path: argument(0),
        handler: awaited,
        answers: answersOf,
      },
      { call: "Router.route_service", path: argument(0), handler: argument(1) },
    ],
    mounts: [
      { call: members("Router", ["nest", "nest_service"]), router: argument(1), prefix: argument(0) },
      { call: members("Router", ["merge", "fallback_service"]), router: argument(0) },
    ],
  },
  requests: [
    {
      call: members("Router", ["oneshot", "call"]),
      method: (call) => methodOfChain(chainOf(call.argument(0))),
      url: uriOf,
      application: receiver,
    },
  ],
};
