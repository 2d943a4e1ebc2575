import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Records } from "@codereach/model";

const SPACE = "indexer-lease";
const BEAT_MS = 2000;
const POLL_MS = 100;
const EXPIRY_MS = 3_600_000;
export const PATIENCE_MS = 15_000;

function holderIsDead(value: string): boolean {
  const [host, pid] = value.split(" ");
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/**
 * Waits while another process does the work under this key, so that the two do not both do it. A holder that died,
 * or gave no sign of life for `patienceMs`, is replaced. This only saves work: safety comes from fencing tokens.
 */
export async function withLease<T>(
  records: Records,
  key: string,
  work: (waited: boolean) => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const holder = `${hostname()} ${process.pid} ${randomUUID()}`;
  const sign = (): [string, number] => [`${holder} ${Date.now()}`, Date.now() + EXPIRY_MS];
  let seen: { value: string; since: number } | null = null;
  while (!(await records.add(SPACE, key, ...sign()))) {
    const value = (await records.get(SPACE, key)) ?? "";
    if (seen === null || seen.value !== value) seen = { value, since: Date.now() };
    if (holderIsDead(value) || Date.now() - seen.since > patienceMs) await records.delete(SPACE, key);
    else await sleep(POLL_MS);
  }

  let pending: Promise<unknown> = Promise.resolve();
  const whileHeld = (action: () => Promise<unknown>): Promise<unknown> => {
    // A store that is down fails the work itself, with a better message; the lease then simply goes stale.
    pending = pending.then(async () => (await records.get(SPACE, key))?.startsWith(holder) && action()).catch(() => {});
    return pending;
  };
  const beat = setInterval(() => whileHeld(() => records.put(SPACE, key, ...sign())), BEAT_MS).unref();
  try {
    return await work(seen !== null);
  } finally {
    clearInterval(beat);
    await whileHeld(() => records.delete(SPACE, key));
  }
}
