import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { onPageBase } from "../javascript/clients.js";
import { objectOfFirstArgument } from "../javascript/objects.js";
import { argument, calledName } from "../readers.js";
import { deriveComponents } from "./components.js";
import { typing } from "./typing.js";

export const angular: Framework = {
  packages: ["npm:@angular/common"],
  returns: { "npm:@angular/core:#inject": objectOfFirstArgument },
  requests: [
    { call: members("http.HttpClient", HTTP_METHODS), method: calledName, url: onPageBase(argument(0)) },
    { call: "http.HttpClient.request", method: argument(0), url: onPageBase(argument(1)) },
  ],
  typing: [typing],
  derive: deriveComponents,
};
