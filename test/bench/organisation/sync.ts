import { writeFileSync } from "node:fs";
import type { SyncReport } from "@codereach/sync/run";
import { codereach, type Env } from "../support/command.js";

/** Lists the sources in a sync file, and runs `codereach sync` on it. */
export async function sync(env: Env, file: string, sources: string[]) {
  writeFileSync(file, `repositories:\n${sources.map((source) => `  - ${JSON.stringify(source)}\n`).join("")}`);
  const started = performance.now();
  const stdout = await codereach(env, "sync", file, "--json").catch((error) => error.stdout || Promise.reject(error));
  const { repositories }: SyncReport = JSON.parse(stdout);
  for (const { name, error } of repositories) if (error) console.error(`${name}: ${error.message}`);
  return {
    seconds: ((performance.now() - started) / 1000).toFixed(1),
    count: (outcome: string): number => repositories.filter((it) => it.outcome === outcome).length,
  };
}
