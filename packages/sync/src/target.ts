import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, hasCode } from "@codereach/model";
import {
  RemoveRepositoryDocument,
  RepositoriesDocument,
  type RepositoriesQuery,
  type Request,
  type Subscribe,
  SyncIndexDocument,
  type SyncJobFragment,
  SyncProgressDocument,
} from "@codereach/operations";
import type { Held } from "./plan.js";

/** Runs GraphQL operations, in this process or on a gateway. */
export interface Operations {
  request: Request;
  subscribe: Subscribe;
}

export type SyncJob = SyncJobFragment;

/** The index that a sync changes. */
export interface Target {
  holdings(): Promise<Held[]>;
  /** Returns the job's id. */
  index(request: { source: string; name: string; branch: string | undefined }): Promise<string>;
  /** Waits until the job has failed or its own result is visible. */
  published(id: string, onStatus?: (job: SyncJob) => void): Promise<SyncJob>;
  /** Also waits for the relinks that follow from it. */
  finished(id: string, onStatus?: (job: SyncJob) => void): Promise<SyncJob>;
  remove(name: string): Promise<void>;
}

/** These pauses add up to over a minute, which outlasts a gateway's rate limit. */
const LIMITED_PAUSES_MS = [250, 500, 1000, 2000, 4000, 8000, 15_000, 20_000, 20_000];
/** This many pauses are long enough for a gateway to restart. */
const OUTAGE_PAUSES = 5;

/** Every operation here is safe to repeat. */
export function targetOf({ request, subscribe }: Operations, signal?: AbortSignal): Target {
  async function patiently<T>(work: () => Promise<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      signal?.throwIfAborted();
      try {
        return await work();
      } catch (error) {
        const passing = hasCode(error, "RATE_LIMITED") || (hasCode(error, "UNAVAILABLE") && attempt < OUTAGE_PAUSES);
        if (!passing || attempt === LIMITED_PAUSES_MS.length) throw error;
        await sleep(LIMITED_PAUSES_MS[attempt], undefined, { signal });
      }
    }
  }

  const watch = (id: string, onStatus: ((job: SyncJob) => void) | undefined, suffices: (job: SyncJob) => boolean) =>
    patiently(async () => {
      for await (const { job } of subscribe(SyncProgressDocument, { id })) {
        onStatus?.(job);
        if (job.state === "DONE" || job.state === "FAILED" || suffices(job)) return job;
      }
      throw new CodereachError("UNAVAILABLE", `The gateway stopped before job ${id} finished. Sync again.`);
    });

  return {
    async holdings() {
      const holdings: Held[] = [];
      for (let after: string | null = null; ; ) {
        const { repositories }: RepositoriesQuery = await patiently(() =>
          request(RepositoriesDocument, { first: 500, after }),
        );
        for (const {
          name,
          indexedAt,
          source: { location, worktree, branch },
        } of repositories.nodes)
          holdings.push({ name, location, worktree, branch, indexed: indexedAt !== null });
        if (!repositories.pageInfo.hasNextPage) return holdings;
        after = repositories.pageInfo.endCursor;
      }
    },
    index: async (variables) => (await patiently(() => request(SyncIndexDocument, variables))).job.id,
    published: (id, onStatus) => watch(id, onStatus, ({ summary }) => summary !== null),
    finished: (id, onStatus) => watch(id, onStatus, () => false),
    async remove(name) {
      await patiently(() => request(RemoveRepositoryDocument, { name })).catch((error: unknown) => {
        if (!hasCode(error, "UNKNOWN_REPOSITORY")) throw error;
      });
    },
  };
}
