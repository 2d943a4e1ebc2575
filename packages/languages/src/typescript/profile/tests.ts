import type { Tests } from "@codereach/model";
import { runners } from "./runners/index.js";

export const tests: Tests = {
  runners,
  unsupportedModules: /^(ava|tap|tape|uvu)$|^(jsr:)?@std\//,
  startedFiles: /[.-](test|spec)\.[cm]?[jt]sx?$/,
  hasSharedSuites: true,
  hasDuckTyping: true,
  implicitLoads: async (files) => (await import("./runners/set-up-files.js")).implicitLoads(files),
};
