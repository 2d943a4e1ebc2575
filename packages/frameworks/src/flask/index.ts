import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { alsoByHand } from "../http/applied-decorators.js";
import { followingIf } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, calledName, constant, firstOf, fromMaker, keyword, receiver } from "../readers.js";
import { deriveNameUses } from "./named-urls.js";
import { flaskPaths } from "./paths.js";
import { mountApis, resourceMounts, resourceRouters, resourceRoutes } from "./resources.js";
import { nameOfView, viewAnswers } from "./views.js";

const ROUTERS = ["Flask", "Blueprint"];

const HOOKS = [
  ...["before_request", "after_request", "teardown_request", "teardown_appcontext", "errorhandler"],
  ...["before_app_request", "after_app_request", "teardown_app_request", "app_errorhandler"],
  ...[
    "context_processor",
    "app_context_processor",
    "shell_context_processor",
    "url_defaults",
    "url_value_preprocessor",
  ],
];

const rule = argument(0, "rule");
const methods = firstOf(keyword("methods"), constant("GET"));
const view = argument(2, "view_func");
const nameOf = { given: keyword("endpoint"), usual: nameOfView };
const client = {
  url: argument(0, "path"),
  application: fromMaker(receiver, receiver),
  details: followingIf("follow_redirects"),
};

export const flask: Framework = {
  packages: ["pypi:flask", "pypi:flask-restful", "pypi:flask-restx"],
  aliases: {
    "app.Flask": "Flask",
    "blueprints.Blueprint": "Blueprint",
    "testing.FlaskClient": "FlaskClient",
    "views.MethodView": "MethodView",
    "helpers.url_for": "url_for",
  },
  returns: { "Flask.test_client": "FlaskClient" },
  routing: {
    syntax: flaskPaths,
    precedence: "specificity",
    routers: [
      { type: "Flask", isApplication: true },
      { type: "Blueprint", prefix: argument(5, "url_prefix"), name: argument(0, "name") },
      ...resourceRouters,
    ],
    routes: [
      ...alsoByHand({ decorator: members(ROUTERS, "route"), path: rule, methods }, nameOf),
      ...alsoByHand({ decorator: members(ROUTERS, HTTP_METHODS), path: rule, methods: calledName }, nameOf),
      ...resourceRoutes,
      {
        call: members(ROUTERS, "add_url_rule"),
        path: rule,
        methods,
        handler: view,
        name: firstOf(argument(1, "endpoint"), nameOfView(view)),
        answers: viewAnswers,
      },
    ],
    mounts: [
      {
        call: members(ROUTERS, "register_blueprint"),
        router: argument(0, "blueprint"),
        prefix: keyword("url_prefix"),
        name: keyword("name"),
        replaces: true,
      },
      ...resourceMounts,
    ],
    extend: mountApis,
  },
  requests: [
    { call: members("FlaskClient", HTTP_METHODS), method: calledName, ...client },
    { call: "FlaskClient.open", method: keyword("method"), ...client },
  ],
  entryPoints: members(ROUTERS, HOOKS),
  derive: deriveNameUses,
};
