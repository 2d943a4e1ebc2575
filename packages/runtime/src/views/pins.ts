import { checkFreshness } from "@codereach/indexer/freshness";
import { isCommitId } from "@codereach/indexer/git/revisions";
import type { Freshness } from "@codereach/indexer/port";
import {
  type Caveat,
  CodereachError,
  hasCode,
  messageOf,
  type Pin,
  type PinnedRepository,
  type Repository,
  type Revision,
  type Store,
} from "@codereach/model";
import { runTask } from "@codereach/queue";
import { defaultRevision, type Installation, requireRepository } from "../installation.js";
import { awaitFirstIndex } from "../jobs/first-index.js";
import { pinPreview } from "./previews.js";

export interface Pinned {
  /** Null when the repository has never been indexed. */
  state: PinnedRepository | null;
  caveat?: Caveat;
}

/** The published generation, as it is. */
export function published({ name, current }: Repository, stalePaths: string[] = []): PinnedRepository | null {
  return (
    current && { repo: name, generation: current.number, overlay: null, snapshot: current, dirty: false, stalePaths }
  );
}

/** Null when what the pin describes has been collected. */
export async function describePin(store: Store, pin: Pin): Promise<PinnedRepository | null> {
  const { repo, generation, overlay: id } = pin;
  const [[snapshot], overlay] = await Promise.all([store.snapshots([pin]), id === null ? null : store.overlay(id)]);
  // A pin may come from a cursor, which is the caller's text.
  if (id !== null && (overlay?.repo !== repo || overlay.base !== generation)) return null;
  return snapshot ? { repo, generation, overlay: id, snapshot, dirty: overlay?.dirty ?? false, stalePaths: [] } : null;
}

async function requirePin(store: Store, pin: Pin): Promise<PinnedRepository> {
  const state = await describePin(store, pin);
  if (state) return state;
  throw new CodereachError("UNAVAILABLE", `The index of "${pin.repo}" was replaced while it was opened. Ask again.`);
}

/** Whether the answer is the published generation, as far as can be told without git. */
const isPublished = ({ current }: Repository, revision: Revision): boolean =>
  revision.kind === "indexed" ||
  (revision.kind === "commit" && !revision.patch && !revision.exclude && revision.rev === current?.commit);

/** A commit id needs no git, and a directory comes only from a caller who stands in it, in this process. */
const checksWithoutWorker = ({ source }: Repository, revision: Revision): boolean =>
  ("directory" in revision && revision.directory !== undefined) ||
  (revision.kind === "commit" && source.kind !== "folder" && isCommitId(revision.rev));

const isOfCheckout = (revision: Revision): boolean =>
  revision.kind === "worktree" || ("directory" in revision && revision.directory !== undefined);

/**
 * Pins one state of a repository, and indexes it first where needed. A working tree that is not up to date by
 * `freshUntil` gives the last generation with its stale files. So does one that cannot be read or indexed, with a caveat,
 * unless the caller asked for that state by name. With `sourceOnly`, one that has no index yet may give a preview.
 */
export async function pinRepository(
  installation: Installation,
  listed: Repository,
  asked: Revision | undefined,
  freshUntil: number,
  sourceOnly = false,
): Promise<Pinned> {
  const { store, queue, indexer, checks, hasWorkers, jobWaitMs, onFirstIndex } = installation;
  const revision = asked ?? defaultRevision(installation, listed);
  const repo = listed.name;
  let repository = listed;
  if (listed.current === null) {
    const preview = sourceOnly && (await pinPreview(installation, listed, revision));
    if (preview) return { state: await requirePin(store, preview.pin), caveat: preview.caveat };
    if (onFirstIndex && isOfCheckout(revision)) await awaitFirstIndex(installation, listed, onFirstIndex);
    repository = requireRepository(await store.repositories([repo]), repo);
  }
  if (isPublished(repository, revision)) return { state: published(repository) };

  const mayFallBack = revision.kind === "worktree" && repository.current !== null;
  let stalePaths: string[] = [];
  try {
    if (!hasWorkers || checksWithoutWorker(repository, revision)) {
      const check = (): Promise<Freshness> => checkFreshness(indexer, repo, revision);
      const freshness = await (revision.kind === "worktree"
        ? checks.run(JSON.stringify([repo, revision]), check)
        : check());
      if (freshness.fresh) return { state: await requirePin(store, freshness.pin) };
      stalePaths = freshness.stalePaths;
    }
    const waitMs = mayFallBack && (!hasWorkers || stalePaths.length > 0) ? Math.max(0, freshUntil - Date.now()) : null;
    const pinning = runTask(queue, { kind: "pin", repo, revision }, waitMs ?? jobWaitMs);
    const pin = await pinning.catch((error: unknown) => {
      if (waitMs !== null && hasCode(error, "TIMEOUT")) return null;
      throw error;
    });
    if (pin) return { state: await requirePin(store, pin) };
    if (installation.abandonsJobs) {
      const message = `The update of ${repo} passed CODEREACH_FRESH_WAIT_SECONDS and ends with this command. Run \`codereach index\` to finish it.`;
      return { state: published(repository, stalePaths), caveat: { code: "STALE", message } };
    }
    const message = `The index of ${repo} is being rebuilt, and this answer comes from the one before. Ask again later.`;
    return {
      state: published(repository, stalePaths),
      caveat: stalePaths.length === 0 ? { code: "STALE", message } : undefined,
    };
  } catch (error) {
    if (asked !== undefined || !mayFallBack) throw error;
    const code = hasCode(error, "BAD_SOURCE") ? "SOURCE_UNREACHABLE" : "UPDATE_FAILED";
    const message = `${repo} could not be brought up to date, so its last index is used. ${messageOf(error)}`;
    return { state: published(repository, stalePaths), caveat: { code, message } };
  }
}
