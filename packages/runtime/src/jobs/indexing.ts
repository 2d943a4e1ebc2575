import { isAbsolute } from "node:path";
import { locateAllowed } from "@codereach/access/allowed-locate";
import type { AllowedSources } from "@codereach/access/allowed-sources";
import { looksLikeUrl } from "@codereach/indexer/git/urls";
import { locateSource } from "@codereach/indexer/locate";
import {
  CodereachError,
  checkRepoName,
  hasCode,
  type Indexing,
  type IndexRequest,
  type LocatedSource,
  type Repository,
} from "@codereach/model";
import { awaitJob, looks, requireWorker, runTask, type Task } from "@codereach/queue";
import { lastFailures } from "@codereach/queue/failures";
import { type Installation, requireRepository } from "../installation.js";
import { followUpsOf, statusReader, unfinishedJobs, watchJob } from "./job-status.js";
import { repositoryStatuses } from "./repository-status.js";

/** A source that is indexed already keeps its name, whatever the folder or worktree it is reached through is called. */
function registeredAs(repositories: readonly Repository[], located: LocatedSource): Repository | undefined {
  const same = repositories.filter(({ source }) => source.location === located.source.location);
  return same.find(({ name }) => name === located.defaultName) ?? same[0];
}

/** The plain folder that has since become this repository, by `git init`. */
const formerFolder = (repositories: readonly Repository[], { source: now }: LocatedSource): Repository | undefined =>
  repositories.find(({ source }) => source.kind === "folder" && now.kind === "git" && source.location === now.worktree);

async function locate(
  { queue, hasWorkers, jobWaitMs }: Installation,
  input: string,
  branch?: string,
): Promise<LocatedSource> {
  if (!isAbsolute(input) && !looksLikeUrl(input.trim())) {
    throw new CodereachError("BAD_SOURCE", "The source is neither a git URL nor the absolute path of a folder.");
  }
  try {
    return await locateSource(input, { branch });
  } catch (cause) {
    // A folder need only be visible to the workers, and only they need git.
    if (!hasWorkers || !isAbsolute(input) || !hasCode(cause, "BAD_SOURCE", "GIT_FAILED")) throw cause;
    if ((await queue.workers()) !== 0) return runTask(queue, { kind: "locate", input, branch }, jobWaitMs);
    throw new CodereachError(cause.code, `${cause.message} No worker is connected that could look there.`, { cause });
  }
}

/** Binds a name to the source of a request, and indexes nothing. */
export async function register(
  installation: Installation,
  request: IndexRequest,
  allowed?: AllowedSources,
): Promise<Repository> {
  const { store } = installation;
  const { source: input, name: chosen, branch } = request;
  if (chosen !== undefined) checkRepoName(chosen);
  const repositories = await store.repositories();
  if (input === undefined) {
    if (chosen === undefined) throw new CodereachError("BAD_INPUT", "Give a source to index, or the name of one.");
    const known = requireRepository(repositories, chosen);
    if (branch === undefined) return known;
    if (known.source.kind === "url")
      return register(installation, { source: known.source.location, name: chosen, branch }, allowed);
    throw new CodereachError("BAD_INPUT", `"${chosen}" follows a folder, not a branch. Leave the branch out.`);
  }
  const indexed = repositories.map(({ source }) => source);
  const find = locate.bind(null, installation);
  const located = await (allowed ? locateAllowed(find, allowed, indexed, input, branch) : find(input, branch));
  const former = formerFolder(repositories, located);
  const name = chosen ?? (registeredAs(repositories, located) ?? former)?.name ?? checkRepoName(located.defaultName);
  const holder = repositories.find((repository) => repository.name === name);
  const neverWorked = holder?.current === null && (await lastFailures(store.records)).has(name);
  // A mistyped source holds nothing, and must not keep the name from the right one.
  if (neverWorked && holder.source.location !== located.source.location) await store.remove(name);
  else if (former?.name === name) await store.remove(name);
  return store.register(name, located.source);
}

export const syncTaskFor = (
  { shared }: Installation,
  { name, source }: Repository,
  { rebuild, graphOnly }: IndexRequest,
): Task => ({
  kind: "sync",
  repo: name,
  edits: (!shared && source.kind === "git") || undefined,
  rebuild: rebuild || undefined,
  graphOnly: graphOnly || undefined,
});

/** Without `allowed`, any source can be indexed: the caller runs this process. */
export function createIndexing(installation: Installation, allowed?: AllowedSources): Indexing {
  const { store, queue, jobWaitMs } = installation;

  return {
    async index(request) {
      // So that nothing is registered for a job that cannot be queued.
      await queue.ping();
      const repository = await register(installation, request, allowed);
      const id = await queue.add(syncTaskFor(installation, repository, request));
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
    unfinishedJobs: () => unfinishedJobs(queue),
    watch: (id, signal) => watchJob(queue, id, signal),
    status: (repo) => repositoryStatuses(installation, repo),
  };
}
