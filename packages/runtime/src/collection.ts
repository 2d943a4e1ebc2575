import type { Installation } from "./installation.js";

const EVERY_MS = 10 * 60_000;

/**
 * An update collects after itself, but overlays and records also expire while nothing is updated.
 * Of the processes that share a store, one does it each time. Returns the function that stops it.
 */
export function collectPeriodically(
  installation: Pick<Installation, "store" | "settings">,
  onFault: (error: unknown) => void,
): () => void {
  const { store, settings } = installation;
  const timer = setInterval(async () => {
    const now = Date.now();
    try {
      if (!(await store.records.add("maintenance", "collection", "", now + EVERY_MS / 2))) return;
      await store.collect({
        now,
        replacedBefore: now - settings.retentionSeconds * 1000,
        putBefore: now - settings.jobTimeoutSeconds * 1000,
      });
    } catch (error) {
      onFault(error);
    }
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
