import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { groupBy, unique } from "@codereach/model";
import { type Deployment, storesIn, withDeployment } from "./scale/deployments.js";
import { librarySamples } from "./scale/sources.js";
import { KINDS, type Request, runClients, type Target, warmUp } from "./soak/clients.js";
import { type Hostility, prepareHostility } from "./soak/hostile.js";
import { indexThrough, runUpdates } from "./soak/updates.js";
import { codereach, type Env, git, withScratchFolder } from "./support/command.js";
import { ownCpuOf, ownResidentOf, residentOf } from "./support/costs.js";
import {
  demand,
  median,
  megabytes,
  milliseconds,
  percentile,
  printHead,
  printRow,
  seconds,
} from "./support/figures.js";
import { query, type Service, withGateway } from "./support/service.js";
import { targetsOf } from "./support/targets.js";

export const usage =
  "soak [CHECKOUT] [--stores sqlite,neo4j] [--seconds 300] [--clients 50] [--worktree] [--hostile]   queries a gateway while its repository is indexed again and again; --hostile repeats the run beside a hostile client and a silent git host";

const REPO = "subject";
const SAMPLE_LINES = 100_000;
const TARGETS = 200;
const PERIODS = 5;
const SAMPLE_MS = 500;
const MOST_SLOWDOWN = 2;

interface Load {
  clients: number;
  duration: number;
  /** The embedded store then describes the working tree, so queries wait for each update. */
  worktree: boolean;
}

interface Sample {
  at: number;
  /** Of the gateway, of the indexer (its sandbox, or a worker with its own), and of Neo4j. */
  resident: number[];
}

async function chooseTargets(env: Env, gateway: Service): Promise<Target[]> {
  const lookUp = "query ($target: String!) { symbol(target: $target) { target { id name path } } }";
  const targets: Target[] = [];
  for (const target of targetsOf(await codereach(env, "export", "calls", "--repo", REPO), TARGETS)) {
    targets.push((await query(gateway, lookUp, { target })).symbol.target);
  }
  if (targets.length === 0) throw new Error("The checkout has no resolved call to ask about.");
  return targets;
}

function figuresOf(requests: readonly Request[], duration: number): (string | number)[] {
  const times = requests.map((request) => request.milliseconds);
  const errors = requests.filter(({ error }) => error !== null).length;
  const rate = ((1000 * requests.length) / duration).toFixed(1);
  return [requests.length, rate, milliseconds(median(times)), milliseconds(percentile(times, 0.99)), errors];
}

function report(title: string, requests: Request[], samples: Sample[], started: number, duration: number): void {
  const figures = ["Requests", "Requests a second", "p50", "p99", "Errors"];
  printHead(title, ...figures);
  for (const kind of KINDS)
    printRow(
      kind,
      ...figuresOf(
        requests.filter((it) => it.kind === kind),
        duration,
      ),
    );
  printRow("all", ...figuresOf(requests, duration));

  console.log();
  printHead("Until", ...figures, "Gateway", "Indexer", "Neo4j");
  const length = duration / PERIODS;
  for (let period = 0; period < PERIODS; period++) {
    const isIn = ({ at }: { at: number }): boolean => Math.floor((at - started) / length) === period;
    const memory = [0, 1, 2].map((part) => median(samples.filter(isIn).map(({ resident }) => resident[part])));
    const cells = memory.map((bytes) => (bytes > 0 ? megabytes(bytes) : ""));
    printRow(`${Math.round(((period + 1) * length) / 1000)} s`, ...figuresOf(requests.filter(isIn), length), ...cells);
  }
  console.log();

  const failed = requests.filter(({ error }) => error !== null);
  for (const [error, { length }] of groupBy(failed, (it) => `${it.kind}: ${it.error}`))
    console.error(`${length} of ${error}`);
  demand(failed.length === 0, `on ${title}, no request fails`);
}

