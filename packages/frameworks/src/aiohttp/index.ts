import type { Framework } from "../framework.js";
import { requestsOf } from "../python-requests/rules.js";
import { argument, fromMaker, receiver } from "../readers.js";

export const aiohttp: Framework = {
  packages: ["pypi:aiohttp"],
  aliases: { "client.ClientSession": "ClientSession" },
  requests: [
    { call: "request", method: argument(0, "method"), url: argument(1, "url") },
    ...requestsOf("ClientSession", { base: fromMaker(receiver, argument(0, "base_url")) }),
  ],
};
