import { type Generation, hashOf, type Pin, type Revision, type Snapshot } from "@codereach/model";
import { pinOf } from "./base.js";
import { entryOfRow } from "./files/intake.js";
import { differingPaths, digestOf } from "./files/tree.js";
import { isCommitId } from "./git/revisions.js";
import { linksAreCurrent, Providers } from "./links.js";
import type { Freshness, IndexerOptions } from "./port.js";
import { recipeOf, rulesOf } from "./recipe.js";
import { expiryOf } from "./retention.js";
import { patchOf, registered, type State, type StateName, stateOf } from "./states.js";

export const overlayIdOf = (repo: string, base: Generation, { commit, files, patch, exclude }: StateName): string =>
  hashOf(JSON.stringify([repo, base.number, commit, files, hashOf(patch), ...(exclude ? [exclude] : [])]));

/** Whether a generation is what a sync would publish for the tracked state, or, without one, for its own commit. */
export async function isCurrent(
  { store, settings }: IndexerOptions,
  repo: string,
  generation: Generation,
  tracked: StateName | null,
): Promise<boolean> {
  const { rules, files } = recipeOf(generation);
  if (tracked && (tracked.commit !== generation.commit || (tracked.commit === null && tracked.files !== files))) {
    return false;
  }
  return rules === rulesOf(settings) && linksAreCurrent(store, repo, generation);
}

/** A commit id alone is a state that cannot be listed. */
type Named = StateName & Partial<Pick<State, "list">>;

/** A partial clone may have gained blobs since a commit was read. Null if not, and else a name for what it has now. */
async function gainedSince(snapshot: Snapshot, state: Named): Promise<string | null> {
  if (state.files !== null || !snapshot.totals.problems.MISSING) return null;
  const files = state.list ? digestOf((await state.list()).entries) : "unknown";
  return files === recipeOf(snapshot).files ? null : files;
}

/** The pin that describes a state on a generation, or the id of the overlay that is missing for it. */
export async function findPin(
  { store, settings }: IndexerOptions,
  repo: string,
  base: Generation,
  state: Named,
): Promise<{ pin: Pin } | { missing: string }> {
  const { files } = recipeOf(base);
  const isBase = state.commit === base.commit && !state.patch && !state.exclude && (state.files ?? files) === files;
  if (isBase && (await gainedSince(base, state)) === null) return { pin: pinOf(repo, base) };

  const keepUntil = expiryOf(settings, state);
  let id = overlayIdOf(repo, base, state);
  let overlay = await store.overlay(id, keepUntil);
  const gained = overlay && (await gainedSince(overlay, state));
  if (gained) {
    id = hashOf(JSON.stringify([id, gained]));
    overlay = await store.overlay(id, keepUntil);
  }
  if (overlay) {
    // The state may need packages that its base does not, whose providers then change without a new base.
    const providers = await Providers.load(store, overlay);
    if (providers.missedBy(repo, overlay).length > 0) {
      id = hashOf(JSON.stringify([id, providers.digestsFor(repo, overlay)]));
      overlay = await store.overlay(id, keepUntil);
    }
  }
  return overlay ? { pin: pinOf(repo, base, id) } : { missing: id };
}

/** Loads no compiler, reaches no remote and writes nothing into the repository. */
export async function checkFreshness(options: IndexerOptions, repo: string, revision: Revision): Promise<Freshness> {
  const repository = await registered(options.store, repo);
  const { current, source } = repository;
  const unknown: Freshness = { fresh: false, stalePaths: [] };
  if (current === null) return unknown;

  const pinFor = async (name: Named, tracked: boolean): Promise<Freshness | null> => {
    if (!(await isCurrent(options, repo, current, tracked ? name : null))) return null;
    const found = await findPin(options, repo, current, name);
    return "pin" in found ? { fresh: true, pin: found.pin } : null;
  };
  if (revision.kind === "commit" && source.kind !== "folder") {
    // A commit id means the same everywhere, so a gateway with no git can find its overlay.
    const name = { commit: revision.rev, files: null, patch: patchOf(revision), exclude: revision.exclude };
    if (isCommitId(revision.rev)) return (await pinFor(name, false)) ?? unknown;
    if (source.kind === "url" && revision.directory === undefined) return unknown;
  }

  const state = await stateOf(options, repository, revision);
  if (state === null) return { fresh: true, pin: pinOf(repo, current) };
  const fresh = await pinFor(state, state.tracked);
  if (fresh) return fresh;
  const [tree, rows] = await Promise.all([state.list(), options.store.read([pinOf(repo, current)]).files(repo)]);
  return { fresh: false, stalePaths: differingPaths(tree.entries, rows.map(entryOfRow)) };
}
