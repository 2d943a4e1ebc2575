import { members } from "../folding/names.js";
import { isNothing, makerOf, mapOptions, UNKNOWN } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { APPLICATION } from "../javascript/clients.js";
import { lastHandler } from "../javascript/handlers.js";
import { each } from "../javascript/objects.js";
import { allArguments, colonPaths, joinBelow, leadingPath } from "../javascript/paths.js";
import { argument, calledName, fromMaker, receiver } from "../readers.js";

const ROUTERS = [APPLICATION, "Router"];
const METHODS = [...HTTP_METHODS, "all"];

export const express: Framework = {
  packages: ["npm:express", "npm:express-serve-static-core"],
  aliases: {
    Express: APPLICATION,
    IRouter: "Router",
    IRoute: "Route",
    ...each(["npm:router:#", "npm:express-promise-router:#"], "Router"),
  },
  returns: {
    ...each(["", "createApplication"], APPLICATION),
    ...each(members(ROUTERS, "route"), "Route"),
    ...each(members([...ROUTERS, "Route"], METHODS), receiver),
    ...each(members(ROUTERS, ["use", "param", "set", "enable", "disable", "listen"]), receiver),
    // With one argument, `get` reads a setting.
    "Application.get": (call) => (isNothing(call.argument(1)) ? { kind: "unknown" } : call.receiver),
  },
  routing: {
    syntax: colonPaths,
    join: joinBelow,
    precedence: "order",
    lenientSlash: true,
    routers: [{ type: APPLICATION, isApplication: true }, { type: "Router" }],
    routes: [
      {
        call: members(ROUTERS, METHODS),
        path: argument(0),
        methods: calledName,
        handler: lastHandler,
        answers: (call, _, usual) => (call.site.fact.args.length > 1 ? usual : []),
      },
      {
        call: members("Route", METHODS),
        router: fromMaker(receiver, receiver),
        // A router that is passed in does not make the function a wrapper.
        path: (call) => mapOptions(call.receiver, (route) => makerOf(route)?.argument(0) ?? UNKNOWN),
        methods: calledName,
        handler: lastHandler,
      },
    ],
    mounts: [{ call: members(ROUTERS, "use"), router: allArguments, prefix: leadingPath }],
  },
};
