import type { Call, Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { joined } from "../folding/strings.js";
import { makerOf, NOTHING, text, type Value } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { onBase } from "../http/requests.js";
import { bracedPaths } from "../net-http/braced-paths.js";
import { handlerIn, routersIn, strippedBy } from "../net-http/handlers.js";
import { withMethods } from "../net-http/methods.js";
import { goModule } from "../net-http/modules.js";
import { serveMuxMount, serveMuxRouter, unlessRouter } from "../net-http/serve-mux.js";
import { argument, receiver, result } from "../readers.js";
import { BUILDERS, chainOf } from "./chains.js";

const GIVES_HANDLER = ["Router.Handle", "Router.HandleFunc", "Route.Handler", "Route.HandlerFunc"];
const GIVES_PATH = ["Handle", "HandleFunc", "Path", "PathPrefix"];
const MAX_DEPTH = 16;

const linksOf = (call: Call, names: readonly string[]): Call[] =>
  chainOf(call).filter(({ name }) => names.includes(name));

const routerOf: Reader = (call) => chainOf(call)[0]?.receiver ?? NOTHING;

const prefixOf: Reader = (call) => joined([text(""), ...linksOf(call, GIVES_PATH).map(argument(0))]);

const pathOf: Reader = (call) => {
  const last = linksOf(call, GIVES_PATH).at(-1);
  return last && last.name !== "PathPrefix" ? prefixOf(call) : onBase(prefixOf(call), text("/*"));
};

/** A route without methods of its own has those that its subrouter was made with. */
function methodsOf(call: Call, depth = 0): Value {
  const items = linksOf(call, ["Methods"]).flatMap(({ args }) => args);
  const maker = makerOf(routerOf(call));
  const isInherited = items.length === 0 && maker?.name === "Subrouter" && depth < MAX_DEPTH;
  return isInherited ? methodsOf(maker, depth + 1) : { kind: "list", items };
}

export const gorilla: Framework = {
  packages: goModule("github.com/gorilla/mux"),
  returns: {
    ...Object.fromEntries(members(["Router", "Route"], BUILDERS).map((name) => [name, "Route"])),
    NewRouter: "Router",
    "Route.Subrouter": "Router",
    ...Object.fromEntries(
      members("Router", ["StrictSlash", "SkipClean", "UseEncodedPath"]).map((name) => [name, receiver]),
    ),
  },
  routing: {
    syntax: bracedPaths,
    precedence: "order",
    // `StrictSlash` is not followed, so a request is not broken by its trailing slash.
    lenientSlash: true,
    routers: [{ type: "Router", isApplication: true }, serveMuxRouter],
    routes: [
      {
        call: GIVES_HANDLER,
        router: routerOf,
        path: pathOf,
        methods: withMethods((call) => methodsOf(call)),
        handler: handlerIn(argument(-1)),
        answers: unlessRouter,
      },
    ],
    mounts: [
      { call: "Route.Subrouter", parent: routerOf, router: result, prefix: prefixOf },
      { call: GIVES_HANDLER, parent: routerOf, router: routersIn(argument(-1)), prefix: strippedBy(argument(-1)) },
      serveMuxMount,
    ],
  },
};
