import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { generate, type Organisation } from "./organisation/generate.js";
import { sync } from "./organisation/sync.js";
import { type Env, installation, withScratchFolder } from "./support/command.js";
import { demand, median, printHead, printRow } from "./support/figures.js";
import { query, type Service, startService, withServers } from "./support/service.js";

export const usage =
  "organisation [--repositories N] [--workers 1,2] [--mirrors]   syncs generated repositories into Neo4j while a worker is killed, and times impact across them";

const WARM_UPS = 5;
const ROUNDS = 11;

const IMPACT = `query ($repo: String) {
  impact(target: "Shared", repo: $repo) {
    dependents(first: 1000) { totalCount nodes { depth certainty symbol { id repo } } }
  }
}`;
const LINKS = `{
  repositoryDependencies { dependencies { totalCount } }
  repositories(first: 1000) { nodes { indexedAt totals { unresolvedCalls } } }
}`;

/** The subjects take turns, so that a busy moment slows all of them. */
async function timeImpacts(subjects: [gateway: Service, repo: string][]) {
  const measured = subjects.map(() => ({ times: [] as number[], results: 0, repos: 0 }));
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const [index, [gateway, repo]] of subjects.entries()) {
      const started = performance.now();
      const { dependents } = (await query(gateway, IMPACT, { repo })).impact;
      if (round >= 0) measured[index].times.push(performance.now() - started);
      measured[index].results = dependents.totalCount;
      measured[index].repos = new Set(dependents.nodes.map(({ symbol }) => symbol.repo)).size;
    }
  }
  return measured.map(({ times, ...rest }) => ({ ...rest, median: median(times) }));
}

async function measure(
  folder: string,
  organisation: Organisation,
  servers: Env,
  workerCounts: number[],
): Promise<void> {
  const { repositories, dependencies, whole } = organisation;
  const total = repositories.length;
  const file = join(folder, "sync.yaml");
  const envOf = (namespace: string, home = "home"): Env =>
    installation(join(folder, home), { ...servers, CODEREACH_NAMESPACE: namespace });
  const services: Promise<Service>[] = [];
  function start(...args: Parameters<typeof startService>): Promise<Service> {
    services.push(startService(...args));
    return services[services.length - 1];
  }

  try {
    // It comes first, so that neither timed sync meets a server that has never indexed.
    const alone = envOf("alone");
    const [baseline, worker] = await Promise.all([start(alone, ["serve", "--port", "0"]), start(alone, ["worker"])]);
    await sync(alone, file, [whole]);
    await worker.stop();

    const syncs = ["First sync", "Arrived", "Jobs", "Second sync", "Indexed again"];
    printHead("Workers", ...syncs, "Results", "Impact, all", "Impact, one", "Ratio");
    for (const [run, count] of workerCounts.entries()) {
      const namespace = `run-${run}`;
      let jobs = 0;
      let killed = false;
      const workers = Array.from({ length: count }, (_, index) =>
        start(envOf(namespace, `worker-${index}`), ["worker"], (message) => {
          if (message !== "job started" || ++jobs < total / 3 || index > 0 || killed) return;
          killed = true;
          void workers[0].then((victim) => victim.stop("SIGKILL"));
          if (count === 1)
            workers.push(
              start(envOf(namespace, "worker-0"), ["worker"], (said) => (jobs += Number(said === "job started"))),
            );
        }),
      );
      const [gateway] = await Promise.all([start(envOf(namespace), ["serve", "--port", "0"]), ...workers]);
      const first = await sync(envOf(namespace), file, repositories);
      const firstJobs = jobs;
      const linked = await query(gateway, LINKS);
      const second = await sync(envOf(namespace), file, repositories);
      const again = total - second.count("UNCHANGED");
      await Promise.all(workers.map(async (it) => (await it).stop()));
      const [across, single] = await timeImpacts([
        [gateway, "core"],
        [baseline, "whole"],
      ]);
      const ratio = across.median / single.median;

      const cells = [
        count,
        `${first.seconds} s`,
        `${first.count("ADDED")} of ${total}`,
        firstJobs,
        `${second.seconds} s`,
        again,
      ];
      const times = [across, single].map(({ median }) => `${Math.round(median)} ms`);
      printRow(...cells, across.results, ...times, ratio.toFixed(1));
      demand(killed, "a worker is killed");
      demand(first.count("ADDED") === total, "every repository arrives");
      demand(linked.repositoryDependencies.dependencies.totalCount === dependencies, "every dependency is known");
      demand(
        linked.repositories.nodes.every(({ totals }) => totals?.unresolvedCalls === 0),
        "no call is unresolved",
      );
      demand(
        again === 0 && JSON.stringify(await query(gateway, LINKS)) === JSON.stringify(linked),
        "a second sync indexes nothing",
      );
      demand(across.results === single.results && across.repos === total - 1, "impact reaches every repository");
      await gateway.stop();
    }
  } finally {
    await Promise.allSettled(services.map(async (service) => (await service).stop()));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      repositories: { type: "string", default: "200" },
      workers: { type: "string", default: "1,2" },
      mirrors: { type: "boolean" },
    },
  });
  const count = Number(values.repositories);
  if (!Number.isInteger(count) || count < 6 || count > 500 || !/^[1-9]\d?(,[1-9]\d?)*$/.test(values.workers)) {
    console.error(`Usage: npm run bench -- ${usage}\nN is from 6 to 500.`);
    process.exitCode = 2;
    return;
  }
  await withScratchFolder((folder) =>
    withServers(async (servers) => {
      const organisation = generate(folder, count);
      if (values.mirrors) organisation.repositories = organisation.repositories.map((path) => pathToFileURL(path).href);
      await measure(folder, organisation, servers.env, values.workers.split(",").map(Number));
    }),
  );
}
