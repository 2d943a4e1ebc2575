import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { HTTP_METHODS } from "../http/routing.js";
import { templateHoles } from "../javascript/clients.js";
import { argument, calledName, field, fromMaker, receiver } from "../readers.js";

const METHODS = HTTP_METHODS.map((method) => method.toUpperCase());

export const openapiFetch: Framework = {
  packages: ["npm:openapi-fetch"],
  returns: { "": "Client" },
  requests: [
    {
      call: members("Client", METHODS),
      method: calledName,
      url: templateHoles(argument(0)),
      base: fromMaker(receiver, field(argument(0), "baseUrl")),
    },
  ],
};
