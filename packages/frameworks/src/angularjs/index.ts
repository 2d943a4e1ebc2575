import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { onPageBase } from "../javascript/clients.js";
import { argument, calledName, field } from "../readers.js";

export const angularjs: Framework = {
  packages: ["npm:angular"],
  aliases: { IHttpService: "$http" },
  // AngularJS injects a service into whichever parameter has its name.
  globals: { $http: "$http" },
  requests: [
    { call: members("$http", HTTP_METHODS), method: calledName, url: onPageBase(argument(0)) },
    { call: "$http", method: field(argument(0), "method"), url: onPageBase(field(argument(0), "url")) },
  ],
};
