import { type Generation, groupBy, type IndexSummary, type Store } from "@codereach/model";
import { pinOf } from "./base.js";
import { build } from "./build.js";
import { byPath } from "./files/tree.js";
import { isCurrent } from "./freshness.js";
import type { Workshop } from "./language-step.js";
import { type Lease, withLease } from "./lease.js";
import { linksAreCurrent } from "./links.js";
import type { IndexerOptions, OnProgress } from "./port.js";
import { recipeOf } from "./recipe.js";
import { collect } from "./retention.js";
import { untilUnfenced } from "./retry.js";
import { registered, stateOf, trackedState } from "./states.js";

export interface Job extends IndexerOptions {
  workshop: Workshop;
  repo: string;
  onProgress: OnProgress;
}

/** The job, with each step of its progress also keeping a lease alive. */
export const under = (lease: Lease, job: Job): Job => ({
  ...job,
  onProgress(progress) {
    lease.beat();
    job.onProgress(progress);
  },
});

export type Synced = Pick<IndexSummary, "generation" | "changed" | "filesWritten" | "filesLinked">;

const PROBLEMS_PER_KIND = 5;
/** Dependencies may be published while this repository is linked; past this many times, the next sync catches up. */
const MAX_RELINKS = 3;

/** A language that did not load, or a blob that a partial clone lacked, may be there now. */
const hasGaps = (generation: Generation): boolean =>
  Boolean(generation.totals.problems.MISSING) ||
  Object.values(recipeOf(generation).languages).some(({ version }) => version === null);

async function ifCurrent(job: Job): Promise<Synced | null> {
  const repository = await registered(job.store, job.repo);
  const { current } = repository;
  if (current === null || hasGaps(current)) return null;
  const same = await isCurrent(job, job.repo, current, await trackedState(job, repository));
  return same ? { generation: current, changed: false, filesWritten: 0, filesLinked: 0 } : null;
}

async function publish(job: Job, rebuild: boolean, sameCommit = false): Promise<Synced> {
  const { store, settings, repo, onProgress } = job;
  // The token is taken before the head is looked up, so that no writer can publish an older head over a newer one.
  const writer = await store.beginGeneration(repo);
  const repository = await registered(store, repo);
  if (repository.source.kind === "url") onProgress({ phase: "FETCH", done: 0, total: 1 });
  const { previous } = writer;
  const rev = sameCommit ? previous?.commit : null;
  const stored = rev ? await stateOf(job, repository, { kind: "commit", rev }) : null;
  const state = stored ?? (await trackedState(job, repository));
  const { snapshot, filesWritten, filesLinked } = await build(job.workshop, {
    repo,
    tree: await state.list(),
    lineage: state.lineage,
    settings,
    on: previous,
    purpose: rebuild ? "rebuild" : "generation",
    write: (delta) => writer.write(delta),
    onProgress,
  });
  if (previous?.commit === snapshot.commit && previous.recipe === snapshot.recipe && filesWritten === 0) {
    return { generation: previous, changed: false, filesWritten, filesLinked };
  }
  const generation = await writer.publish(snapshot);
  onProgress({ phase: "PUBLISH", done: 1, total: 1 });
  return { generation, changed: true, filesWritten, filesLinked };
}

/** Publishes the tracked state unless it is current, whoever else is doing the same. */
export async function sync(job: Job, rebuild = false): Promise<Synced> {
  const { store, repo } = job;
  const once = (afresh: boolean): Promise<Synced> =>
    untilUnfenced(async (patienceMs) => {
      const current = async (): Promise<Synced | null> => (afresh ? null : ifCurrent(job));
      const work = async (lease: Lease): Promise<Synced> =>
        (lease.waited && (await current())) || publish(under(lease, job), afresh);
      return (await current()) ?? withLease(store.records, `generation ${repo}`, work, patienceMs);
    });

  let result = await once(rebuild);
  if (!result.changed) return result;
  // Of two repositories published at the same time, neither may have seen the other; the later check here does.
  for (let round = 0; round < MAX_RELINKS && !(await linksAreCurrent(store, repo, result.generation)); round++) {
    const { generation, filesWritten, filesLinked } = await once(false);
    result = {
      generation,
      changed: true,
      filesWritten: Math.max(filesWritten, result.filesWritten),
      filesLinked: Math.max(filesLinked, result.filesLinked),
    };
  }
  await collect(job, repo);
  return result;
}

/** Indexes the published commit again, without asking a remote for its head. */
export const syncSameCommit = (job: Job): Promise<Synced> =>
  untilUnfenced((patienceMs) => {
    const work = (lease: Lease): Promise<Synced> => publish(under(lease, job), false, true);
    return withLease(job.store.records, `generation ${job.repo}`, work, patienceMs);
  });

export async function someProblems(
  store: Store,
  repo: string,
  generation: Generation,
): Promise<IndexSummary["problems"]> {
  if (Object.keys(generation.totals.problems).length === 0) return [];
  const rows = await store.read([pinOf(repo, generation)]).problemFiles();
  const problems = rows.sort(byPath).flatMap(({ path, problem }) => (problem ? [{ path, ...problem }] : []));
  return [...groupBy(problems, ({ code }) => code).values()].flatMap((kind) => kind.slice(0, PROBLEMS_PER_KIND));
}
