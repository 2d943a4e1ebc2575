import { randomUUID } from "node:crypto";
import type { RedisConnection } from "./redis-connection.js";

const RENEW = `local holder = redis.call("GET", KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 1`;

const RELEASE = `if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`;

export interface Turn {
  release(): Promise<void>;
}

/**
 * Takes a repository's turn, or returns null while another job has it. The second job then stays in the queue, where it
 * uses no worker's slot and absorbs equal requests. `onLost` is called when a paused worker finds that it lost the turn.
 * As with any lease, safety still comes from the store's fencing.
 */
export async function takeTurn(
  connection: RedisConnection,
  key: string,
  leaseMs: number,
  onLost: () => void,
): Promise<Turn | null> {
  const me = randomUUID();
  if (!(await connection.use((client) => client.set(key, me, "PX", leaseMs, "NX")))) return null;
  // While Redis is down the lease just runs out.
  const script = (source: string): Promise<unknown> =>
    connection.use((client) => client.eval(source, 1, key, me, leaseMs)).catch(() => null);
  const renewal = setInterval(async () => {
    if ((await script(RENEW)) === 0) onLost();
  }, leaseMs / 4);
  return {
    async release() {
      clearInterval(renewal);
      await script(RELEASE);
    },
  };
}
