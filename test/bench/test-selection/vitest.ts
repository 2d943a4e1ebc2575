import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CoveredTest } from "./coverage.js";

/** Runs a copy's Vitest files with its own settings and one more set-up file. Other processes and threads are not seen. */
export function vitestCoverage(root: string, scratch: string, filters: string[]): CoveredTest[] {
  copyFileSync(new URL("vitest-setup.ts", import.meta.url), join(root, "coverage-setup.ts"));
  writeFileSync(
    join(root, "coverage.config.ts"),
    `import { mergeConfig } from "vitest/config";
    import own from "./vitest.config";
    const { projects, ...test } = own.test;
    export default mergeConfig({ ...own, test }, {
      test: { setupFiles: ["./coverage-setup.ts"], includeTaskLocation: true, maxWorkers: 1, exclude: ["**/*.services.test.ts", "**/node_modules/**"] },
    });`,
  );
  const args = ["vitest", "run", "--config", "coverage.config.ts", "--reporter=dot", ...filters];
  spawnSync("npx", args, { cwd: root, stdio: ["ignore", 2, 2], env: { ...process.env, COVERAGE_FOLDER: scratch } });
  return readdirSync(scratch)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(join(scratch, name), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line));
}
