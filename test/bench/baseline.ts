import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { ASK, QUERIES } from "./scale/queries.js";
import { COMMAND, type Env, installation, withScratchFolder } from "./support/command.js";
import { type Cost, measure, ownCpuOf } from "./support/costs.js";
import { median, megabytes, milliseconds, printHead, printRow, seconds } from "./support/figures.js";
import { query, type Service, startService, withServers } from "./support/service.js";
import { inWords } from "./support/targets.js";

export const usage =
  "baseline CHECKOUT... --against PATH/TO/dist/codereach.js [--runs N] [--embedded]   indexing and the gateway's CPU time beside another build";

/** The first rounds warm the gateways up, and do not count. */
const [WARMING_ROUNDS, ROUNDS] = [2, 5];
const NAMES_A_ROUND = 30;
const CLIENTS = 10;

const CONTEXT = "query ($target: String!, $repo: String) { context(task: $target, repo: $repo) { text } }";

/** This build's figure, and the other's. */
type Pair<T> = [ours: T, theirs: T];
type Request = [operation: string, target: string];

const command = (build: string, env: Env, ...args: string[]) => measure(process.execPath, [build, ...args], { env });

/** The builds take turns, so that the machine's load affects both alike. */
async function indexCosts(builds: Pair<string>, checkout: string, runs: number): Promise<Pair<Cost[]>> {
  const costs: Pair<Cost[]> = [[], []];
  for (let run = 0; run < runs; run++) {
    for (const [side, build] of builds.entries()) {
      costs[side].push(await withScratchFolder((home) => command(build, installation(home), "index", checkout)));
    }
  }
  return costs;
}

/** Five requests about each called name, given what `export calls` prints. No request comes twice. */
function roundsOf(calls: string): Request[][] {
  const places = new Map<string, string>();
  for (const line of calls.split("\n").filter(Boolean)) {
    const { name, toFile, toLine } = JSON.parse(line);
    places.set(name, `${toFile}:${toLine}`);
  }
  if (places.size < ROUNDS)
    throw new Error(`The checkout calls fewer than ${ROUNDS} names of its own. Use --embedded.`);
  const about = ([name, place]: [string, string]): Request[] => [
    ...Object.values(QUERIES).map((operation): Request => [operation, place]),
    [ASK, `what breaks if I change ${name}`],
    [CONTEXT, `how does ${inWords(name)} deal with errors`],
  ];
  return Array.from({ length: ROUNDS }, (_, round) =>
    [...places]
      .filter((_place, index) => index % ROUNDS === round)
      .slice(0, NAMES_A_ROUND)
      .flatMap(about),
  );
}

async function cpuPerRequest(gateway: Service, repo: string, requests: Request[]): Promise<number> {
  const before = ownCpuOf(gateway.pid);
  const waiting = requests.values();
  const client = async (): Promise<void> => {
    for (const [operation, target] of waiting) await query(gateway, operation, { target, repo });
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (ownCpuOf(gateway.pid) - before) / requests.length;
}

/** Each build has a Neo4j namespace of its own, and follows the checkout by URL, as a team's gateway does. */
async function gatewayCosts(builds: Pair<string>, checkout: string, servers: Env, folder: string) {
  const repo = "subject";
  const gateways: Service[] = [];
  try {
    let calls = "";
    for (const [side, build] of builds.entries()) {
      const env = installation(join(folder, `${side}`), {
        ...servers,
        CODEREACH_REDIS_URL: undefined,
        CODEREACH_NAMESPACE: `${basename(folder)}-${side}`,
        CODEREACH_MAX_REQUESTS_PER_MINUTE: "0",
      });
      await command(build, env, "index", pathToFileURL(checkout).href, "--name", repo);
      calls = (await command(build, env, "export", "calls", "--repo", repo)).stdout;
      gateways.push(await startService(env, ["serve", "--port", "0"], undefined, build));
    }
    const costs: Pair<number[]> = [[], []];
    for (const requests of roundsOf(calls)) {
      for (const [side, gateway] of gateways.entries()) costs[side].push(await cpuPerRequest(gateway, repo, requests));
    }
    return costs.map((rounds) => rounds.slice(WARMING_ROUNDS));
  } finally {
    await Promise.all(gateways.map((gateway) => gateway.stop()));
  }
}

function cell(sides: number[][], show: (value: number) => string): string {
  const [ours, theirs] = sides.map(median);
  return `${show(ours)} / ${show(theirs)} (${(ours / theirs).toFixed(2)})`;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { against: { type: "string" }, runs: { type: "string", default: "3" }, embedded: { type: "boolean" } },
  });
  const { against = "", embedded } = values;
  const runs = Number(values.runs);
  if (positionals.length === 0 || !existsSync(against) || !Number.isInteger(runs) || runs < 1) {
    if (against && !existsSync(against)) console.error(`There is no build at ${against}.`);
    console.error(`Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  const builds: Pair<string> = [COMMAND, resolve(against)];
  const heads = ["This build / the other (ratio)", "Full index, wall", "Full index, CPU", "Peak memory"];
  printHead(...heads, ...(embedded ? [] : ["Gateway's CPU time for each request"]));
  for (const checkout of positionals.map((path) => resolve(path))) {
    const costs = await indexCosts(builds, checkout, runs);
    const of = (figure: keyof Cost): number[][] => costs.map((side) => side.map((cost) => cost[figure]));
    const cells = [cell(of("wall"), seconds), cell(of("cpu"), seconds), cell(of("peak"), megabytes)];
    if (!embedded) {
      const served = await withServers(({ env }) =>
        withScratchFolder((folder) => gatewayCosts(builds, checkout, env, folder)),
      );
      cells.push(cell(served, milliseconds));
    }
    printRow(basename(checkout), ...cells);
  }
}
