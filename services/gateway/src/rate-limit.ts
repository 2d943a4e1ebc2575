import { LRUCache } from "lru-cache";

const MINUTE_MS = 60_000;
const MAX_CALLERS = 100_000;

/**
 * Each caller may spend a minute's requests at once, and earns them back evenly. The function counts a request and
 * returns 0, or else the seconds until one will be taken.
 */
export function rateLimiter(perMinute: number, clock = (): number => performance.now()): (caller: string) => number {
  const paidOffAt = new LRUCache<string, number>({ max: MAX_CALLERS });
  return (caller) => {
    if (perMinute === 0) return 0;
    const now = clock();
    const owedMs = Math.max(0, (paidOffAt.get(caller) ?? now) - now) + MINUTE_MS / perMinute;
    if (owedMs > MINUTE_MS) return Math.ceil((owedMs - MINUTE_MS) / 1000);
    paidOffAt.set(caller, now + owedMs);
    return 0;
  };
}
