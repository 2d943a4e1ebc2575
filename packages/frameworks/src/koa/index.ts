import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { NOTHING, text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { APPLICATION } from "../javascript/clients.js";
import { lastHandler } from "../javascript/handlers.js";
import { callsOnResult, each } from "../javascript/objects.js";
import { allArguments, colonPaths, joinBelow, leadingPath } from "../javascript/paths.js";
import { argument, field, firstOf, receiver, result } from "../readers.js";

const METHODS = members("Router", [...HTTP_METHODS, "del", "all"]);
const USE = members([APPLICATION, "Router"], "use");

const method: Reader = ({ name }) => text(name === "del" ? "delete" : name);

/** A route's name may stand before its path. */
const path: Reader = (call) => call.argument(call.argument(1).kind === "text" ? 1 : 0);

const laterPrefix: Reader = (maker) => callsOnResult(maker, "prefix").at(-1)?.argument(0) ?? NOTHING;

export const koa: Framework = {
  packages: ["npm:koa", "npm:@koa/router", "npm:koa-router"],
  aliases: {
    "npm:koa:#": APPLICATION,
    ...each(["npm:@koa/router:#", "npm:koa-router:#", "npm:@koa/router:#Router"], "Router"),
  },
  returns: each(
    [
      ...METHODS,
      ...USE,
      ...members("Router", ["routes", "middleware", "prefix", "param"]),
      ...members(APPLICATION, ["callback", "listen"]),
    ],
    receiver,
  ),
  routing: {
    syntax: colonPaths,
    join: joinBelow,
    precedence: "order",
    lenientSlash: true,
    routers: [
      { type: APPLICATION, isApplication: true },
      { type: "Router", prefix: firstOf(laterPrefix, field(argument(0), "prefix")) },
    ],
    routes: [{ call: METHODS, path, methods: method, handler: lastHandler }],
    mounts: [
      { call: USE, router: allArguments, prefix: leadingPath },
      { call: "npm:koa-mount:#", parent: result, router: argument(-1), prefix: leadingPath },
      { call: "npm:koa-compose:#", parent: result, router: argument(0) },
    ],
  },
};
