import type { Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { optionsOf, partsOf, text } from "../folding/values.js";
import type { RequestRule } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, fromMaker, receiver } from "../readers.js";
import { applicationIn, ifText } from "./clients.js";

const OTHER_HOST = /^\w+:\/\/(?!localhost\b|127\.|0\.0\.0\.0)[^/]/;

const target = fromMaker(receiver, argument(0));
const method: Reader = ({ name }) => text(name === "del" ? "delete" : name);

/** The requests of a test client that is built on superagent, and is made for an application, a server or a URL. */
export const agentRequests = (type: string): RequestRule => ({
  call: members(type, [...HTTP_METHODS, "del"]),
  method,
  url: argument(0),
  base: ifText(target),
  application: applicationIn(target),
  details(call) {
    const starts = optionsOf(target(call)).map((it) => partsOf(it)[0]);
    return starts.every((it) => typeof it === "string" && OTHER_HOST.test(it)) ? { isTestClient: false } : {};
  },
});
