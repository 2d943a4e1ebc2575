import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { onBase } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, calledName } from "../readers.js";
import { methodIn } from "../rust-http/builders.js";

const URL_TYPES = ["Url", "cargo:url:#Url"];

export const reqwest: Framework = {
  packages: ["cargo:reqwest"],
  aliases: {
    "blocking.Client": "Client",
    "blocking.ClientBuilder": "ClientBuilder",
    "blocking.Request": "Request",
    "blocking.get": "get",
    "cargo:reqwest-middleware:#ClientWithMiddleware": "Client",
  },
  returns: {
    "Client.new": "Client",
    "Client.default": "Client",
    "Client.builder": "ClientBuilder",
    "ClientBuilder.build": "Client",
    "ClientBuilder.*": "ClientBuilder",
    // A URL is the text that it was parsed from.
    ...Object.fromEntries(members(URL_TYPES, "parse").map((name) => [name, argument(0)])),
    ...Object.fromEntries(
      members(URL_TYPES, "join").map((name) => [name, (call) => onBase(call.receiver, call.argument(0))]),
    ),
  },
  requests: [
    { call: ["get", ...members("Client", HTTP_METHODS)], method: calledName, url: argument(0) },
    { call: ["Client.request", "Request.new"], method: (call) => methodIn(call.argument(0)), url: argument(1) },
  ],
};
