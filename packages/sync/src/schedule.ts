import { setTimeout as sleep } from "node:timers/promises";
import { createContext, runOperation } from "@codereach/api";
import { runSubscription } from "@codereach/api/operations/subscribe";
import { hashOf, messageOf } from "@codereach/model";
import type { Logger } from "@codereach/runtime/operations/logging";
import type { Runtime } from "@codereach/runtime/runtime";
import { readSyncFile, type SyncFile } from "./file.js";
import { queueMissedReviews } from "./reviews/catch-up.js";
import { writeRules } from "./reviews/rules.js";
import { countsOf, runSync } from "./run.js";
import type { Operations } from "./target.js";

export interface Schedule {
  stop(): Promise<void>;
}

const SPACE = "sync-schedule";
const LONGEST_TICK_MS = 15_000;
/** A sync whose process died is started again after this long. */
const LEASE_MS = 60_000;
const STOP_MS = 2000;
/** The record holds this value once its sync has ended. */
const ENDED = "ended";

/** Runs operations in this process, with nothing hidden. */
export function operationsOf({ services }: Runtime, signal?: AbortSignal): Operations {
  return {
    request: (query, variables) => runOperation(createContext(services), query, variables),
    subscribe: (query, variables) => runSubscription(createContext(services, { signal }), query, variables),
  };
}

/** Processes may have the file at different paths, and a changed list is due at once. */
const keyOf = ({ everyMs, entries }: SyncFile): string =>
  hashOf(JSON.stringify([everyMs, entries.map(({ line: _line, ...entry }) => entry)]));

/**
 * Syncs a file on its schedule, rereading it at each check. The process that adds its record to the store does the work.
 * The record is a lease while the sync runs, and afterwards lasts until the next one is due. It never prunes.
 */
export function startSchedule(first: SyncFile, runtime: Runtime, log: Pick<Logger, "info" | "warn">): Schedule {
  const { records } = runtime.store;
  const forges = runtime.settings;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function syncOnce(file: SyncFile): Promise<void> {
    log.info({ file: file.path }, "sync started");
    const report = await runSync(file, operationsOf(runtime, signal), {
      forges,
      signal,
      onWait: (message) => log.info(message),
      async onPlan(plan) {
        for (const repo of await writeRules(records, forges, file, plan))
          log.warn({ repo }, "not reviewed, since its host is neither CODEREACH_GITHUB_URL nor CODEREACH_GITLAB_URL");
      },
      onResult({ name, error }) {
        if (error) log.warn({ repo: name, error }, "sync of a repository failed");
      },
    });
    for (const { line, ...error } of report.listingFailures) log.warn({ line, error }, "listing failed");
    await queueMissedReviews(runtime, log, signal);
    const counts = countsOf(report).map(([outcome, count]) => [outcome.toLowerCase(), count]);
    log.info({ file: file.path, ...Object.fromEntries(counts) }, "sync finished");
  }

  async function syncIfDue(file: SyncFile): Promise<void> {
    const key = keyOf(file);
    const started = Date.now();
    if (!(await records.add(SPACE, key, "", started + LEASE_MS))) return;
    const holdUntil = (time: number, value = ""): Promise<void> => records.put(SPACE, key, value, time);
    let renewal = Promise.resolve();
    const renewing = setInterval(() => {
      renewal = renewal.then(() => holdUntil(Date.now() + LEASE_MS)).catch(() => {});
    }, LEASE_MS / 4);
    let due = started + Math.min(file.everyMs, LEASE_MS);
    try {
      await syncOnce(file);
      due = started + file.everyMs;
    } finally {
      clearInterval(renewing);
      await renewal;
      await (signal.aborted && due < started + file.everyMs ? records.delete(SPACE, key) : holdUntil(due, ENDED));
    }
  }

  async function keepSyncing(): Promise<void> {
    let file = first;
    let lastFault = "";
    while (!signal.aborted) {
      try {
        const next = await readSyncFile(file.path);
        // A list that is put back must be due at once too, since the one in between has changed the index.
        const key = keyOf(file);
        if (key !== keyOf(next) && (await records.get(SPACE, key)) === ENDED) await records.delete(SPACE, key);
        file = next;
        await syncIfDue(file);
        lastFault = "";
      } catch (error) {
        const fault = messageOf(error);
        if (!signal.aborted && fault !== lastFault) log.warn({ fault }, "sync failed");
        lastFault = fault;
      }
      await sleep(Math.min(file.everyMs / 4, LONGEST_TICK_MS), undefined, { signal }).catch(() => {});
    }
  }

  const running = keepSyncing();
  return {
    async stop() {
      stopping.abort();
      await Promise.race([running, sleep(STOP_MS, undefined, { ref: false })]);
    },
  };
}
