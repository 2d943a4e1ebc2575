import { members } from "../folding/names.js";
import { text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { pathSyntax } from "../http/paths.js";
import { onBase } from "../http/requests.js";
import { handlerIn } from "../net-http/handlers.js";
import { METHODS, withMethods } from "../net-http/methods.js";
import { goModule } from "../net-http/modules.js";
import { serveMuxMount, serveMuxRouter } from "../net-http/serve-mux.js";
import { argument, calledName, constant, receiver, result } from "../readers.js";

const ROUTERS = ["Engine", "RouterGroup", "IRouter", "IRoutes"];
const NAMED = [...METHODS, "Any"];
const CHAINED = members(ROUTERS, [...NAMED, "Use", "Handle", "Match", "Handler", "Delims", "With"]);

const handler = handlerIn(argument(-1));

export const gin: Framework = {
  packages: goModule("github.com/gin-gonic/gin"),
  returns: {
    New: "Engine",
    Default: "Engine",
    ...Object.fromEntries(members(ROUTERS, "Group").map((name) => [name, "RouterGroup"])),
    ...Object.fromEntries(CHAINED.map((name) => [name, receiver])),
  },
  routing: {
    syntax: pathSyntax(/(?<!\\)([:*])([^/]+)/g, ([, sign, name = ""]) =>
      sign === "*" ? { name, wildcard: true, optional: true } : { name },
    ),
    precedence: "specificity",
    lenientSlash: true,
    routers: [{ type: "Engine", isApplication: true }, serveMuxRouter],
    routes: [
      { call: members(ROUTERS, NAMED), path: argument(0), methods: calledName, handler },
      { call: members(ROUTERS, ["Handle", "Match"]), path: argument(1), methods: withMethods(argument(0)), handler },
      { call: members(ROUTERS, ["StaticFile", "StaticFileFS"]), path: argument(0), methods: constant("GET") },
      {
        call: members(ROUTERS, ["Static", "StaticFS"]),
        path: (call) => onBase(call.argument(0), text("/*filepath")),
        methods: constant("GET"),
      },
    ],
    mounts: [{ call: members(ROUTERS, "Group"), router: result, prefix: argument(0) }, serveMuxMount],
  },
};
