import { serveTasks } from "@codereach/queue/sandbox-child";
import { inlineRunner } from "./runners.js";
import type { Settings } from "./settings.js";
import { openStore } from "./stores.js";

serveTasks(
  async (settings: Settings) => inlineRunner(settings, await openStore(settings)),
  () => process.exit(),
);
