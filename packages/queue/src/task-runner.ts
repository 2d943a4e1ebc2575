import { isDeepStrictEqual } from "node:util";
import { checkFreshness, createIndexer, dependentsOf, locateSource } from "@codereach/indexer";
import { loadAnalysers } from "@codereach/indexer/load-analysers";
import type { IndexerOptions, OnProgress } from "@codereach/indexer/port";
import { Worktrees } from "@codereach/indexer/worktrees/worktrees";
import { CodereachError, faultOf, type IndexSummary, type Source, toErrorData } from "@codereach/model";
import { noteFailure } from "./failures.js";
import type { Runner } from "./port.js";
import type { Outcome, Task } from "./tasks.js";

/** Carries tasks out on this thread, with one indexer that stays warm. The caller closes the store. */
export function openTaskRunner({ store, settings }: IndexerOptions): Runner {
  const options = { store, settings, worktrees: new Worktrees() };
  const indexer = createIndexer(options);
  const generationOf = async (repo: string): Promise<number | undefined> =>
    (await store.repositories([repo]))[0]?.current?.number;

  const sourceOf = async (repo: string): Promise<Source | undefined> => (await store.repositories([repo]))[0]?.source;

  async function recordFailure(repo: string, tried: Source | undefined, thrown: unknown): Promise<void> {
    const error = toErrorData(thrown);
    if (error.code === "FENCED" || error.code === "UNKNOWN_REPOSITORY") return;
    // A request that corrected the source meanwhile has a job of its own, which needs the repository.
    if (!isDeepStrictEqual(tried, await sourceOf(repo))) return;
    // A repository whose first index was refused is removed: it is empty, and would put a caveat on every answer.
    if (faultOf(error.code) === "caller" && (await generationOf(repo)) === undefined) await indexer.remove(repo);
    else await noteFailure(store.records, repo, error);
  }

  async function withEdits(synced: IndexSummary, onProgress?: OnProgress): Promise<IndexSummary> {
    const started = Date.now();
    const found = await checkFreshness(options, synced.repo, { kind: "worktree" });
    const pin = found.fresh ? found.pin : await indexer.pin(synced.repo, { kind: "worktree" }, onProgress);
    const overlay = pin.overlay === null ? null : await store.overlay(pin.overlay);
    if (!overlay?.dirty) return synced;
    return {
      ...synced,
      generation: { ...synced.generation, totals: overlay.totals },
      dirty: true,
      changed: synced.changed || !found.fresh,
      filesWritten: synced.filesWritten + (found.fresh ? 0 : found.stalePaths.length),
      milliseconds: synced.milliseconds + Date.now() - started,
    };
  }

  async function run(task: Task, onProgress?: OnProgress): Promise<Outcome> {
    switch (task.kind) {
      case "sync": {
        const synced = await indexer.sync(task.repo, onProgress, { rebuild: task.rebuild });
        const result = task.edits ? await withEdits(synced, onProgress) : synced;
        await noteFailure(store.records, task.repo, null);
        return { result, relink: await dependentsOf(store, task.repo) };
      }
      case "pin": {
        const before = await generationOf(task.repo);
        const result = await indexer.pin(task.repo, task.revision, onProgress);
        if (result.generation === before) return { result, relink: [] };
        await noteFailure(store.records, task.repo, null);
        return { result, relink: await dependentsOf(store, task.repo) };
      }
      case "preview":
        return { result: await indexer.preview(task.repo, task.revision, onProgress), relink: [] };
      case "history":
        return { result: await indexer.history(task.repo, task.question), relink: [] };
      case "check":
        return { result: await indexer.check(task.request), relink: [] };
      case "remove":
        await indexer.remove(task.repo);
        await noteFailure(store.records, task.repo, null);
        return { result: null, relink: await dependentsOf(store, task.repo) };
      case "review":
      case "compare":
        throw new CodereachError("INTERNAL", "Only a gateway or a worker can review a pull request.");
      case "locate":
        return { result: await locateSource(task.input, { branch: task.branch }), relink: [] };
    }
  }

  return {
    async run(task, { onProgress } = {}) {
      const tried = task.kind === "sync" ? await sourceOf(task.repo) : undefined;
      try {
        return await run(task, onProgress);
      } catch (error) {
        // The store may be what failed; the job's own error then says more than this one would.
        if (task.kind === "sync") await recordFailure(task.repo, tried, error).catch(() => {});
        throw error;
      }
    },
    async warmUp(signal) {
      await Promise.all([store.ping(), loadAnalysers(signal)]);
    },
    async close() {
      await indexer.close();
      options.worktrees.close();
    },
  };
}
