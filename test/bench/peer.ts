import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Contest, type Figures } from "./peer/contest.js";
import { withScratchFolder } from "./support/command.js";
import { printHead, printRow } from "./support/figures.js";
import { withServers } from "./support/service.js";

export const usage =
  "peer CHECKOUT... --peer PATH/TO/codegraph [--runs N] [--embedded]   speed, memory and size beside codegraph";

type Side = "ours" | "theirs" | "neo4j";
type Result = Partial<Record<Side, Figures>>;

const UNITS = {
  s: (time: number) => (time / 1000).toFixed(2),
  ms: (time: number) => time.toFixed(0),
  MB: (bytes: number) => (bytes / 2 ** 20).toFixed(bytes < 100 * 2 ** 20 ? 1 : 0),
};

const ROWS: [title: string, unit: keyof typeof UNITS, figure: keyof Figures, side?: Side, against?: Side][] = [
  ["Full index, CPU", "s", "cpu"],
  ["Full index, wall", "s", "wall"],
  ["Peak memory", "MB", "peak"],
  ["Size on disk", "MB", "disk"],
  ["Edit to fresh answer, against `sync`", "ms", "edit"],
  ["One CLI query", "ms", "query"],
  ["`ask`, mixed requests", "ms", "mixed"],
  ["`ask`, tasks in words", "ms", "tasks"],
  ["On Neo4j: `ask`, mixed requests", "ms", "mixed", "neo4j"],
  ["On Neo4j: `ask`, tasks in words", "ms", "tasks", "neo4j"],
  ["On Neo4j: full index, against SQLite", "s", "wall", "neo4j", "ours"],
];

function report(repos: string[], results: Result[]): void {
  printHead("codereach / codegraph (ratio)", ...repos);
  for (const [title, unit, figure, side = "ours", against = "theirs"] of ROWS) {
    if (!results.some((result) => result[side])) continue;
    const cells = results.map((result) => {
      if (!result[side]) return "";
      const [own, other] = [result[side]![figure]!, result[against]![figure]!];
      return `${UNITS[unit](own)} / ${UNITS[unit](other)} (${(own / other).toFixed(2)})`;
    });
    printRow(`${title}, ${unit}`, ...cells);
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { peer: { type: "string" }, runs: { type: "string", default: "3" }, embedded: { type: "boolean" } },
  });
  const { peer, embedded } = values;
  const runs = Number(values.runs);
  if (positionals.length === 0 || peer === undefined || !Number.isInteger(runs) || runs < 1) {
    console.error(`Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  await withScratchFolder(async (scratch) => {
    const contests = positionals.map((checkout) => new Contest(resolve(checkout), scratch, resolve(peer)));
    const results: Result[] = [];
    try {
      for (const contest of contests) results.push(await contest.embedded(runs));
      if (embedded) return;
      // Started only now, so that no server takes time from the others.
      await withServers(async ({ env }) => {
        await contests[0].onServers(env, 2, "warm-up");
        for (const [index, contest] of contests.entries()) {
          results[index].neo4j = await contest.onServers(env, runs, `run-${index}`);
        }
      });
    } finally {
      report(
        contests.slice(0, results.length).map(({ repo }) => repo),
        results,
      );
    }
  });
}
