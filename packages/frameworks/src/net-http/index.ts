import type { Framework } from "../framework.js";
import { argument, receiver } from "../readers.js";
import { deriveClients } from "./clients.js";
import { inHttptest } from "./modules.js";
import { serveMux } from "./serve-mux.js";
import { urlFunctions } from "./urls.js";

const SERVER = inHttptest("Server");

export const netHttp: Framework = {
  packages: ["builtin:net/http"],
  aliases: { DefaultClient: "Client" },
  returns: {
    ...urlFunctions,
    NewServeMux: "ServeMux",
    HandlerFunc: argument(0),
    NewRequest: "Request",
    NewRequestWithContext: "Request",
    "Request.WithContext": receiver,
    [inHttptest("NewRequest")]: "Request",
    [inHttptest("NewRequestWithContext")]: "Request",
    [inHttptest("NewServer")]: SERVER,
    [inHttptest("NewTLSServer")]: SERVER,
    [inHttptest("NewUnstartedServer")]: SERVER,
    [inHttptest("Server.Client")]: "Client",
  },
  routing: serveMux,
  derive: deriveClients,
};
