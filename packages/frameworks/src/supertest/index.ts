import type { Framework } from "../framework.js";
import { agentRequests } from "../javascript/agents.js";
import { each } from "../javascript/objects.js";

export const supertest: Framework = {
  packages: ["npm:supertest"],
  aliases: each(["SuperTest", "SuperAgentTest", "TestAgent", "lib.agent"], "Agent"),
  returns: each(["", "agent"], "Agent"),
  requests: [agentRequests("Agent")],
};
