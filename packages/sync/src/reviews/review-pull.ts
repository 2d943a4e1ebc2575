import { keepComment, type Project, updateComment } from "@codereach/forges";
import { type ErrorCode, toErrorData } from "@codereach/model";
import type { ReviewJob, Runtime } from "@codereach/runtime/runtime";
import { isReviewed, lastOutcome, noteOutcome, subjectOf, UNSETTLED } from "./outcomes.js";
import { projectOf } from "./project.js";
import { type ReviewRule, readRules } from "./rules.js";
import { verdictOf } from "./verdict.js";

/** A pull request and its rule, as they were at one moment. */
interface Seen {
  rule: ReviewRule;
  project: Project;
  pull: Awaited<ReturnType<Project["pull"]>>;
  subject: string;
}

async function look(runtime: Runtime, { task, signal }: ReviewJob): Promise<Seen | null> {
  const rule = (await readRules(runtime.store.records)).find((it) => it.repo === task.repo);
  if (!rule) return null;
  const project = await projectOf(runtime.settings, rule, signal);
  const pull = await project.pull(task.number);
  return { rule, project, pull, subject: subjectOf(rule, pull) };
}

/** An error's message may name the installation's hosts and folders, so readers get only its code. */
async function postFailure({ store }: Runtime, { rule, project, pull, subject }: Seen, code: ErrorCode): Promise<void> {
  const text = `The review failed with ${code}. The log of codereach has the cause.`;
  const posted = await Promise.allSettled([
    pull.setStatus({ state: "error", description: text }),
    // An earlier verdict must not stay as if it still held.
    updateComment(project, pull.number, rule.repo, `## ⚪ No review of \`${pull.head.slice(0, 7)}\`\n\n${text}`),
  ]);
  if (posted.every(({ status }) => status === "fulfilled"))
    await noteOutcome(store.records, rule, pull, { subject, error: code });
}

/**
 * Brings a pull request's comment and status up to date. The task names no commit: the forge is asked for the head, so a
 * repeated or late delivery changes nothing. The queue runs one such job for a pull request at a time.
 */
export async function reviewPull(runtime: Runtime, job: ReviewJob): Promise<void> {
  const { records } = runtime.store;
  for (let now = await look(runtime, job); now?.pull.isOpen; ) {
    const seen: Seen = now;
    const { rule, project, pull, subject } = seen;
    const last = await lastOutcome(records, rule, pull);
    if (isReviewed(last, rule, pull)) return;
    // GitHub takes 1,000 statuses for a commit, which a review that fails at every sync would use up.
    const standingError = last?.subject === subject ? last.error : null;
    try {
      if (standingError === null) {
        await noteOutcome(records, rule, pull, UNSETTLED);
        await pull.setStatus({ state: "running", description: "The review is running." });
      }
      const verdict = verdictOf(runtime, rule, pull, job);
      // A forced push can take away the commit under review, so a failure too counts only if nothing has changed.
      await verdict.catch(() => {});
      now = await look(runtime, job);
      if (now?.subject === subject) {
        const { markdown, status } = await verdict;
        const { url } = await keepComment(project, pull.number, rule.repo, markdown);
        await pull.setStatus({ ...status, url });
        return await noteOutcome(records, rule, pull, { subject, error: null });
      }
    } catch (error) {
      const { code } = toErrorData(error);
      // The forge or the store may be what failed, and the first error then says more.
      if (!job.signal?.aborted && code !== standingError) await postFailure(runtime, seen, code).catch(() => {});
      throw error;
    }
    const description = "The pull request or its rule changed during the review.";
    // The forge may no longer have the old commit.
    await pull.setStatus({ state: "error", description }).catch(() => {});
  }
}
