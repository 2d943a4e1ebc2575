import { AnalyserPool } from "./analysers.js";
import { checkTypes } from "./checks/types.js";
import { Derivations } from "./frameworks/derivations.js";
import { answerHistory } from "./history.js";
import { removeFolders } from "./home.js";
import type { Workshop } from "./language-step.js";
import { pin } from "./pin.js";
import type { Indexer, IndexerOptions, OnProgress } from "./port.js";
import { preview } from "./preview.js";
import { collect, sweep } from "./retention.js";
import { type Job, someProblems, sync } from "./sync.js";
import { Texts } from "./texts.js";

export function createIndexer(options: IndexerOptions): Indexer {
  const { store, settings, worktrees } = options;
  const workshop: Workshop = {
    store,
    texts: new Texts(store),
    analysers: new AnalyserPool(),
    derivations: new Derivations(),
  };
  const turns = new Map<string, Promise<unknown>>();
  const collectedAt = new Map<string, number>();

  /** One repository's jobs run one after another, so that each finds the analysers warm. */
  function inTurn<T>(repo: string, onProgress: OnProgress | undefined, work: (job: Job) => Promise<T>): Promise<T> {
    const job: Job = { store, settings, worktrees, workshop, repo, onProgress: onProgress ?? (() => {}) };
    const result = (turns.get(repo) ?? Promise.resolve()).then(() => work(job));
    const turn = result.catch(() => {}).then(() => turns.get(repo) === turn && turns.delete(repo)) as Promise<unknown>;
    turns.set(repo, turn);
    return result;
  }

  async function forget(repo: string): Promise<void> {
    workshop.derivations.drop(repo);
    await workshop.analysers.drop(repo);
  }

  /** A working tree may see many edits and no commit, so overlays are a reason to collect too, though not each one. */
  async function collectNowAndThen(repo: string): Promise<void> {
    if (Date.now() - (collectedAt.get(repo) ?? 0) < 1000 * settings.retentionSeconds) return;
    collectedAt.set(repo, Date.now());
    await collect(options, repo);
  }

  return {
    sync: (repo, onProgress, { rebuild } = {}) =>
      inTurn(repo, onProgress, async (job) => {
        const started = performance.now();
        if (rebuild) await forget(repo);
        const synced = await sync(job, rebuild);
        await sweep(options);
        const problems = await someProblems(store, repo, synced.generation);
        return { repo, ...synced, problems, milliseconds: Math.round(performance.now() - started) };
      }),
    pin: (repo, revision, onProgress) =>
      inTurn(repo, onProgress, async (job) => {
        const pinned = await pin(job, revision);
        if (pinned.overlay !== null) await collectNowAndThen(repo);
        await sweep(options);
        return pinned;
      }),
    preview: (repo, revision, onProgress) =>
      inTurn(repo, onProgress, async (job) => {
        const pinned = await preview(job, revision);
        // Each edit leaves a preview of every file.
        if (pinned) await collectNowAndThen(repo);
        return pinned;
      }),
    history: (repo, question) => answerHistory(options, repo, question),
    check: (request) => inTurn(request.head.repo, undefined, () => checkTypes(workshop, request)),
    async remove(repo) {
      // Not in turn: removing fences a running job, which then ends early.
      await store.remove(repo);
      await inTurn(repo, undefined, async () => {
        await forget(repo);
        await removeFolders(settings.home, repo);
        await collect(options);
      });
    },
    async close() {
      await Promise.all(turns.values());
      await workshop.analysers.close();
    },
  };
}
