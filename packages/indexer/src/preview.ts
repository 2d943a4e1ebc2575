import { hashOf, NO_GENERATION, type Pin, type Revision } from "@codereach/model";
import { sourceBytes } from "./files/tree.js";
import { writeOverlay } from "./overlay.js";
import { rulesOf } from "./recipe.js";
import { editsExpiry } from "./retention.js";
import { untilUnfenced } from "./retry.js";
import { registered, type StateName, stateOf, trackedState } from "./states.js";
import type { Job } from "./sync.js";

/** With less source than this, the whole index takes a few seconds at most, and gives the better answer. */
export const PREVIEW_FROM_BYTES = 500_000;

/** Stores the texts and declarations of a revision. Null if the repository has an index, or is too small to need this. */
export function preview(job: Job, revision: Revision): Promise<Pin | null> {
  const { store, settings, repo } = job;
  const idOf = ({ commit, files, patch, exclude }: StateName): string =>
    hashOf(JSON.stringify([repo, "preview", rulesOf(settings), commit, files, hashOf(patch), exclude]));
  return untilUnfenced(async (patienceMs) => {
    const repository = await registered(store, repo);
    if (repository.current !== null) return null;
    const state = (await stateOf(job, repository, revision)) ?? (await trackedState(job, repository));
    const id = idOf(state);
    if (await store.overlay(id, editsExpiry(settings))) return { repo, generation: NO_GENERATION, overlay: id };
    const tree = await state.list();
    if (sourceBytes(tree) < PREVIEW_FROM_BYTES) return null;
    return writeOverlay(job, { base: null, state: { ...state, list: async () => tree }, id, idOf }, patienceMs);
  });
}
