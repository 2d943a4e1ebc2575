import { addressOf } from "@codereach/indexer/git/urls";
import { byKeys, CodereachError, type ErrorData, hasCode, toErrorData } from "@codereach/model";
import type { SyncFile } from "./file.js";
import type { ListingOptions } from "./listing.js";
import { type ListingFailure, type Plan, planSync, type Wanted } from "./plan.js";
import { type Operations, type SyncJob, type Target, targetOf } from "./target.js";

/** In a dry run, ADDED and REMOVED say what would happen, and UNCHECKED stands for UPDATED or UNCHANGED. */
const OUTCOMES = ["ADDED", "UPDATED", "UNCHANGED", "UNCHECKED", "EMPTY", "REMOVED", "UNLISTED", "FAILED"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface SyncedRepository {
  name: string;
  source: string;
  /** The line of its entry in the sync file, or null when the file does not list it. */
  line: number | null;
  outcome: Outcome;
  commit: string | null;
  error: SyncJob["error"];
  /** Why pruning left it alone. */
  keptBecause: string | null;
}

export interface SyncReport {
  file: string;
  dryRun: boolean;
  /** Sorted by name. */
  repositories: SyncedRepository[];
  listingFailures: ListingFailure[];
}

export interface SyncOptions extends ListingOptions {
  prune?: boolean;
  dryRun?: boolean;
  /** Awaited before anything is indexed. */
  onPlan?(plan: Plan): Promise<void>;
  onStatus?(job: SyncJob): void;
  onResult?(result: SyncedRepository, done: number, total: number): void;
}

/** How many jobs are queued at once. More keep workers busy and let relinks merge, but a push has to wait behind them. */
const AHEAD = 256;
const WATCHERS = 2;

const resultOf = (
  { name, source, line }: Wanted,
  outcome: Outcome,
  more?: Partial<SyncedRepository>,
): SyncedRepository => ({
  name,
  source,
  line,
  outcome,
  commit: null,
  error: null,
  keptBecause: null,
  ...more,
});

/** An error of the installation would fail every repository, so it ends the sync. A job's own error is in its status. */
function asFailure(thrown: unknown): ErrorData {
  const ours = thrown instanceof CodereachError;
  if (!ours || hasCode(thrown, "UNAVAILABLE", "UNAUTHENTICATED", "RATE_LIMITED", "BAD_SETTINGS")) throw thrown;
  return toErrorData(thrown);
}

function conflictOf({ name, held, moved, doubt }: Wanted, prune: boolean): ErrorData | null {
  if (!moved || !held?.indexed || (prune && doubt === null)) return null;
  const remedy = prune ? `. That repository is kept, since ${doubt}` : ", or replace that repository with --prune";
  const message = `The name "${name}" already stands for ${held.worktree ?? held.location}. Give this entry another \`name\`${remedy}.`;
  return { code: "NAME_TAKEN", message };
}

function outcomeOf(wanted: Wanted, { error, summary, state }: SyncJob): SyncedRepository {
  if (state === "FAILED") {
    const empty = wanted.mayBeEmpty && error?.code === "BAD_SOURCE" && /is empty/.test(error.message);
    return empty ? resultOf(wanted, "EMPTY") : resultOf(wanted, "FAILED", { error });
  }
  const known = wanted.held?.indexed && !wanted.moved;
  return resultOf(wanted, known ? (summary?.changed ? "UPDATED" : "UNCHANGED") : "ADDED", {
    commit: summary?.commit ?? null,
  });
}

async function indexAll(
  target: Target,
  all: readonly Wanted[],
  { onStatus, onWait }: SyncOptions,
  report: (result: SyncedRepository) => void,
): Promise<void> {
  const request = ({ source, name, branch }: Wanted): Promise<string> => target.index({ source, name, branch });
  const queued: Promise<string | ErrorData>[] = [];
  function queueUpTo(count: number): void {
    for (const wanted of all.slice(queued.length, count)) {
      // One at a time, so that jobs run in the file's order.
      const job = Promise.resolve(queued.at(-1))
        .then(() => request(wanted))
        .catch(async (error: unknown) => {
          // NAME_TAKEN is the last check, so the old repository is never removed for a missing or forbidden source.
          if (!wanted.moved || !wanted.held?.indexed || !hasCode(error, "NAME_TAKEN")) throw error;
          await target.remove(wanted.name);
          return request(wanted);
        })
        .catch(asFailure);
      // The sync may end before anybody awaits it.
      job.catch(() => {});
      queued.push(job);
    }
  }

  const relinking: string[] = [];
  async function follow(wanted: Wanted, id: string): Promise<SyncedRepository> {
    const job = await target.published(id, onStatus).catch(async (error: unknown) => {
      // A queue forgets old jobs, and one without Redis forgets all when its gateway restarts.
      if (hasCode(error, "UNKNOWN_JOB")) return target.published(await request(wanted), onStatus);
      throw error;
    });
    if (job.state === "RUNNING") relinking.push(job.id);
    return outcomeOf(wanted, job);
  }

  const turns = all.entries();
  async function watch(): Promise<void> {
    for (const [index, wanted] of turns) {
      queueUpTo(index + AHEAD);
      const job = await queued[index];
      const failed = (error: ErrorData | undefined): SyncedRepository => resultOf(wanted, "FAILED", { error });
      report(
        typeof job === "string" ? await follow(wanted, job).catch((error) => failed(asFailure(error))) : failed(job),
      );
    }
  }
  await Promise.all(Array.from({ length: WATCHERS }, watch));

  // Relinks are awaited last. Waiting for each would empty the queue, and dependents would be relinked for every arrival.
  if (relinking.length > 0) onWait?.("Relinking the repositories that depend on these.");
  for (const id of relinking) {
    await target.finished(id, onStatus).catch((error: unknown) => {
      if (!hasCode(error, "UNKNOWN_JOB")) throw error;
    });
  }
}

async function settleUnlisted(
  target: Target,
  held: Plan["unlisted"][number],
  { prune, dryRun }: SyncOptions,
): Promise<SyncedRepository> {
  const { name, doubt } = held;
  const result = {
    name,
    source: held.worktree ?? held.location,
    line: null,
    commit: null,
    error: null,
    keptBecause: null,
  };
  if (!prune || doubt !== null) return { ...result, outcome: "UNLISTED", keptBecause: prune ? doubt : null };
  const error = dryRun ? null : await target.remove(name).then(() => null, asFailure);
  return { ...result, outcome: error ? "FAILED" : "REMOVED", error };
}

/** Makes the index match the file. A repository or a listing that fails is reported, and the rest go on. */
export async function runSync(file: SyncFile, operations: Operations, given: SyncOptions): Promise<SyncReport> {
  const ended = new AbortController();
  const options = { ...given, signal: AbortSignal.any([ended.signal, ...(given.signal ? [given.signal] : [])]) };
  const { prune = false, dryRun = false } = options;
  const target = targetOf(operations, options.signal);
  try {
    const plan = await planSync(file, await target.holdings(), options);
    await options.onPlan?.(plan);
    const { wanted, unlisted, failures } = plan;
    const results: SyncedRepository[] = [];
    const report = (result: SyncedRepository): void => {
      results.push(result);
      options.onResult?.(result, results.length, wanted.length + unlisted.length);
    };

    const toIndex: Wanted[] = [];
    for (const it of wanted) {
      const error = conflictOf(it, prune);
      if (error) report(resultOf(it, "FAILED", { error }));
      else if (dryRun) report(resultOf(it, it.held?.indexed && !it.moved ? "UNCHECKED" : "ADDED"));
      else toIndex.push(it);
    }
    await indexAll(target, toIndex, options, report);
    const failed = new Set(results.flatMap(({ error, source }) => (error ? addressOf(source) : [])));
    for (const held of unlisted) {
      const awaited = [held.location, held.worktree].some((place) => place && failed.has(addressOf(place)));
      const doubt = held.doubt ?? (awaited ? "the entry that gives its source another name failed" : null);
      report(await settleUnlisted(target, { ...held, doubt }, options));
    }
    return {
      file: file.path,
      dryRun,
      repositories: results.sort(byKeys(({ name }) => name)),
      listingFailures: failures,
    };
  } finally {
    ended.abort();
  }
}

/** How many repositories had each outcome, without those that none had. */
export const countsOf = ({ repositories }: SyncReport): [Outcome, number][] =>
  OUTCOMES.map((outcome): [Outcome, number] => [
    outcome,
    repositories.filter((it) => it.outcome === outcome).length,
  ]).filter(([, count]) => count > 0);
