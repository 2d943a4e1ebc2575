import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { COMMAND, installation, withScratchFolder } from "./support/command.js";
import { type Cost, measure } from "./support/costs.js";
import { median, megabytes, printHead, printRow, seconds } from "./support/figures.js";

export const usage = "frameworks CHECKOUT... [--runs N]   the CPU time of a first index, with frameworks and without";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const indexCost = (command: string, checkout: string): Promise<Cost> =>
  withScratchFolder((home) => measure(process.execPath, [command, "index", checkout], { env: installation(home) }));

const added = (full: number, bare: number): string => `${Math.round((full / bare - 1) * 100)}%`;

async function compare(bareCommand: string, checkouts: string[], runs: number): Promise<void> {
  printHead("Repository", "CPU without frameworks", "With", "Added", "Peak memory without", "With");
  const total = [0, 0];
  for (const checkout of checkouts) {
    const costs: Cost[][] = [[], []];
    // The two take turns, so that a change in the machine's load touches both.
    for (let run = 0; run < runs; run++)
      for (const [side, command] of [bareCommand, COMMAND].entries())
        costs[side].push(await indexCost(command, checkout));
    const [bare, full] = costs.map((side) => median(side.map(({ cpu }) => cpu)));
    const peaks = costs.map((side) => megabytes(median(side.map(({ peak }) => peak))));
    printRow(basename(checkout), seconds(bare), seconds(full), added(full, bare), ...peaks);
    total[0] += bare;
    total[1] += full;
  }
  printRow("All", ...total.map(seconds), added(total[1], total[0]), "", "");
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { runs: { type: "string" } } });
  if (positionals.length === 0) throw new Error(`Usage: ${usage}`);
  // A build finds the native packages and the manifest only from a folder beside dist.
  const bare = mkdtempSync(join(ROOT, "dist-without-frameworks-"));
  try {
    execFileSync(process.execPath, [join(ROOT, "infra/scripts/build.mjs"), "--without-frameworks", bare]);
    const checkouts = positionals.map((path) => resolve(path));
    await compare(join(bare, basename(COMMAND)), checkouts, Number(values.runs ?? 5));
  } finally {
    rmSync(bare, { recursive: true, force: true });
  }
}