function soak(deployment: Deployment, checkout: string, load: Load, hostility?: Hostility): Promise<void> {
  const { clients, duration, worktree } = load;
  const env = deployment.install("soak", {
    CODEREACH_ALLOWED_FOLDERS: dirname(checkout),
    CODEREACH_ALLOWED_HOSTS: hostility?.host ?? "none",
    // Replaced generations are collected during the run, under the readers.
    CODEREACH_RETENTION_SECONDS: "30",
  });
  return deployment.withWorkers(env, (workers) =>
    withGateway(env, async (gateway) => {
      await indexThrough(gateway, { name: REPO, source: worktree ? checkout : pathToFileURL(checkout).href });
      const targets = await chooseTargets(env, gateway);
      await hostility?.index(gateway);
      await warmUp(gateway, REPO, targets[0], clients);
      const server = deployment.servers ? [deployment.servers.neo4j.pid()!] : [];

      /** Returns the p99 of the ordinary clients. */
      async function measure(title: string, disturb?: Hostility["run"]): Promise<number> {
        const samples: Sample[] = [];
        function sample(): void {
          const own = ownResidentOf(gateway.pid);
          const resident = [own, residentOf(gateway.pid, ...workers) - own, residentOf(...server)];
          samples.push({ at: performance.now(), resident });
        }
        const [started, end, sampler] = [performance.now(), new AbortController(), setInterval(sample, SAMPLE_MS)];
        const cpuBefore = ownCpuOf(gateway.pid);
        const deadline = setTimeout(() => end.abort(), duration);
        const [requests, updates, outcomes = []] = await Promise.all([
          runClients(gateway, REPO, targets, clients, end.signal),
          runUpdates(gateway, REPO, checkout, unique(targets.map(({ path }) => path)), end.signal),
          disturb?.(gateway, end.signal),
        ]).finally(() => {
          end.abort();
          clearTimeout(deadline);
          clearInterval(sampler);
        });
        const cpu = (ownCpuOf(gateway.pid) - cpuBefore) / requests.length;
        report(title, requests, samples, started, duration);
        console.log(`The gateway took ${milliseconds(cpu)} of CPU time for each request.`);
        for (const [outcome, { length }] of groupBy(outcomes, (it) => it)) console.log(`${length} of ${outcome}`);
        console.log(`${updates.length} commits were indexed meanwhile, at a median of ${seconds(median(updates))}.\n`);
        return percentile(
          requests.map((request) => request.milliseconds),
          0.99,
        );
      }

      const usual = await measure(deployment.title);
      if (!hostility) return;
      const slowdown = (await measure(`${deployment.title}, disturbed`, hostility.run)) / usual;
      console.log(`The others' p99 was ${slowdown.toFixed(2)} times their usual one.\n`);
      demand(
        slowdown <= MOST_SLOWDOWN,
        `on ${deployment.title}, a hostile client and a silent host at most double the p99`,
      );
    }),
  );
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      stores: { type: "string", default: "sqlite,neo4j" },
      seconds: { type: "string", default: "300" },
      clients: { type: "string", default: "50" },
      worktree: { type: "boolean", default: false },
      hostile: { type: "boolean", default: false },
    },
  });
  const stores = storesIn(values.stores);
  const areCounts = /^[1-9]\d{1,3}$/.test(values.seconds) && /^[1-9]\d{0,2}$/.test(values.clients);
  if (stores === null || !areCounts || positionals.length > 1) {
    console.error(`Usage: npm run bench -- ${usage}\nIt takes 10 to 9999 seconds, and 1 to 999 clients.`);
    process.exitCode = 2;
    return;
  }
  const load = { clients: Number(values.clients), duration: 1000 * Number(values.seconds), worktree: values.worktree };
  await withScratchFolder(async (folder) => {
    const [source] =
      positionals.length > 0 ? [resolve(positionals[0])] : await librarySamples(folder, "go", [SAMPLE_LINES]);
    for (const store of stores) {
      const checkout = join(folder, `checkout-${store}`);
      await git(folder, "clone", "-q", source, checkout);
      const hostility = values.hostile ? await prepareHostility(join(folder, `hostile-${store}`)) : undefined;
      await withDeployment(folder, store, (deployment) => soak(deployment, checkout, load, hostility)).finally(
        hostility?.close,
      );
    }
  });
}
