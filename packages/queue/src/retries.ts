import { type ErrorData, faultOf } from "@codereach/model";
import type { Surroundings } from "./port.js";
import { laneOf, type Task } from "./tasks.js";

export interface RetryPolicy {
  attempts: number;
  firstDelayMs: number;
}

/** A quick job's caller is waiting, and is better served by an error than by a long series of attempts. */
const QUICK_ATTEMPTS = 2;

export const attemptsFor = (task: Task, { attempts }: RetryPolicy): number =>
  laneOf(task) === "quick" ? Math.min(attempts, QUICK_ATTEMPTS) : attempts;

/** Only a passing fault is worth another attempt: any other would fail in the same way. */
export const willRetry = (error: ErrorData, attempt: number, maxAttempts: number): boolean =>
  faultOf(error.code) === "passing" && attempt < maxAttempts;

/** An outage says nothing about a job, so an index or a review waits for its end without using attempts. */
export const metOutage = async (task: Task, error: ErrorData, surroundings?: Surroundings): Promise<boolean> =>
  laneOf(task) !== "quick" && faultOf(error.code) === "passing" && ((await surroundings?.isDown()) ?? false);

const LONGEST_DELAY_MS = 30_000;

/** Doubles with each attempt. Half of it is random, so that two writers that fenced each other do not meet again. */
export function backOffMs(attempt: number, { firstDelayMs }: RetryPolicy): number {
  const delay = Math.min(firstDelayMs * 2 ** (attempt - 1), LONGEST_DELAY_MS);
  return Math.round(delay / 2 + (Math.random() * delay) / 2);
}
