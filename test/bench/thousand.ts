import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { push } from "./organisation/bare.js";
import { sync } from "./organisation/sync.js";
import { generateWithCode, LIBRARIES, LIBRARY_FILE, librarySource } from "./organisation/with-code.js";
import { bytesOnServer, type Deployment, withDeployment } from "./scale/deployments.js";
import { indexThrough } from "./soak/updates.js";
import { type Env, withScratchFolder } from "./support/command.js";
import { cpuOf, residentOf } from "./support/costs.js";
import { demand, median, megabytes, milliseconds, printHead, printRow, seconds, timed } from "./support/figures.js";
import { query, type Service, startService, withGateway } from "./support/service.js";

export const usage =
  "thousand [--repositories 1005] [--lines 3000]   syncs repositories of real code through two workers into Neo4j, pushes to a library, and times questions across all";

const WORKERS = 2;
const WORDS = ["checksum", "deadline", "canonical", "handshake", "overflow"];

const addsParameter = (library: string): string =>
  [
    `--- a/${LIBRARY_FILE}\n+++ b/${LIBRARY_FILE}\n@@ -3,3 +3,3 @@\n // Price is what an item costs.`,
    "-func Price(amount int) int {\n+func Price(amount int, tax int) int {",
    ` \treturn amount${library === "library0" ? " + 1" : ""}\n`,
  ].join("\n");

const SITES = "totalCount nodes { symbol { id } sites(first: 3) { nodes { path line text } } }";

/** Each is asked once about each library or word, so that none is answered from a cache of its own rows. */
const QUESTIONS: [title: string, selection: (turn: number) => string][] = [
  ["`symbol` in one service", (turn) => `symbol(target: "show", repo: "service${LIBRARIES + turn}") { target { id } }`],
  [
    "`impact` of a library's function",
    (turn) => `impact(target: "Price", repo: "library${turn}") { list: dependents(first: 100) { ${SITES} } }`,
  ],
  [
    "`review` of a change that breaks it",
    (turn) =>
      `review(repo: "library${turn}", diff: ${JSON.stringify(addsParameter(`library${turn}`))}) { list: broken { totalCount } }`,
  ],
  ["`search` in all", (turn) => `search(query: "validate ${WORDS[turn]}") { text }`],
  ["`grep` in all", (turn) => `grep(pattern: "${WORDS[turn]}") { text }`],
  ["`services` of all", () => "services { list: links { totalCount } }"],
];

async function timeQuestions(gateway: Service): Promise<void> {
  printHead("Question", "First", "Median of the next four", "Found");
  for (const [title, selection] of QUESTIONS) {
    const times: number[] = [];
    let found: number | undefined;
    for (let turn = 0; turn < LIBRARIES; turn++) {
      const [time, { answer }] = await timed(() => query(gateway, `{ answer: ${selection(turn)} }`));
      times.push(time);
      found = answer.list?.totalCount;
      demand(found !== 0, `${title} finds something`);
    }
    printRow(title, milliseconds(times[0]), milliseconds(median(times.slice(1))), found ?? "");
  }
}

async function measure(deployment: Deployment, folder: string, count: number, linesEach: number): Promise<void> {
  const { repositories, lines } = generateWithCode(folder, count, linesEach);
  const urls = repositories.map((path) => pathToFileURL(path).href);
  const dependents = Math.floor((count - 1) / LIBRARIES);
  console.log(`${count} repositories hold ${lines.toLocaleString("en")} lines. ${dependents} need library0.\n`);
  const env = deployment.install("thousand", { CODEREACH_ALLOWED_FOLDERS: folder });
  const server = deployment.servers!.neo4j.pid()!;
  let jobs = 0;
  const homeOf = (worker: number): Env => ({ ...env, CODEREACH_HOME: join(folder, `worker-${worker}`) });
  const workers = await Promise.all(
    Array.from({ length: WORKERS }, (_, index) =>
      startService(homeOf(index), ["worker"], (message) => (jobs += Number(message === "job started"))),
    ),
  );
  const pids = workers.map(({ pid }) => pid);

  /** Returns how many jobs it took. */
  async function step(title: string, work: () => Promise<void>): Promise<number> {
    const before = { jobs, workers: cpuOf(...pids), server: cpuOf(server) };
    const [wall] = await timed(work);
    const times = [wall, cpuOf(...pids) - before.workers, cpuOf(server) - before.server].map(seconds);
    printRow(title, jobs - before.jobs, ...times, megabytes(residentOf(...pids)), megabytes(residentOf(server)));
    return jobs - before.jobs;
  }
  const syncing = (outcome: string) => async () =>
    demand((await sync(env, join(folder, "sync.yaml"), urls)).count(outcome) === count, `all are ${outcome}`);

  try {
    await withGateway(env, async (gateway) => {
      const pushing = (source: string) => () => {
        push(join(folder, "library0.git"), { [LIBRARY_FILE]: source });
        return indexThrough(gateway, { name: "library0" });
      };
      printHead("Step", "Jobs", "Wall", "Workers' CPU", "Neo4j's CPU", "Workers' memory", "Neo4j's memory");
      await step("First sync", syncing("ADDED"));
      await step("Second sync", syncing("UNCHANGED"));
      const inBody = await step("A push that edits a body", pushing(librarySource("library0", "amount + 1")));
      const wider = librarySource("library0", "amount + 1", "\nfunc Discount() int { return 0 }\n");
      const inSurface = await step("A push that adds a function", pushing(wider));
      demand(inBody === 1, "a push that leaves the surface alone relinks nothing");
      demand(inSurface === 1 + dependents, "a push that changes the surface relinks each dependent once");
      console.log(`\nNeo4j's store takes ${megabytes(await bytesOnServer(deployment, Date.now()))}.\n`);
      await timeQuestions(gateway);
      console.log(`\nThe gateway takes ${megabytes(residentOf(gateway.pid))}.`);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { repositories: { type: "string", default: "1005" }, lines: { type: "string", default: "3000" } },
  });
  const [count, lines] = [values.repositories, values.lines].map(Number);
  if (!Number.isInteger(count) || count < 3 * LIBRARIES || !(lines >= 100)) {
    console.error(`Usage: npm run bench -- ${usage}\nIt takes 15 repositories or more, of 100 lines or more.`);
    process.exitCode = 2;
    return;
  }
  await withScratchFolder((folder) => withDeployment(folder, "neo4j", (it) => measure(it, folder, count, lines)));
}
