import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/projects.js";
import { scriptOf } from "./bytecode.js";

function fileWith(source: string) {
  const folder = scratch();
  writeFiles(folder, { "a.js": source });
  return join(folder, "a.js");
}

function answerOf(script) {
  const exports = {};
  script.runInThisContext()(exports);
  return exports.answer;
}

test("bytecode is still used after a flag has changed", () => {
  const bytecode = scriptOf(fileWith("exports.answer = 42;")).createCachedData();
  setFlagsFromString("--heap-growing-percent=77");
  try {
    const script = scriptOf(fileWith("exports.answer = 42;"), bytecode);
    expect([script.cachedDataRejected, answerOf(script)]).toEqual([false, 42]);
  } finally {
    setFlagsFromString("--heap-growing-percent=0");
  }
});

test("bytecode that is of other source, or cut short, gives way to the source", () => {
  const bytecode = scriptOf(fileWith("exports.answer = 42;")).createCachedData();
  for (const stale of [bytecode, bytecode.subarray(0, 40), bytecode.subarray(0, 5)]) {
    const script = scriptOf(fileWith("exports.answer = 4200;"), stale);
    expect([script.cachedDataRejected, answerOf(script)]).toEqual([true, 4200]);
  }
});
