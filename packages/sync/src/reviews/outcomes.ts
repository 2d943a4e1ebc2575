import type { PullRequest } from "@codereach/forges";
import { type ErrorCode, hashOf, parseRecord, type Records } from "@codereach/model";
import type { ReviewRule } from "./rules.js";

/** What was last posted on a pull request. */
export interface Outcome {
  subject: string;
  /** Why there is no review. */
  error: ErrorCode | null;
}

const SPACE = "review-outcomes";
const KEPT_MS = 365 * 24 * 3_600_000;

const keyOf = ({ repo }: ReviewRule, { number }: PullRequest): string => `${repo}#${number}`;

/** Changes with everything that calls for a new review. The base branch's own commits do not. */
export const subjectOf = ({ address, visible, failOn }: ReviewRule, { head, baseBranch }: PullRequest): string =>
  hashOf(JSON.stringify([address, visible, failOn, head, baseBranch]));

export async function lastOutcome(records: Records, rule: ReviewRule, pull: PullRequest): Promise<Outcome | null> {
  const value = await records.get(SPACE, keyOf(rule, pull));
  return value === null ? null : (parseRecord<Outcome>(value) ?? null);
}

export const noteOutcome = (records: Records, rule: ReviewRule, pull: PullRequest, outcome: Outcome): Promise<void> =>
  records.put(SPACE, keyOf(rule, pull), JSON.stringify(outcome), Date.now() + KEPT_MS);

export const isReviewed = (outcome: Outcome | null, rule: ReviewRule, pull: PullRequest): boolean =>
  outcome?.subject === subjectOf(rule, pull) && outcome.error === null;

/** For a comment or a status that is about to change, so that a job that dies meanwhile is not taken for done. */
export const UNSETTLED: Outcome = { subject: "", error: null };
