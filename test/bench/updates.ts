import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { checkFreshness, createIndexer, DEFAULT_INDEXER_SETTINGS, locateSource } from "@codereach/indexer";
import { byKeys, Graph, type Revision, type Store } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";

export const usage = "updates CHECKOUT...    one-line edits against a full index, and the space of ten worktrees";

const EDITS = 9;
const WORKTREES = 10;
const REPO = "bench";

const git = (folder: string, ...args: string[]) =>
  execFileSync("git", ["-C", folder, "-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], {
    stdio: "ignore",
  });

interface Cost {
  wall: number;
  /** Of this process; git's own time shows in `wall` alone. */
  cpu: number;
}

async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const [started, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: performance.now() - started, cpu: (user + system) / 1000 };
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

const bytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

interface Spot {
  path: string;
  line: number;
}

/** Lines that are one call statement inside a function, in production files spread evenly from small to large. */
async function spotsToEdit(store: Store, count: number): Promise<Spot[]> {
  const [{ current }] = await store.repositories([REPO]);
  const pin = { repo: REPO, generation: current!.number, overlay: null };
  const graph = new Graph(store, {
    repositories: [{ ...pin, snapshot: current!, dirty: false, stalePaths: [] }],
    caveats: [],
  });
  const files = (await graph.reader.files(REPO)).filter(({ role }) => role === "PRODUCTION");
  const spots: Spot[] = [];
  for (const file of files.sort(
    byKeys(
      (it) => it.bytes,
      (it) => it.path,
    ),
  )) {
    const [lines] = (await graph.readTexts([file])).values();
    const calls = (await graph.edgesIn([file], { kinds: ["CALLS"] })).flatMap(({ sites }) =>
      sites.map(({ line }) => line),
    );
    const isStatement = (line: number) =>
      /^\s+[\w.]+\([^()]*\);?$/.test(lines.line(line)) && !/[,(=>]\s*$/.test(lines.line(line - 1));
    const line = calls
      .sort((a, b) => a - b)
      .find((at) => isStatement(at) && !/^\s*(super|this)\(/.test(lines.line(at)));
    if (line) spots.push({ path: file.path, line });
  }
  if (spots.length === 0) throw new Error("The checkout has no call statement to edit.");
  return Array.from({ length: count }, (_, index) => spots[Math.floor(((index + 0.5) * spots.length) / count)]);
}

/** Writes the statement twice, which adds a call and moves everything below it. */
function repeatLine(folder: string, { path, line }: Spot) {
  const lines = readFileSync(join(folder, path), "utf8").split("\n");
  writeFileSync(join(folder, path), lines.toSpliced(line, 0, lines[line - 1]).join("\n"));
}

async function measure(checkout: string, scratch: string) {
  const [folder, home] = [join(scratch, "checkout"), mkdtempSync(join(scratch, "home-"))];
  git(scratch, "clone", "-q", checkout, folder);
  const open = () => {
    const options = { store: openSqliteStore(join(home, "graph.db")), settings: { ...DEFAULT_INDEXER_SETTINGS, home } };
    const indexer = createIndexer(options);
    return {
      ...options,
      indexer,
      /** What a query does before it reads. */
      async refresh(revision: Revision) {
        if (!(await checkFreshness(options, REPO, revision)).fresh) await indexer.pin(REPO, revision);
      },
      close: () => indexer.close().then(() => options.store.close()),
    };
  };

  let session = open();
  await session.store.register(REPO, (await locateSource(folder)).source);
  const first = await costOf(() => session.indexer.sync(REPO));
  const spots = await spotsToEdit(session.store, 3 * WORKTREES);
  await session.refresh({ kind: "worktree" });
  await session.close();
  const one = bytesIn(home);

  session = open();
  for (let index = 1; index < WORKTREES; index++) {
    const directory = join(scratch, `worktree-${index}`);
    git(folder, "worktree", "add", "-q", "--detach", directory);
    for (let third = 0; third < 3; third++) repeatLine(directory, spots[index + third * WORKTREES]);
    await session.refresh({ kind: "worktree", directory });
  }
  await session.close();
  const ten = bytesIn(home);

  session = open();
  const full = await costOf(() => session.indexer.sync(REPO, undefined, { rebuild: true }));
  const costs: Record<string, Cost[]> = {
    edit: [],
    "commit of that edit": [],
    "unqueried edit, committed": [],
    "no change": [],
  };
  const timeRefresh = async (name: string) =>
    costs[name].push(await costOf(() => session.refresh({ kind: "worktree" })));
  for (const spot of await spotsToEdit(session.store, EDITS)) {
    repeatLine(folder, spot);
    await timeRefresh("edit");
    git(folder, "commit", "-qam", "Edit");
    await timeRefresh("commit of that edit");
    repeatLine(folder, spot);
    git(folder, "commit", "-qam", "Edit");
    await timeRefresh("unqueried edit, committed");
    await timeRefresh("no change");
  }
  await session.close();

  const row = (name: string, { wall, cpu }: Cost) =>
    console.log(
      `| ${name} | ${wall.toFixed(0)} | ${cpu.toFixed(0)} | ${((100 * wall) / full.wall).toFixed(1)}% | ${((100 * cpu) / full.cpu).toFixed(1)}% |`,
    );
  console.log(`\n| ${basename(checkout)} | Wall ms | CPU ms | Of a full index, wall | CPU |\n|---|---|---|---|---|`);
  row("first index", first);
  row("full index, process warm", full);
  for (const [name, all] of Object.entries(costs)) {
    row(`${name} (median)`, { wall: median(all.map(({ wall }) => wall)), cpu: median(all.map(({ cpu }) => cpu)) });
  }
  row("edit (slowest)", costs.edit.toSorted((a, b) => b.wall - a.wall)[0]);
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  console.log(`\nOne worktree: ${megabytes(one)}. Ten: ${megabytes(ten)}, ${(ten / one).toFixed(2)} times as much.`);
}

export async function run(args: string[]) {
  if (args.length === 0) throw new Error(`Usage: npm run bench -- ${usage}`);
  for (const checkout of args) {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), "codereach-bench-")));
    try {
      await measure(resolve(checkout), scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
}
