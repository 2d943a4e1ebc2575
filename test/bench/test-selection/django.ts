import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CoveredTest } from "./coverage.js";

/** Needs Python 3.12 or later as `python3`, with the project's requirements. A test that fails still counts. */
export function djangoCoverage(root: string, scratch: string): CoveredTest[] {
  const output = join(scratch, "coverage.json");
  const script = fileURLToPath(new URL("django_coverage.py", import.meta.url));
  spawnSync("python3", [script, output], { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
  return JSON.parse(readFileSync(output, "utf8"));
}
