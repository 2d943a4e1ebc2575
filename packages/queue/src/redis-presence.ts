import { randomUUID } from "node:crypto";
import type { RedisConnection } from "./redis-connection.js";

// Workers keep their own roll, because a restricted user may not list Redis's clients. Only Redis's clock is read.
const NOW = `local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

const SIGN = `${NOW}
redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now)
redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])`;

const COUNT = `${NOW}
return redis.call("ZCOUNT", KEYS[1], now, "+inf")`;

const LONGEST_BEAT_MS = 1000;

const keyOf = (prefix: string): string => `${prefix}:workers`;

export const countWorkers = async (connection: RedisConnection, prefix: string): Promise<number> =>
  Number(await connection.use((client) => client.eval(COUNT, 1, keyOf(prefix))));

/** Counts this worker until it leaves, or has been silent for `stallMs`. Returns the function that leaves. */
export function announceWorker(connection: RedisConnection, prefix: string, stallMs: number): () => Promise<unknown> {
  const me = randomUUID();
  const sign = (): Promise<unknown> =>
    connection.use((client) => client.eval(SIGN, 1, keyOf(prefix), me, stallMs)).catch(() => null);
  const beat = setInterval(sign, Math.min(stallMs / 4, LONGEST_BEAT_MS));
  void sign();
  return () => {
    clearInterval(beat);
    return connection.use((client) => client.zrem(keyOf(prefix), me));
  };
}
