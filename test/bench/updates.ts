import { mkdtempSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { checkFreshness, createIndexer, DEFAULT_INDEXER_SETTINGS, locateSource } from "@codereach/indexer";
import type { Revision } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { git, withScratchFolder } from "./support/command.js";
import { bytesIn } from "./support/costs.js";
import { repeatLine, spotsToEdit } from "./support/edits.js";
import { median } from "./support/figures.js";

export const usage = "updates CHECKOUT...    one-line edits against a full index, and the space of ten worktrees";

const EDITS = 9;
const WORKTREES = 10;
const REPO = "bench";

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

async function measure(checkout: string, scratch: string) {
  const [folder, home] = [join(scratch, "checkout"), mkdtempSync(join(scratch, "home-"))];
  await git(scratch, "clone", "-q", checkout, folder);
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
  const spots = await spotsToEdit(session.store, REPO, 3 * WORKTREES);
  await session.refresh({ kind: "worktree" });
  await session.close();
  const one = bytesIn(home);

  session = open();
  for (let index = 1; index < WORKTREES; index++) {
    const directory = join(scratch, `worktree-${index}`);
    await git(folder, "worktree", "add", "-q", "--detach", directory);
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
  for (const spot of await spotsToEdit(session.store, REPO, EDITS)) {
    repeatLine(folder, spot);
    await timeRefresh("edit");
    await git(folder, "commit", "-qam", "Edit");
    await timeRefresh("commit of that edit");
    repeatLine(folder, spot);
    await git(folder, "commit", "-qam", "Edit");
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
  for (const checkout of args) await withScratchFolder((scratch) => measure(resolve(checkout), scratch));
}
