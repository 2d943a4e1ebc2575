import type { Framework } from "../framework.js";
import { agentRequests } from "../javascript/agents.js";
import { each } from "../javascript/objects.js";
import { receiver } from "../readers.js";

export const chaiHttp: Framework = {
  packages: ["npm:chai-http", "npm:chai"],
  returns: {
    ...each(["request", "request.execute", "request.agent"], "Agent"),
    "npm:chai:#use": "npm:chai:#",
    "Agent.keepOpen": receiver,
  },
  requests: [agentRequests("Agent")],
};
