import { isOldIndex, type Pin, type Revision } from "@codereach/model";
import { pinOf } from "./base.js";
import { findPin, isCurrent, overlayIdOf } from "./freshness.js";
import { writeOverlay } from "./overlay.js";
import { untilUnfenced } from "./retry.js";
import { registered, type StateName, stateOf } from "./states.js";
import { type Job, sync, syncSameCommit } from "./sync.js";

/** Indexes whatever is missing for a revision. */
export function pin(job: Job, revision: Revision): Promise<Pin> {
  const { store, repo } = job;
  return untilUnfenced(async (patienceMs) => {
    const repository = await registered(store, repo);
    const state = await stateOf(job, repository, revision);
    let base = repository.current;
    if (base === null || (state !== null && !(await isCurrent(job, repo, base, state.tracked ? state : null)))) {
      // A revision that the mirror holds was answered without the remote before an upgrade, and still must be.
      const mayUseMirror = repository.source.kind === "url" && base !== null && isOldIndex(base);
      const synced = await sync(job).catch((error: unknown) => {
        if (mayUseMirror) return syncSameCommit(job);
        throw error;
      });
      base = synced.generation;
      // With no commit, the sync has just published the folder as it is.
      if (state?.tracked && state.commit === null) return pinOf(repo, base);
    }
    if (state === null) return pinOf(repo, base);

    const on = base;
    const found = await findPin(job, repo, on, state);
    if ("pin" in found) return found.pin;
    const idOf = (name: StateName): string => overlayIdOf(repo, on, name);
    return writeOverlay(job, { base: on, state, id: found.missing, idOf }, patienceMs);
  });
}
