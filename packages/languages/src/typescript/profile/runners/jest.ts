import type { TestRunner } from "@codereach/model";
import { jestLike } from "./jest-like.js";

export const jest: TestRunner = {
  id: "JEST",
  description: "Jest.",
  modules: /^@jest\/globals$/,
  ...jestLike("jest", "--runTestsByPath"),
};
