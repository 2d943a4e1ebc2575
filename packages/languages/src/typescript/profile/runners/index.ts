import type { TestRunner } from "@codereach/model";
import { bun } from "./bun.js";
import { jest, reactScripts } from "./jest.js";
import { mocha } from "./mocha.js";
import { nodeTest } from "./node-test.js";
import { playwright } from "./playwright.js";
import { vitest } from "./vitest.js";

export const runners: readonly TestRunner[] = [vitest, reactScripts, jest, nodeTest, mocha, bun, playwright];
