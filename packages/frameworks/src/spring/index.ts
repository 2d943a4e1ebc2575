import type { Framework } from "../framework.js";
import { deriveBeans, deriveEntryPoints } from "./beans.js";
import { deriveDeclaredClients } from "./clients/declared.js";
import { clientResults, deriveClients } from "./clients/requests.js";
import { uriResults } from "./clients/uri-builders.js";
import { deriveEvents } from "./events.js";
import { followGateways } from "./gateway.js";
import { springNames } from "./library.js";
import { Settings } from "./settings/settings.js";
import { deriveSettingUses } from "./settings/uses.js";
import { deriveControllers } from "./web/controllers.js";
import { deriveRegistered, functionalRules } from "./web/functional.js";

export const spring: Framework = {
  ...springNames,
  returns: { ...functionalRules.returns, ...clientResults, ...uriResults },
  callbacks: functionalRules.callbacks,
  async derive(project) {
    const settings = await Settings.read(project);
    deriveControllers(project, settings);
    deriveRegistered(project, settings);
    deriveClients(project, settings);
    deriveDeclaredClients(project, settings);
    deriveEvents(project);
    deriveBeans(project);
    deriveEntryPoints(project);
    deriveSettingUses(project, settings);
  },
  revise: async (project) => followGateways(project, await Settings.read(project)),
};
