import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "@codereach/model";
import { PATIENCE_MS } from "./lease.js";

const MAX_ATTEMPTS = 6;

/**
 * Repeats work that another writer overtook. Each attempt waits longer for a silent lease holder, or two writers whose
 * compilers block them for longer than the other's patience would fence each other for ever.
 */
export async function untilUnfenced<T>(work: (patienceMs: number) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(PATIENCE_MS * 4 ** (attempt - 1));
    } catch (error) {
      if (!hasCode(error, "FENCED") || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * 50 * attempt);
    }
  }
}
