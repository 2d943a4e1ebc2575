import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, hasCode, type JobStatus } from "@codereach/model";
import type { Held } from "./plan.js";

type Variables = Record<string, unknown>;

/** Runs GraphQL operations, in this process or on a gateway. */
export interface Operations {
  request<Data>(query: string, variables?: Variables): Promise<Data>;
  subscribe<Data>(query: string, variables?: Variables): AsyncIterable<Data>;
}

export type SyncJob = Omit<JobStatus, "summary"> & { summary: { commit: string | null; changed: boolean } | null };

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

interface Listed {
  repositories: {
    nodes: { name: string; indexedAt: string | null; source: Omit<Held, "name" | "indexed"> }[];
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
  };
}

const REPOSITORIES = `query Repositories($after: String) {
  repositories(first: 500, after: $after) {
    nodes { name indexedAt source { location worktree branch } } pageInfo { hasNextPage endCursor }
  }
}`;
const INDEX = `mutation Index($source: String, $name: String, $branch: String) {
  job: indexRepository(source: $source, name: $name, branch: $branch) { id }
}`;
const PROGRESS = `subscription Progress($id: ID!) {
  job: jobProgress(id: $id) {
    id repo state attempts workers progress { phase done total } error { code message } summary { commit changed }
  }
}`;
const REMOVE = "mutation Remove($name: String!) { removeRepository(name: $name) }";

/** Together over a minute, which outlasts a gateway's rate limit. */
const LIMITED_PAUSES_MS = [250, 500, 1000, 2000, 4000, 8000, 15_000, 20_000, 20_000];
/** Enough for a gateway's restart. */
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
      for await (const { job } of subscribe<{ job: SyncJob }>(PROGRESS, { id })) {
        onStatus?.(job);
        if (job.state === "DONE" || job.state === "FAILED" || suffices(job)) return job;
      }
      throw new CodereachError("UNAVAILABLE", `The gateway stopped before job ${id} finished. Sync again.`);
    });

  return {
    async holdings() {
      const holdings: Held[] = [];
      for (let after: string | null = null; ; ) {
        const { repositories }: Listed = await patiently(() => request<Listed>(REPOSITORIES, { after }));
        for (const { name, indexedAt, source } of repositories.nodes)
          holdings.push({ name, ...source, indexed: indexedAt !== null });
        if (!repositories.pageInfo.hasNextPage) return holdings;
        after = repositories.pageInfo.endCursor;
      }
    },
    index: async (variables) => (await patiently(() => request<{ job: { id: string } }>(INDEX, variables))).job.id,
    published: (id, onStatus) => watch(id, onStatus, ({ summary }) => summary !== null),
    finished: (id, onStatus) => watch(id, onStatus, () => false),
    async remove(name) {
      await patiently(() => request(REMOVE, { name })).catch((error: unknown) => {
        if (!hasCode(error, "UNKNOWN_REPOSITORY")) throw error;
      });
    },
  };
}
