import { Call, type Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { makerOf, NOTHING, text, UNKNOWN } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { HTTP_METHODS } from "../http/routing.js";
import { APPLICATION, applicationIn } from "../javascript/clients.js";
import { lastHandler, unwrapped } from "../javascript/handlers.js";
import { each, madeBy } from "../javascript/objects.js";
import { joinBelow, parameter } from "../javascript/paths.js";
import { argument, calledName, field, receiver } from "../readers.js";

const METHODS = members(APPLICATION, [...HTTP_METHODS, "all"]);
const CHAINING = ["use", "on", "route", "openapi", "onError", "notFound"];

/** `:id`, `:id?`, `:id{[0-9]+}` and `*`, and the `{id}` of a route that is described for OpenAPI. */
const syntax = pathSyntax(
  /:(\w+)(?:\{((?:[^{}]|\{[^{}]*\})*)\})?(\?)?|\{(\w+)\}|\*/g,
  ([, name, pattern, optional, described]) =>
    name ? parameter(name, pattern, optional) : parameter(described ?? "wildcard", undefined, described ? "" : "*"),
);

/** A registration without a path has that of the one before it in the chain. */
const path: Reader = (call) => {
  const { fact, file } = call.site;
  if (fact.args.length > 1 && call.argument(0).kind !== "function" && !makerOf(call.argument(0)))
    return call.argument(0);
  const chained = fact.callee.kind === "member" || fact.callee.kind === "symbol" ? fact.callee.of : undefined;
  const before = chained?.kind === "result" ? file.calls[chained.call] : undefined;
  if (!before) return UNKNOWN;
  const earlier = new Call(call.folder, before, call.scope);
  return [...HTTP_METHODS, "all", "use"].includes(earlier.name) ? path(earlier) : text("/");
};

const basePath: Reader = (maker) => {
  if (maker.name !== "basePath") return NOTHING;
  const outer = madeBy(maker.receiver, "basePath");
  return outer ? joined([basePath(outer), maker.argument(0)]) : maker.argument(0);
};

export const hono: Framework = {
  packages: ["npm:hono", "npm:@hono/zod-openapi"],
  aliases: each(["Hono", "tiny.Hono", "quick.Hono", "OpenAPIHono"], APPLICATION),
  returns: {
    ...each([...METHODS, ...members(APPLICATION, CHAINING)], receiver),
    ...each(["Application.basePath", "factory.createFactory.createApp"], APPLICATION),
    createRoute: argument(0),
    "factory.createFactory.createHandlers": (call) => ({ kind: "list", items: call.args }),
  },
  routing: {
    syntax,
    join: joinBelow,
    precedence: "order",
    routers: [{ type: APPLICATION, isApplication: true, prefix: basePath }],
    routes: [
      { call: METHODS, path, methods: calledName, handler: lastHandler },
      { call: "Application.on", path: argument(1), methods: argument(0), handler: lastHandler },
      {
        call: "Application.openapi",
        path: field(argument(0), "path"),
        methods: field(argument(0), "method"),
        handler: (call) => unwrapped(call, call.argument(1)),
      },
    ],
    mounts: [{ call: "Application.route", router: argument(1), prefix: argument(0) }],
  },
  requests: [
    {
      call: "Application.request",
      url: argument(0),
      method: field(argument(1), "method"),
      application: applicationIn(receiver),
    },
  ],
};
