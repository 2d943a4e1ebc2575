import { members } from "../folding/names.js";
import { text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { onBase } from "../http/requests.js";
import { handlerIn } from "../net-http/handlers.js";
import { METHODS, withMethods } from "../net-http/methods.js";
import { goModule } from "../net-http/modules.js";
import { serveMuxMount, serveMuxRouter } from "../net-http/serve-mux.js";
import { argument, calledName, constant, result } from "../readers.js";

const ROUTERS = ["Echo", "Group"];

export const echo: Framework = {
  packages: goModule("github.com/labstack/echo", 5),
  returns: { New: "Echo", "Echo.Group": "Group", "Echo.Host": "Group", "Group.Group": "Group" },
  routing: {
    syntax: pathSyntax(/(?<!\\):([^/]+)|\*/g, ([, name]) =>
      name ? { name } : { name: "rest", wildcard: true, optional: true },
    ),
    join: (prefix, path) => prefix + path,
    precedence: "specificity",
    // Middleware that adds or removes a trailing slash is common, and is not followed.
    lenientSlash: true,
    routers: [{ type: "Echo", isApplication: true }, serveMuxRouter],
    // Unlike in most routers, middleware comes after the handler.
    routes: [
      {
        call: members(ROUTERS, [...METHODS, "Any"]),
        path: argument(0),
        methods: calledName,
        handler: handlerIn(argument(1)),
      },
      {
        call: members(ROUTERS, ["Add", "Match"]),
        path: argument(1),
        methods: withMethods(argument(0)),
        handler: handlerIn(argument(2)),
      },
      { call: members(ROUTERS, ["File", "FileFS"]), path: argument(0), methods: constant("GET") },
      {
        call: members(ROUTERS, ["Static", "StaticFS"]),
        path: (call) => onBase(call.argument(0), text("/*")),
        methods: constant("GET"),
      },
    ],
    mounts: [
      { call: members(ROUTERS, "Group"), router: result, prefix: argument(0) },
      { call: "Echo.Host", router: result },
      serveMuxMount,
    ],
  },
};
