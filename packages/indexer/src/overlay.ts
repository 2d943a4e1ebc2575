import { CodereachError, type FileUnit, type Generation, NO_GENERATION, type Pin } from "@codereach/model";
import { pinOf } from "./base.js";
import { build } from "./build.js";
import { entryOfRow } from "./files/intake.js";
import { withLease } from "./lease.js";
import { recipeOf } from "./recipe.js";
import { editsExpiry, expiryOf, rememberLatest } from "./retention.js";
import type { State, StateName } from "./states.js";
import { type Job, under } from "./sync.js";

export interface PlannedOverlay {
  /** Null for a preview. */
  base: Generation | null;
  state: State;
  id: string;
  /** The id of another state on the same base. */
  idOf(state: StateName): string;
}

const pinFor = (repo: string, base: Generation | null, overlay: string): Pin => ({
  repo,
  generation: base?.number ?? NO_GENERATION,
  overlay,
});

async function write(job: Job, { base, state, id: plannedId, idOf }: PlannedOverlay): Promise<Pin> {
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
    purpose: base ? "overlay" : "preview",
    async write(delta) {
      units.push([...delta.units]);
      removed.push(delta.removed);
    },
    onProgress,
  }).catch(async (error: unknown) => {
    if (!base || (await store.snapshots([pinOf(repo, base)]))[0]) throw error;
    throw new CodereachError("FENCED", `The index of ${repo} was replaced while a revision was read. Try again.`);
  });
  // A file that was saved again between listing and reading makes this another state, which has its own id.
  const { files } = recipeOf(snapshot);
  const moved = state.files !== null && state.files !== files;
  const id = moved ? idOf({ ...state, files }) : plannedId;
  const listsHead = base?.commit === state.commit && !base.totals.problems.MISSING;
  const dirty = moved || (await state.isDirty(listsHead ? storedRows.map(entryOfRow) : undefined));
  const pin = pinFor(repo, base, id);
  const overlay = { ...snapshot, id, repo, base: pin.generation, dirty };
  const expiry = base ? expiryOf(settings, state) : editsExpiry(settings);
  await store.putOverlay(overlay, { units: units.flat(), removed: removed.flat() }, expiry);
  await rememberLatest(job, overlay, state);
  onProgress({ phase: "PUBLISH", done: 1, total: 1 });
  return pin;
}

/** Builds and stores an overlay, unless another process is doing just that. */
export const writeOverlay = (job: Job, planned: PlannedOverlay, patienceMs: number): Promise<Pin> =>
  withLease(
    job.store.records,
    `overlay ${planned.id}`,
    async (lease) =>
      lease.waited && (await job.store.overlay(planned.id))
        ? pinFor(job.repo, planned.base, planned.id)
        : write(under(lease, job), planned),
    patienceMs,
  );
