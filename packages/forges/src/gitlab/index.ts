import type { Forge } from "../port.js";
import { list } from "./listing.js";
import { project } from "./project.js";
import { webhook } from "./webhook.js";

export const gitlab: Forge = {
  title: "GitLab",
  group: "group",
  apiOf: (url) => `${url}/api/v4`,
  tokenFor: async ({ token }) => token,
  list,
  project,
  webhook,
};
