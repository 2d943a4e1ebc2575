import { identityOf, isNothing, makerOf, NOTHING, optionsOf } from "../folding/values.js";
import type { Framework } from "../framework.js";
import type { RequestRule } from "../http/requests.js";
import { requestsOf } from "../python-requests/rules.js";
import { argument, fromMaker, keyword, receiver } from "../readers.js";

/** A client that is given an application, directly or in its transport, calls it without a network. */
const inProcess: RequestRule["details"] = (call, program) => {
  const [maker] = optionsOf(call.receiver).map(makerOf);
  const transport = maker?.keyword("transport") ?? NOTHING;
  const holder = program.is(transport, ["ASGITransport", "WSGITransport"]) ? makerOf(transport) : undefined;
  const app = holder?.argument(0, "app") ?? maker?.keyword("app") ?? NOTHING;
  return isNothing(app) || (!holder && app.kind === "unknown")
    ? {}
    : { isTestClient: true, application: makerOf(app) && identityOf(app) };
};

export const httpx: Framework = {
  packages: ["pypi:httpx"],
  aliases: { AsyncClient: "Client" },
  returns: { URL: argument(0) },
  requests: [
    ...requestsOf(""),
    ...requestsOf("Client", { base: fromMaker(receiver, keyword("base_url")), details: inProcess }),
  ],
};
