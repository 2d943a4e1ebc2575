import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { APPLICATION, applicationIn, option, urlOrOption } from "../javascript/clients.js";
import { lastHandler, unwrapped } from "../javascript/handlers.js";
import { each } from "../javascript/objects.js";
import { colonPaths, joinBelow } from "../javascript/paths.js";
import { argument, calledName, field, firstOf, fromMaker, receiver } from "../readers.js";
import { instanceFor, mountPlugins, pluginBodies } from "./plugins.js";

const METHODS = members(APPLICATION, [...HTTP_METHODS, "all"]);
const CHAINING = ["route", "register", "withTypeProvider", "addHook", "decorate", "setErrorHandler", "ready"];

const handler: Reader = (call) =>
  call.argument(-1).kind === "record" ? unwrapped(call, call.member(call.argument(-1), "handler")) : lastHandler(call);

export const fastify: Framework = {
  packages: ["npm:fastify"],
  aliases: { FastifyInstance: APPLICATION },
  returns: {
    ...each(["", "fastify"], APPLICATION),
    ...each([...METHODS, ...members(APPLICATION, CHAINING)], receiver),
  },
  callbacks: [{ call: "Application.register", function: pluginBodies, gives: instanceFor }],
  routing: {
    syntax: colonPaths,
    join: joinBelow,
    precedence: "specificity",
    lenientSlash: true,
    routers: [{ type: APPLICATION, isApplication: true }],
    routes: [
      { call: METHODS, path: argument(0), methods: calledName, handler },
      {
        call: "Application.route",
        path: firstOf(field(argument(0), "url"), field(argument(0), "path")),
        methods: field(argument(0), "method"),
        handler,
      },
    ],
    extend: mountPlugins,
  },
  requests: [
    {
      call: "Application.inject",
      url: firstOf(urlOrOption, option("path")),
      method: option("method"),
      application: applicationIn(receiver),
      details: (call) => (call.args.length > 0 ? {} : null),
    },
    {
      call: members("Application.inject", HTTP_METHODS),
      url: argument(0),
      method: calledName,
      application: applicationIn(fromMaker(receiver, receiver)),
    },
  ],
};
