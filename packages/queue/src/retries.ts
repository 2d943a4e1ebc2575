import { type ErrorData, faultOf } from "@codereach/model";

/** Only a passing fault is worth another attempt: any other would fail in the same way. */
export const willRetry = (error: ErrorData, attempt: number, maxAttempts: number): boolean =>
  faultOf(error.code) === "passing" && attempt < maxAttempts;

const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 30_000;

/** Doubles with each attempt. Half of it is random, so that two writers that fenced each other do not meet again. */
export function backOffMs(attempt: number): number {
  const delay = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS);
  return Math.round(delay / 2 + (Math.random() * delay) / 2);
}
