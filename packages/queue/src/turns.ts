import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Records } from "@codereach/model";

const SPACE = "writer-turns";
const LEASE_MS = 30_000;
const POLL_MS = 50;

function hasDied(holder: string): boolean {
  const [pid, , host] = holder.split(" ");
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/**
 * Lets the processes that share a store index one repository in turn. This only saves work, since writers that meet
 * would fence each other and start again: safety comes from the fencing token, so a turn may be taken over at any time.
 */
export async function inTurn<T>(records: Records, repo: string, work: () => Promise<T>): Promise<T> {
  const me = `${process.pid} ${randomUUID()} ${hostname()}`;
  while (!(await records.add(SPACE, repo, me, Date.now() + LEASE_MS))) {
    const holder = await records.get(SPACE, repo);
    if (holder !== null && hasDied(holder)) await records.delete(SPACE, repo);
    else await sleep(POLL_MS);
  }

  let pending = Promise.resolve();
  const ifStillMine = (change: () => Promise<unknown>): Promise<void> => {
    pending = pending
      .then(async () => {
        if ((await records.get(SPACE, repo)) === me) await change();
      })
      // The lease runs out by itself, and the work reports a store that is down.
      .catch(() => {});
    return pending;
  };
  const renewal = setInterval(ifStillMine, LEASE_MS / 6, () => records.put(SPACE, repo, me, Date.now() + LEASE_MS));
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await ifStillMine(() => records.delete(SPACE, repo));
  }
}
