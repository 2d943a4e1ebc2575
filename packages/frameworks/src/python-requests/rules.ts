import { members, type Names } from "../folding/names.js";
import type { RequestRule } from "../http/requests.js";
import { HTTP_METHODS } from "../http/routing.js";
import { argument, calledName } from "../readers.js";

/** The rules for a client that is modelled on requests, as most of Python's are. An empty type is the module itself. */
export const requestsOf = (types: Names, more: Pick<RequestRule, "base" | "details"> = {}): RequestRule[] => [
  { call: members(types, HTTP_METHODS), method: calledName, url: argument(0, "url"), ...more },
  { call: members(types, ["request", "stream"]), method: argument(0, "method"), url: argument(1, "url"), ...more },
];
