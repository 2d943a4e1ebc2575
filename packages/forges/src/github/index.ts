import type { Forge } from "../port.js";
import { signIn } from "./app.js";
import { list } from "./listing.js";
import { project } from "./project.js";
import { webhook } from "./webhook.js";

export const github: Forge = {
  title: "GitHub",
  group: "organisation",
  /** github.com and Enterprise Cloud have a host for the API; Enterprise Server has a path. */
  apiOf(url) {
    const { protocol, host, origin } = new URL(url);
    return host === "github.com" || host.endsWith(".ghe.com") ? `${protocol}//api.${host}` : `${origin}/api/v3`;
  },
  tokenFor: async (access, path, options) => (await signIn(access, path, options)).token,
  list,
  project,
  webhook,
};
