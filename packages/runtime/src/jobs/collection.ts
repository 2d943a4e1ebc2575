import type { IndexerOptions } from "@codereach/indexer/port";
import { sweep } from "@codereach/indexer/retention";

const EVERY_MS = 10 * 60_000;

/** An update collects after itself, but overlays also expire while nothing is updated. Returns the function that stops it. */
export function collectPeriodically(options: IndexerOptions, onFault: (error: unknown) => void): () => void {
  const timer = setInterval(() => sweep(options).catch(onFault), EVERY_MS).unref();
  return () => clearInterval(timer);
}
