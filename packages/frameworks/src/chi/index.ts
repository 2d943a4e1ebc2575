import { members } from "../folding/names.js";
import { text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { onBase } from "../http/requests.js";
import { bracedPaths } from "../net-http/braced-paths.js";
import { handlerIn, routersIn, strippedBy } from "../net-http/handlers.js";
import { METHODS, withMethods } from "../net-http/methods.js";
import { goModule } from "../net-http/modules.js";
import { methodOfPattern, serveMuxMount, serveMuxRouter, unlessRouter, withoutMethod } from "../net-http/serve-mux.js";
import { argument, calledName, receiver, result } from "../readers.js";

const NAMED = METHODS.map((method) => method.charAt(0) + method.slice(1).toLowerCase());
const HANDLE = members("Mux", ["Handle", "HandleFunc"]);

const handler = handlerIn(argument(-1));

export const chi: Framework = {
  packages: goModule("github.com/go-chi/chi", 5),
  aliases: { Router: "Mux" },
  returns: { NewRouter: "Mux", NewMux: "Mux", "Mux.Route": "Mux", "Mux.Group": receiver, "Mux.With": receiver },
  callbacks: [{ call: ["Mux.Route", "Mux.Group"], function: argument(-1) }],
  routing: {
    syntax: bracedPaths,
    precedence: "specificity",
    // The route `/` of a router that is mounted at `/users` answers `/users` too.
    lenientSlash: true,
    routers: [{ type: "Mux", isApplication: true }, serveMuxRouter],
    routes: [
      { call: members("Mux", NAMED), path: argument(0), methods: calledName, handler },
      { call: members("Mux", ["Method", "MethodFunc"]), path: argument(1), methods: withMethods(argument(0)), handler },
      { call: HANDLE, path: withoutMethod, methods: methodOfPattern, handler, answers: unlessRouter },
      { call: "Mux.Mount", path: (call) => onBase(call.argument(0), text("/*")), handler, answers: unlessRouter },
    ],
    mounts: [
      { call: "Mux.Route", router: result, prefix: argument(0) },
      { call: "Mux.Mount", router: routersIn(argument(1)), prefix: argument(0) },
      { call: HANDLE, router: routersIn(argument(1)), prefix: strippedBy(argument(1)) },
      serveMuxMount,
    ],
  },
};
