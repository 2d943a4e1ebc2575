import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Records } from "@codereach/model";

const SPACE = "indexer-lease";
const BEAT_MS = 2000;
const POLL_MS = 100;
const EXPIRY_MS = 3_600_000;
export const PATIENCE_MS = 15_000;

export interface Lease {
  /** Another process held it first, and may have done the work. */
  waited: boolean;
  /** Gives a sign of life. A timer does so too, but it cannot fire while a compiler keeps the event loop busy. */
  beat(): void;
}

/** The tokens of this process's leases that could not be given back, because the store was down. */
const abandoned = new Set<string>();

function holderIsDead(value: string): boolean {
  const [host, pid, token = ""] = value.split(" ");
  if (abandoned.has(token)) return true;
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
  work: (lease: Lease) => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const token = randomUUID();
  const holder = `${hostname()} ${process.pid} ${token}`;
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
  let lastBeat = Date.now();
  const beat = (): void => {
    if (Date.now() - lastBeat < BEAT_MS) return;
    lastBeat = Date.now();
    void whileHeld(() => records.put(SPACE, key, ...sign()));
  };
  const timer = setInterval(beat, BEAT_MS / 2).unref();
  try {
    return await work({ waited: seen !== null, beat });
  } finally {
    clearInterval(timer);
    abandoned.add(token);
    await whileHeld(() => records.delete(SPACE, key).then(() => abandoned.delete(token)));
  }
}
