// Loaded into each test file's process. It asks V8 which functions ran between the start and the end of each test.
import { appendFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach } from "vitest";
import type { CoveredTest } from "./coverage.js";

const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: false });

beforeEach(async () => {
  await session.post("Profiler.takePreciseCoverage");
});

afterEach(async ({ task }) => {
  const { result } = await session.post("Profiler.takePreciseCoverage");
  const ran = result.flatMap(({ url, functions }) => {
    if (url.includes("node_modules") || !/^(file:|\/)/.test(url)) return [];
    const path = relative(".", url.startsWith("file:") ? fileURLToPath(url) : url);
    return functions
      .filter((it) => it.functionName && it.ranges[0].count > 0)
      .map((it) => `${path}#${it.functionName}`);
  });
  const test: CoveredTest = {
    path: relative(".", task.file.filepath),
    name: task.name,
    line: task.location?.line ?? null,
    ran,
  };
  appendFileSync(`${process.env.COVERAGE_FOLDER}/${process.pid}.jsonl`, `${JSON.stringify(test)}\n`);
});
