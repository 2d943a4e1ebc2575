import { serveTasks } from "@codereach/queue/sandbox-child";
import type { Settings } from "@codereach/settings";
import { openStore } from "../stores.js";
import { inlineRunner } from "./runners.js";

serveTasks(
  async (settings: Settings) => inlineRunner(settings, await openStore(settings)),
  () => process.exit(),
);
