import type { TestRunner } from "@codereach/model";
import { jestLike } from "./jest-like.js";

export const vitest: TestRunner = {
  id: "VITEST",
  description: "Vitest.",
  modules: /^vitest(\/|$)/,
  ...jestLike("vitest", "run"),
};
