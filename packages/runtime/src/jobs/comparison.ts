import { matches } from "@codereach/access/wildcards";
import { compareSides, webUrlsOf, withAllCaveats } from "@codereach/api/review/comparison";
import { type CheckResult, Graph, type Store } from "@codereach/model";
import type { Compared, Runner, Task } from "@codereach/queue";
import { reviewMarkdown } from "@codereach/reports/review/index";
import { scopedStore } from "../callers/scoped-installation.js";

/** Compares two indexed states as a reader who sees only the task's repositories. `runner` checks the types. */
export async function compare(
  wholeStore: Store,
  runner: Runner,
  { repo, visible, base, head, webUrl, publicUrl }: Extract<Task, { kind: "compare" }>,
): Promise<Compared> {
  const store = scopedStore(wholeStore, (name) => [repo, ...visible].some((pattern) => matches(pattern, name)));
  const compared = await compareSides(new Graph(store, base), new Graph(store, head), {
    repo,
    check: async (request) => (await runner.run({ kind: "check", repo, request })).result as CheckResult,
  });
  const review = withAllCaveats(compared);
  return {
    markdown: reviewMarkdown(review, await webUrlsOf(store, review, webUrl), publicUrl),
    verdict: { risk: review.risk, reasons: review.reasons, untestedCount: { totalCount: review.untested.length } },
  };
}
