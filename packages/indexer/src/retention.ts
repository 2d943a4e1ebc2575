import { hasCode } from "@codereach/model";
import type { IndexerOptions, IndexerSettings } from "./port.js";
import type { StateName } from "./states.js";

/** Every edit leaves an overlay that will hardly be asked for again, so these go sooner than a commit's. */
const EDITS_TTL_SECONDS = 3600;

export function expiryOf({ overlayTtlSeconds }: IndexerSettings, { files, patch }: StateName): number {
  const isCommit = files === null && patch === "";
  return Date.now() + 1000 * (isCommit ? overlayTtlSeconds : Math.min(overlayTtlSeconds, EDITS_TTL_SECONDS));
}

/** How long text that no file names yet is spared. A job that has run for half of it puts its texts again. */
export const contentGraceMs = ({ retentionSeconds }: IndexerSettings): number => 12_000 * retentionSeconds;

/** Deletes what no reader can still need. What it misses now, it finds after the next update. */
export async function collect({ store, settings }: IndexerOptions, repo?: string): Promise<void> {
  const now = Date.now();
  const replacedBefore = now - 1000 * settings.retentionSeconds;
  try {
    await store.collect({ repo, now, replacedBefore, putBefore: now - contentGraceMs(settings) });
  } catch (error) {
    if (!hasCode(error, "UNAVAILABLE", "TIMEOUT", "FENCED")) throw error;
  }
}
