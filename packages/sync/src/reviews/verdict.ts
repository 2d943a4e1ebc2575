import { reviewViews } from "@codereach/analysis/review/changes/sides";
import { forgeUrlOf, type PullRequest, type Status } from "@codereach/forges";
import { addressOf } from "@codereach/indexer/git/urls";
import { CodereachError } from "@codereach/model";
import type { VerdictFragment } from "@codereach/operations";
import { conditionsMet } from "@codereach/reports/review/fail-on";
import { VERDICTS } from "@codereach/reports/review/wording";
import { readerServices } from "@codereach/runtime/callers/caller-services";
import type { ReviewJob, Runtime } from "@codereach/runtime/runtime";
import type { ReviewRule } from "./rules.js";

export interface Verdict {
  markdown: string;
  status: Status;
}

/** Reviews as a reader who sees only the rule's repositories, so that not even the verdict tells of another. */
export async function verdictOf(
  runtime: Runtime,
  { repo, address, forge, path, visible, failOn }: ReviewRule,
  { head, baseBranch }: PullRequest,
  { runner, signal }: ReviewJob,
): Promise<Verdict> {
  const [held] = await runtime.store.repositories([repo]);
  if (!held)
    throw new CodereachError("NOT_INDEXED", `${repo} is not indexed yet. The next sync queues the review again.`);
  if (addressOf(held.source.location) !== address) {
    throw new CodereachError(
      "NAME_TAKEN",
      `The name "${repo}" stands for another source than ${path}. Sync with --prune.`,
    );
  }
  const { views } = readerServices(runtime, [repo, ...visible]);
  const sides = await reviewViews(views, { repo, base: `refs/heads/${baseBranch}`, head });
  const { settings } = runtime;
  const links = { webUrl: `${forgeUrlOf(settings, forge)}/${path}`, publicUrl: settings.publicUrl };
  const { result } = await runner.run({ kind: "compare", repo, visible, ...sides, ...links }, { signal });
  const { markdown, verdict: review } = result as { markdown: string; verdict: VerdictFragment };
  const scope =
    visible.length === 0
      ? "This review did not look at other repositories."
      : "This review looked only at the other repositories that the sync file makes visible here.";
  return {
    markdown: `${markdown}\n\n<sub>${scope}</sub>`,
    status: {
      state: conditionsMet(failOn, review).length > 0 ? "failed" : "passed",
      description: [`${VERDICTS[review.risk]}.`, review.reasons[0]?.message ?? []].flat().join(" "),
    },
  };
}
