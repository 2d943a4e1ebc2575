import { nameOfId, type RouteParameter, urlNameKey } from "@codereach/model";
import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { NOTHING, symbolOf, text } from "../folding/values.js";
import type { Framework } from "../framework.js";
import { alsoByHand } from "../http/applied-decorators.js";
import { pathSyntax } from "../http/paths.js";
import { HTTP_METHODS } from "../http/routing.js";
import { scanTemplates, URL_FOR } from "../jinja/templates.js";
import { argument, calledName, constant, firstOf, fromMaker, keyword, receiver } from "../readers.js";
import { dependsTyping, deriveDependencies } from "./dependencies.js";
import { addRouteLists, answersOf } from "./route-lists.js";

const ROUTERS = ["FastAPI", "APIRouter"];

const CONVERTERS = new Map<string, Omit<RouteParameter, "name">>([
  ["int", { constraint: "integer" }],
  ["float", { constraint: "number" }],
  ["uuid", { constraint: "uuid" }],
  ["path", { wildcard: true, optional: true }],
]);

const nameOfHandler =
  (handler: Reader): Reader =>
  (call) => {
    const id = symbolOf(handler(call));
    return id ? text(nameOfId(id)) : NOTHING;
  };

const path = argument(0, "path");
const endpoint = argument(1, "endpoint");
const name = { given: keyword("name"), usual: nameOfHandler };
const application = fromMaker(receiver, argument(0, "app"));

/** FastAPI and Starlette, which it extends. Starlette's types go by the names of FastAPI's. */
export const fastapi: Framework = {
  packages: ["pypi:fastapi", "pypi:starlette"],
  aliases: {
    "applications.FastAPI": "FastAPI",
    "applications.Starlette": "FastAPI",
    "routing.APIRouter": "APIRouter",
    "routing.Router": "APIRouter",
    "routing.Route": "Route",
    "routing.APIRoute": "Route",
    "routing.Mount": "Mount",
    "requests.Request": "Request",
    "testclient.TestClient": "TestClient",
  },
  routing: {
    syntax: pathSyntax(/\{(\w+)(?::(\w+))?\}/g, ([, name = "", type = ""]) => ({ name, ...CONVERTERS.get(type) })),
    precedence: "order",
    lenientSlash: true,
    nameSeparator: ":",
    routers: [
      { type: "FastAPI", isApplication: true },
      { type: "APIRouter", prefix: keyword("prefix") },
    ],
    routes: [
      ...alsoByHand({ decorator: members(ROUTERS, [...HTTP_METHODS, "trace"]), path, methods: calledName }, name),
      ...alsoByHand(
        {
          decorator: members(ROUTERS, ["api_route", "route"]),
          path,
          methods: firstOf(argument(1, "methods"), constant("GET")),
        },
        name,
      ),
      {
        call: members(ROUTERS, ["add_api_route", "add_route"]),
        path,
        handler: endpoint,
        name: firstOf(name.given, nameOfHandler(endpoint)),
        answers: answersOf,
      },
    ],
    mounts: [
      { call: members(ROUTERS, "include_router"), router: argument(0, "router"), prefix: keyword("prefix") },
      { call: members(ROUTERS, "mount"), router: argument(1, "app"), prefix: path, name: argument(2, "name") },
    ],
    extend: addRouteLists,
  },
  requests: [
    { call: members("TestClient", HTTP_METHODS), method: calledName, url: argument(0, "url"), application },
    {
      call: members("TestClient", ["request", "stream"]),
      method: argument(0, "method"),
      url: argument(1, "url"),
      application,
    },
  ],
  keys: [
    {
      call: ["Request.url_for", ...members(ROUTERS, "url_path_for")],
      key: urlNameKey,
      role: "use",
      name: argument(0, "name"),
    },
  ],
  entryPoints: members(ROUTERS, ["on_event", "middleware", "exception_handler", "websocket", "websocket_route"]),
  typing: [dependsTyping],
  async derive(project) {
    deriveDependencies(project, ROUTERS);
    for (const { name, place } of await scanTemplates(project, URL_FOR))
      project.findings.key(urlNameKey("use", name, place));
  },
};
