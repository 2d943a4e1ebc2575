import { LRUCache } from "lru-cache";

const MINUTE_MS = 60_000;
const MAX_CALLERS = 100_000;

/**
 * Each caller may spend a minute's requests at once, and earns them back evenly. The function counts a request and
 * returns 0, or else the seconds until one will be taken.
 */
export function rateLimiter(perMinute: number, clock = (): number => performance.now()): (caller: string) => number {
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: MAX_CALLERS });
  return (caller) => {
    if (perMinute === 0) return 0;
    const now = clock();
    const { left, at } = buckets.get(caller) ?? { left: perMinute, at: now };
    const earned = Math.min(perMinute, left + ((now - at) * perMinute) / MINUTE_MS);
    if (earned < 1) return Math.ceil(((1 - earned) * 60) / perMinute);
    buckets.set(caller, { left: earned - 1, at: now });
    return 0;
  };
}
