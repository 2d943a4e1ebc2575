import { CodereachError, type FileUnit, type Generation, isOldIndex, type Pin, type Revision } from "@codereach/model";
import { pinOf } from "./base.js";
import { build } from "./build.js";
import { entryOfRow } from "./files/intake.js";
import { findPin, isCurrent, overlayIdOf } from "./freshness.js";
import { type Lease, withLease } from "./lease.js";
import { recipeOf } from "./recipe.js";
import { expiryOf, rememberLatest } from "./retention.js";
import { untilUnfenced } from "./retry.js";
import { registered, type State, stateOf } from "./states.js";
import { type Job, sync, syncSameCommit, under } from "./sync.js";

async function writeOverlay(job: Job, base: Generation, state: State, plannedId: string): Promise<Pin> {
  const { store, settings, repo, onProgress } = job;
  const tree = await state.list();
  const units: FileUnit[][] = [];
  const removed: (readonly string[])[] = [];
  const { snapshot, storedRows } = await build(job.workshop, {
    repo,
    tree,
    lineage: state.lineage,
    settings,
    on: base,
    purpose: "overlay",
    async write(delta) {
      units.push([...delta.units]);
      removed.push(delta.removed);
    },
    onProgress,
  }).catch(async (error: unknown) => {
    const [kept] = await store.snapshots([pinOf(repo, base)]);
    if (kept) throw error;
    throw new CodereachError("FENCED", `The index of ${repo} was replaced while a revision was read. Try again.`);
  });
  // A file that was saved again between listing and reading makes this another state, which has its own id.
  const { files } = recipeOf(snapshot);
  const moved = state.files !== null && state.files !== files;
  const id = moved ? overlayIdOf(repo, base, { ...state, files }) : plannedId;
  const listsHead = base.commit === state.commit && !base.totals.problems.MISSING;
  const dirty = moved || (await state.isDirty(listsHead ? storedRows.map(entryOfRow) : undefined));
  const overlay = { ...snapshot, id, repo, base: base.number, dirty };
  await store.putOverlay(overlay, { units: units.flat(), removed: removed.flat() }, expiryOf(settings, state));
  await rememberLatest(job, overlay, state);
  onProgress({ phase: "PUBLISH", done: 1, total: 1 });
  return pinOf(repo, base, id);
}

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
    const work = async (lease: Lease): Promise<Pin> =>
      lease.waited && (await store.overlay(found.missing))
        ? pinOf(repo, on, found.missing)
        : writeOverlay(under(lease, job), on, state, found.missing);
    return withLease(store.records, `overlay ${found.missing}`, work, patienceMs);
  });
}
