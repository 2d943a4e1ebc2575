import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { annotated, argument, calledName, constant, firstOf, fromMaker, keyword, receiver } from "../readers.js";
import { flaskPaths } from "./paths.js";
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
const name = firstOf(keyword("endpoint"), nameOfView(annotated));
const client = { url: argument(0, "path"), application: fromMaker(receiver, receiver) };

export const flask: Framework = {
  packages: ["pypi:flask"],
  aliases: {
    "app.Flask": "Flask",
    "blueprints.Blueprint": "Blueprint",
    "testing.FlaskClient": "FlaskClient",
    "views.MethodView": "MethodView",
  },
  returns: { "Flask.test_client": "FlaskClient" },
  routing: {
    syntax: flaskPaths,
    precedence: "specificity",
    routers: [
      { type: "Flask", isApplication: true },
      { type: "Blueprint", prefix: argument(5, "url_prefix"), name: argument(0, "name") },
    ],
    routes: [
      { decorator: members(ROUTERS, "route"), path: rule, methods, name },
      { decorator: members(ROUTERS, HTTP_METHODS), path: rule, methods: calledName, name },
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
    ],
  },
  requests: [
    { call: members("FlaskClient", HTTP_METHODS), method: calledName, ...client },
    { call: "FlaskClient.open", method: keyword("method"), ...client },
  ],
  entryPoints: members(ROUTERS, HOOKS),
};
