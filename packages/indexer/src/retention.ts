import { hasCode, NO_GENERATION, type Overlay, type Store } from "@codereach/model";
import type { IndexerOptions, IndexerSettings } from "./port.js";
import type { StateName } from "./states.js";

const LATEST_OVERLAY = "indexer-latest-overlay";
const LATEST_EDITS = "indexer-latest-edits";
/** However short the retention, a query must be able to read the overlay that was just made for it. */
const MIN_EDITS_SECONDS = 60;
const SWEEP_MS = 5 * 60_000;

const isCommit = ({ files, patch }: StateName): boolean => files === null && patch === "";

/** Every edit leaves an overlay that will hardly be asked for again, so these go as soon as a replaced generation. */
export const editsExpiry = ({ overlayTtlSeconds, retentionSeconds }: IndexerSettings): number =>
  Date.now() + 1000 * Math.min(overlayTtlSeconds, Math.max(retentionSeconds, MIN_EDITS_SECONDS));

const commitExpiry = ({ overlayTtlSeconds }: IndexerSettings): number => Date.now() + 1000 * overlayTtlSeconds;

export const expiryOf = (settings: IndexerSettings, state: StateName): number =>
  isCommit(state) ? commitExpiry(settings) : editsExpiry(settings);

/** How long text that no file names yet is spared. A job that has run for half of it puts its texts again. */
export const contentGraceMs = ({ retentionSeconds }: IndexerSettings): number => 12_000 * retentionSeconds;

export async function rememberLatest(
  { store, settings }: IndexerOptions,
  { repo, id, base }: Overlay,
  state: StateName & { lineage: string },
): Promise<void> {
  const spaces = isCommit(state) && base !== NO_GENERATION ? [LATEST_OVERLAY] : [LATEST_OVERLAY, LATEST_EDITS];
  for (const space of spaces) await store.records.put(space, `${repo} ${state.lineage}`, id, commitExpiry(settings));
}

export const latestOverlayId = (store: Store, repo: string, lineage: string): Promise<string | null> =>
  store.records.get(LATEST_OVERLAY, `${repo} ${lineage}`);

/**
 * A checkout's latest edits outlive a pause in the work, and a preview lives until there is an index.
 * A life cannot be shortened, so each collection adds little.
 */
async function spareLatestEdits(store: Store, until: number, repo: string | undefined): Promise<void> {
  for (const { key, value: id } of await store.records.list(LATEST_EDITS)) {
    if (repo !== undefined && !key.startsWith(`${repo} `)) continue;
    const overlay = await store.overlay(id);
    const [repository] = overlay ? await store.repositories([overlay.repo]) : [];
    if (overlay && overlay.base === (repository?.current?.number ?? NO_GENERATION)) await store.overlay(id, until);
  }
}

/** Deletes what no reader can still need. What it misses now, it finds the next time. */
export async function collect({ store, settings }: IndexerOptions, repo?: string): Promise<void> {
  const now = Date.now();
  const replacedBefore = now - 1000 * settings.retentionSeconds;
  try {
    await spareLatestEdits(store, now + 1, repo);
    await store.collect({ repo, now, replacedBefore, putBefore: now - contentGraceMs(settings) });
  } catch (error) {
    if (!hasCode(error, "UNAVAILABLE", "TIMEOUT", "FENCED")) throw error;
  }
}

/** Collects every repository, idle ones too, unless one of the processes that share the store has just done so. */
export async function sweep(options: IndexerOptions): Promise<void> {
  const due = await options.store.records
    .add("maintenance", "collection", "", Date.now() + SWEEP_MS)
    .catch(() => false);
  if (due) await collect(options);
}
