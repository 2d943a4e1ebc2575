import { toErrorData } from "@codereach/model";
import type { Logger } from "@codereach/runtime/operations/logging";
import type { Runtime } from "@codereach/runtime/runtime";
import { isReviewed, lastOutcome } from "./outcomes.js";
import { projectOf } from "./project.js";
import { type ReviewRule, readRules } from "./rules.js";

/** Switching reviews on must not wake every abandoned pull request with a comment. */
const DORMANT_MS = 14 * 24 * 3_600_000;

/** Queues the open pull requests whose webhook was missed, whose review failed, or whose rule has changed. */
export async function queueMissedReviews(
  { store, queue, settings }: Runtime,
  log: Pick<Logger, "warn">,
  signal: AbortSignal,
): Promise<void> {
  async function queueFor(rule: ReviewRule): Promise<void> {
    for await (const pull of (await projectOf(settings, rule, signal)).openPulls()) {
      const outcome = await lastOutcome(store.records, rule, pull);
      const isDue = outcome ? !isReviewed(outcome, rule, pull) : Date.now() - pull.updatedAt < DORMANT_MS;
      if (isDue) await queue.add({ kind: "review", repo: rule.repo, number: pull.number });
    }
  }

  for (const rule of await readRules(store.records)) {
    await queueFor(rule).catch((error: unknown) => {
      signal.throwIfAborted();
      log.warn({ repo: rule.repo, error: toErrorData(error) }, "listing of pull requests failed");
    });
  }
}
