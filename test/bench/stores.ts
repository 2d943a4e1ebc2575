import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { codereach, type Env, installation, withScratchFolder } from "./support/command.js";
import { percentile, printHead, printRow, seconds, timed } from "./support/figures.js";
import { withCounter } from "./support/round-trips.js";
import { query, withGateway, withServers, withWorker } from "./support/service.js";
import { targetsOf } from "./support/targets.js";

export const usage =
  "stores CHECKOUT... [--targets N]   index time and impact latency on SQLite and on Neo4j, which must give the same answers";

const IMPACT = `query ($target: String!, $repo: String) {
  impact(target: $target, repo: $repo, depth: 3) {
    target { id }
    candidates { id }
    caveats { code message }
    dependents(first: 100) {
      totalCount totalIsExact
      nodes { symbol { id startLine endLine } depth certainty sites(first: 10) { totalCount nodes { path line column text } } }
    }
  }
}`;

async function indexTime(env: Env, checkout: string): Promise<number> {
  const index = async () => (await timed(() => codereach(env, "index", checkout)))[0];
  return env.CODEREACH_REDIS_URL ? withWorker(env, index) : index();
}

/** Each target is asked twice, and the second round is timed. */
function impacts(env: Env, repo: string, targets: string[]): Promise<[number, string][]> {
  return withGateway(env, async (gateway) => {
    const ask = async (target: string) => JSON.stringify(await query(gateway, IMPACT, { target, repo }));
    const answers: [number, string][] = [];
    for (const target of [...targets, ...targets]) answers.push(await timed(() => ask(target)));
    return answers.slice(targets.length);
  });
}

/** The statements that a new gateway sends for each target, which it has not been asked about before. */
function roundTrips(plain: Env, repo: string, targets: string[]): Promise<string> {
  return withCounter(plain, (env, statements) =>
    withGateway(env, async (gateway) => {
      const counts: number[] = [];
      for (const target of targets) {
        const before = statements();
        await query(gateway, IMPACT, { target, repo });
        counts.push(statements() - before);
      }
      return [0.5, 0.95, 1].map((share) => percentile(counts, share)).join(" / ");
    }),
  );
}

function latencies(answers: [number, string][]): string {
  const times = answers.map(([milliseconds]) => milliseconds);
  return [0.5, 0.95, 1].map((share) => Math.round(percentile(times, share))).join(" / ");
}

async function compare(folder: string, checkout: string, count: number): Promise<void> {
  const repo = basename(checkout);
  const sqlite = installation(join(folder, "sqlite"));
  const embedded = await indexTime(sqlite, checkout);
  await withServers(async ({ env }) => {
    const [first, neo4j] = ["first", "second"].map((name) =>
      installation(join(folder, name), { ...env, CODEREACH_NAMESPACE: name }),
    );
    const cold = await indexTime(first, checkout);
    const warm = await indexTime(neo4j, checkout);

    const calls = await codereach(sqlite, "export", "calls", "--repo", repo);
    const sameCalls = calls === (await codereach(neo4j, "export", "calls", "--repo", repo));
    const targets = targetsOf(calls, count);
    const expected = await impacts(sqlite, repo, targets);
    const found = await impacts(neo4j, repo, targets);
    const differing = targets.filter((_, index) => expected[index][1] !== found[index][1]);

    const against = (time: number): string => `${seconds(time)} (${(time / embedded).toFixed(1)}x)`;
    const cells = [
      ...[repo, seconds(embedded), against(warm), against(cold), latencies(expected), latencies(found)],
      `${calls.split("\n").length - 1}, ${sameCalls ? "identical" : "DIFFERENT"}`,
      `${targets.length - differing.length} of ${targets.length}`,
      await roundTrips(neo4j, repo, targets),
    ];
    printRow(...cells);
    for (const target of differing) console.error(`The stores disagree on the impact of ${target}.`);
    if (!sameCalls || differing.length > 0) process.exitCode = 1;
  });
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { targets: { type: "string", default: "100" } },
  });
  const count = Number(values.targets);
  if (positionals.length === 0 || !Number.isInteger(count) || count < 1) {
    console.error(`Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  const heads = ["Repository", "Index, SQLite", "Index, Neo4j", "Index, new Neo4j", "Impact, SQLite", "Impact, Neo4j"];
  printHead(...heads, "Calls", "Equal impacts", "Round trips");
  for (const checkout of positionals) await withScratchFolder((folder) => compare(folder, resolve(checkout), count));
}
