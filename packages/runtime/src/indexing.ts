import { locateSource } from "@codereach/indexer/locate";
import {
  CodereachError,
  checkRepoName,
  hasCode,
  type Indexing,
  type IndexRequest,
  type LocatedSource,
  type Repository,
  type Source,
} from "@codereach/model";
import { awaitJob, looks, requireWorker, runTask } from "@codereach/queue";
import { lastFailures } from "@codereach/queue/failures";
import { type Installation, requireRepository } from "./installation.js";
import { followUpsOf, statusReader, watchJob } from "./job-status.js";
import { repositoryStatuses } from "./status.js";

const branchOf = (source: Source): string | null => (source.kind === "url" ? source.branch : null);

/** A source that is indexed already keeps its name, whatever the folder or worktree it is reached through is called. */
export function registeredAs(repositories: readonly Repository[], located: LocatedSource): Repository | undefined {
  const same = repositories.filter(({ source }) => source.location === located.source.location);
  return same.find(({ name }) => name === located.defaultName) ?? same[0];
}

export function createIndexing(installation: Installation): Indexing {
  const { store, queue, hasWorkers, jobWaitMs } = installation;

  async function locate(input: string, branch?: string): Promise<LocatedSource> {
    try {
      return await locateSource(input, { branch });
    } catch (error) {
      // A folder need only be visible to the workers, and only they need git.
      if (!hasWorkers || !hasCode(error, "BAD_SOURCE", "GIT_FAILED") || (await queue.workers()) === 0) throw error;
      return runTask(queue, { kind: "locate", input, branch }, jobWaitMs);
    }
  }

  async function register({ source: input, name: chosen, branch }: IndexRequest): Promise<string> {
    if (chosen !== undefined) checkRepoName(chosen);
    const repositories = await store.repositories();
    if (input === undefined) {
      if (chosen === undefined) throw new CodereachError("BAD_INPUT", "Give a source to index, or the name of one.");
      const { source } = requireRepository(repositories, chosen);
      return branch === undefined ? chosen : register({ source: source.location, name: chosen, branch });
    }
    const located = await locate(input, branch);
    const name = chosen ?? registeredAs(repositories, located)?.name ?? checkRepoName(located.defaultName);
    const holder = repositories.find((repository) => repository.name === name);
    let { source } = located;
    if (holder?.source.location === source.location) {
      if (source.kind === "url" && branch === undefined) source = { ...source, branch: branchOf(holder.source) };
    } else if (holder?.current === null && (await lastFailures(store.records)).has(name)) {
      // A mistyped source holds nothing, and must not keep the name from the right one.
      await store.remove(name);
    }
    await store.register(name, source);
    return name;
  }

  return {
    async index(request) {
      // So that nothing is registered for a job that cannot be queued.
      await queue.ping();
      const id = await queue.add({
        kind: "sync",
        repo: await register(request),
        rebuild: request.rebuild || undefined,
        graphOnly: request.graphOnly || undefined,
      });
      return statusReader(queue, id)();
    },
    async remove(repo) {
      requireRepository(await store.repositories([repo]), repo);
      // Otherwise a removal that was reported as failed would still happen once a worker came.
      await requireWorker(queue);
      const job = await awaitJob(queue, await queue.add({ kind: "remove", repo }), jobWaitMs);
      const unfinishedAfter = followUpsOf(queue);
      const patience = Number.isFinite(jobWaitMs) ? AbortSignal.timeout(Math.ceil(jobWaitMs)) : undefined;
      for await (const relink of looks(queue, () => unfinishedAfter(job), patience)) if (!relink) return;
    },
    job: (id) => statusReader(queue, id)(),
    watch: (id, signal) => watchJob(queue, id, signal),
    status: (repo) => repositoryStatuses(installation, repo),
  };
}
