import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Deployment, storesIn, withDeployment } from "./scale/deployments.js";
import { printHub, timeHub } from "./scale/hub.js";
import {
  type Indexed,
  indexAndQuery,
  printCrowd,
  printGrowth,
  printIndexed,
  queryInCrowd,
  type Subject,
  subjectOf,
} from "./scale/indexing.js";
import { hubRepository, librarySamples } from "./scale/sources.js";
import { withScratchFolder } from "./support/command.js";

export const usage =
  "scale [CHECKOUT...] [--lines N] [--dependents N] [--stores sqlite,neo4j]   a million lines of Go against a tenth, a symbol with 50,000 dependents, and large checkouts; 0 skips a part";

const GROWTH = 10;
const CROWD = 1000;
const WARM_UP_LINES = 30_000;

interface Plan {
  warmUp: string;
  /** The tenth and the whole, or neither. */
  samples: string[];
  checkouts: string[];
  hub: string | null;
}

/** A subject's targets are chosen on the first store, and the library's in its smaller sample. */
async function measureOn(deployment: Deployment, plan: Plan, subjects: Map<string, Subject>) {
  const measure = async (folder: string, targetsFrom = folder): Promise<Indexed> => {
    const subject = subjects.get(folder) ?? (await subjectOf(folder, subjects.get(targetsFrom)));
    subjects.set(folder, subject);
    console.error(`${deployment.title}: ${basename(folder)}`);
    return indexAndQuery(deployment, subject);
  };
  // A server that has just started would flatter the ratios.
  if (deployment.servers) await measure(plan.warmUp);
  const samples: Indexed[] = [];
  for (const folder of plan.samples) samples.push(await measure(folder, plan.samples[0]));
  const checkouts: Indexed[] = [];
  for (const folder of plan.checkouts) checkouts.push(await measure(folder));
  const crowd = samples[0] ? await queryInCrowd(deployment, samples[0], CROWD) : [];
  return { samples, checkouts, crowd, hub: plan.hub === null ? [] : await timeHub(deployment, plan.hub) };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      lines: { type: "string", default: "1000000" },
      dependents: { type: "string", default: "50000" },
      stores: { type: "string", default: "sqlite,neo4j" },
    },
  });
  const stores = storesIn(values.stores);
  if (stores === null || ![values.lines, values.dependents].every((value) => /^(0|[1-9]\d{4,6})$/.test(value))) {
    console.error(`Usage: npm run bench -- ${usage}\nN is 0, or from 10000 to 9999999.`);
    process.exitCode = 2;
    return;
  }
  const [lines, dependents] = [Number(values.lines), Number(values.dependents)];
  await withScratchFolder(async (folder) => {
    const plan: Plan = {
      warmUp: (await librarySamples(folder, "warm-up", [WARM_UP_LINES]))[0],
      samples: lines === 0 ? [] : await librarySamples(folder, "go", [Math.ceil(lines / GROWTH), lines]),
      checkouts: positionals.map((path) => resolve(path)),
      hub: dependents === 0 ? null : await hubRepository(folder, dependents),
    };
    const subjects = new Map<string, Subject>();
    const results: Awaited<ReturnType<typeof measureOn>>[] = [];
    for (const store of stores) {
      results.push(await withDeployment(folder, store, (deployment) => measureOn(deployment, plan, subjects)));
    }
    printIndexed(results.flatMap(({ samples, checkouts }) => [...samples, ...checkouts]));
    if (lines > 0) {
      printGrowth(results.map(({ samples }) => samples));
      printCrowd(
        CROWD,
        results.flatMap(({ crowd }) => crowd),
      );
    }
    if (dependents > 0) printHub(results.flatMap(({ hub }) => hub));
  });
}
