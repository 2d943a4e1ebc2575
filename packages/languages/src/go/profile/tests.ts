import type { Tests } from "@codereach/model";
import { goTest } from "./runners/go-test.js";

export const tests: Tests = {
  runners: [goTest],
  hooks: /^TestMain$/,
  onRequest: /^Benchmark/,
  implicitLoads: async (files) => (await import("./embedded-files.js")).embeddedFiles(files),
};
