import type { Tests } from "@codereach/model";
import { jest } from "./runners/jest.js";
import { nodeTest } from "./runners/node-test.js";
import { vitest } from "./runners/vitest.js";

export const tests: Tests = {
  runners: [vitest, jest, nodeTest],
  unsupportedModules: /^(bun:test|@playwright\/test|ava|tap|tape|uvu|mocha)$|^(jsr:)?@std\//,
  startedFiles: /[.-](test|spec)\.[cm]?[jt]sx?$/,
  hasSharedSuites: true,
};
