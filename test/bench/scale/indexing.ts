import { basename } from "node:path";
import { COMMAND, codereach } from "../support/command.js";
import { bytesIn, type Cost, cpuOf, measure, residentOf } from "../support/costs.js";
import {
  median,
  megabytes,
  milliseconds,
  percentile,
  printHead,
  printRow,
  seconds,
  timed,
} from "../support/figures.js";
import { query, type Service, withGateway } from "../support/service.js";
import { targetsOf } from "../support/targets.js";
import { addCrowd } from "./crowd.js";
import { bytesOnServer, type Deployment } from "./deployments.js";
import { QUERIES } from "./queries.js";
import { sourceLines } from "./sources.js";

const MEMORY_CAP = 4 * 2 ** 30;
const REPO = "subject";
const TARGETS_A_QUERY = 50;
const KINDS = Object.keys(QUERIES) as (keyof typeof QUERIES)[];

export interface Subject {
  folder: string;
  name: string;
  lines: number;
  /** Chosen once it has been indexed. */
  targets?: string[];
}

export const subjectOf = async (folder: string, part?: Subject): Promise<Subject> => ({
  folder,
  name: basename(folder),
  lines: await sourceLines(folder),
  targets: part?.targets,
});

export interface Indexed extends Cost {
  store: string;
  subject: Subject;
  symbols: number;
  disk: number;
  server: { cpu: number; resident: number } | null;
  /** For each of KINDS. */
  latencies: number[][];
}

/**
 * The latencies of each gateway, for each of KINDS. Each kind gets its own share of the targets, and one more share warms
 * up, so no timed answer is cached. The gateways take turns, so the machine's load affects them alike.
 */
async function timeQueries(gateways: Service[], targets: string[]): Promise<number[][][]> {
  const share = (number: number): string[] => targets.filter((_, index) => index % (KINDS.length + 1) === number);
  async function ask(gateway: Service, kind: (typeof KINDS)[number], target: string): Promise<number> {
    const [time, { answer }] = await timed(() => query(gateway, QUERIES[kind], { target, repo: REPO }));
    const codes: string[] = answer.caveats.map(({ code }) => code);
    if (codes.includes("UNKNOWN_SYMBOL")) throw new Error(`No symbol is at ${target}.`);
    return time;
  }
  for (const target of share(KINDS.length))
    for (const kind of KINDS) for (const gateway of gateways) await ask(gateway, kind, target);
  const latencies = gateways.map(() => KINDS.map((): number[] => []));
  const turns = [...gateways.entries()];
  for (const [number, kind] of KINDS.entries()) {
    for (const target of share(number)) {
      for (const [at, gateway] of turns.reverse()) latencies[at][number].push(await ask(gateway, kind, target));
    }
  }
  return latencies;
}

export async function indexAndQuery(deployment: Deployment, subject: Subject): Promise<Indexed> {
  const env = deployment.install(subject.name);
  const neo4j = deployment.servers?.neo4j;
  const serverPids = neo4j ? [neo4j.pid()!] : [];
  const [diskBefore, cpuBefore] = [await bytesOnServer(deployment, 0), cpuOf(...serverPids)];
  const args = [COMMAND, "index", subject.folder, "--name", REPO, "--json"];
  const { wall, cpu, peak, stdout } = await deployment.withWorkers(env, (beside) =>
    measure(process.execPath, args, { env, beside, cap: MEMORY_CAP }),
  );
  const server = neo4j ? { cpu: cpuOf(...serverPids) - cpuBefore, resident: residentOf(...serverPids) } : null;
  const [indexedAt, inHome] = [Date.now(), bytesIn(env.CODEREACH_HOME!)];
  subject.targets ??= targetsOf(
    await codereach(env, "export", "calls", "--repo", REPO),
    TARGETS_A_QUERY * (KINDS.length + 1),
  );
  const [latencies] = await withGateway(env, (gateway) => timeQueries([gateway], subject.targets!));
  const disk = inHome + (await bytesOnServer(deployment, indexedAt)) - diskBefore;
  const { symbols } = JSON.parse(stdout).indexRepository.summary.totals;
  return { store: deployment.title, subject, symbols, wall, cpu, peak, disk, server, latencies };
}

/** The latencies of a subject that has been indexed: alone, as one of this many repositories, and their ratio. */
export async function queryInCrowd(deployment: Deployment, { subject }: Indexed, count: number): Promise<string[][]> {
  const [alone, crowded] = [subject.name, "crowd"].map((name) => deployment.install(name));
  console.error(`${deployment.title}: ${count} repositories`);
  await deployment.withWorkers(crowded, () => codereach(crowded, "index", subject.folder, "--name", REPO));
  await addCrowd(crowded, count - 1);
  const [one, many] = await withGateway(alone, (first) =>
    withGateway(crowded, (second) => timeQueries([first, second], subject.targets!)),
  );
  const ratios = many.map((times, number) => `${(median(times) / median(one[number])).toFixed(2)}x`);
  return [
    [`${deployment.title}, alone`, ...one.map(latencyCell)],
    [`${deployment.title}, among them`, ...many.map(latencyCell)],
    [`${deployment.title}, ratio of the medians`, ...ratios],
  ];
}

export function printCrowd(count: number, rows: readonly string[][]): void {
  printHead(`Among ${count.toLocaleString("en")} repositories`, ...KINDS);
  for (const row of rows) printRow(...row);
  console.log();
}

const latencyCell = (times: number[]): string =>
  `${median(times).toFixed(1)} / ${milliseconds(percentile(times, 0.95))}`;

export function printIndexed(rows: readonly Indexed[]): void {
  if (rows.length === 0) return;
  printHead("Repository", "Lines", "Store", "Wall", "CPU", "Peak", "Disk", "Neo4j's CPU, memory", ...KINDS);
  for (const { store, subject, wall, cpu, peak, disk, server, latencies } of rows) {
    printRow(
      ...[subject.name, subject.lines.toLocaleString("en"), store],
      ...[seconds(wall), seconds(cpu), megabytes(peak), megabytes(disk)],
      server ? `${seconds(server.cpu)}, ${megabytes(server.resident)}` : "",
      ...latencies.map(latencyCell),
    );
  }
  console.log();
}

/** Each pair is a part and its whole, on one store. */
export function printGrowth(pairs: readonly Indexed[][]): void {
  const measures: [title: string, of: (row: Indexed) => number][] = [
    ["Lines", ({ subject }) => subject.lines],
    ["Symbols", ({ symbols }) => symbols],
    ["Wall", ({ wall }) => wall],
    ["CPU", ({ cpu, server }) => cpu + (server?.cpu ?? 0)],
    ["Peak", ({ peak }) => peak],
    ["Disk", ({ disk }) => disk],
    ...KINDS.map((kind, number): (typeof measures)[number] => [kind, ({ latencies }) => median(latencies[number])]),
  ];
  printHead("Growth on", ...measures.map(([title]) => title));
  for (const [part, whole] of pairs) {
    printRow(part.store, ...measures.map(([, of]) => `${(of(whole) / of(part)).toFixed(1)}x`));
  }
  console.log();
}
