import type { Framework } from "../framework.js";
import { requestsOf } from "./rules.js";

export const pythonRequests: Framework = {
  packages: ["pypi:requests"],
  aliases: { "sessions.Session": "Session", session: "Session" },
  requests: requestsOf(["", "api", "Session"]),
};
