import { byKeys, type Records } from "@codereach/model";
import type { RedisConnection } from "./redis-connection.js";

/** Records that expire by themselves and that every gateway shares, such as sessions. */
export function redisRecords(connection: RedisConnection, prefix: string): Records {
  const spacePrefix = (space: string): string => `${prefix}:record:${encodeURIComponent(space)}:`;
  const keyOf = (space: string, key: string): string => spacePrefix(space) + key;
  const expiry = (expiresAt?: number): (string | number)[] =>
    expiresAt === undefined ? [] : ["PXAT", Math.max(1, Math.ceil(expiresAt))];

  return {
    get: (space, key) => connection.use((client) => client.get(keyOf(space, key))),
    async list(space) {
      const start = spacePrefix(space);
      const pattern = `${start.replace(/[\\*?[\]]/g, "\\$&")}*`;
      const found = new Map<string, string>();
      let cursor = "0";
      do {
        const [next, keys] = await connection.use((client) => client.scan(cursor, "MATCH", pattern, "COUNT", 1000));
        const values = keys.length > 0 ? await connection.use((client) => client.mget(keys)) : [];
        for (const [index, key] of keys.entries()) {
          const value = values[index];
          if (typeof value === "string") found.set(key.slice(start.length), value);
        }
        cursor = next;
      } while (cursor !== "0");
      return [...found].map(([key, value]) => ({ key, value })).sort(byKeys((record) => record.key));
    },
    async put(space, key, value, expiresAt) {
      await connection.use((client) => client.call("SET", keyOf(space, key), value, ...expiry(expiresAt)));
    },
    add: async (space, key, value, expiresAt) =>
      (await connection.use((client) => client.call("SET", keyOf(space, key), value, "NX", ...expiry(expiresAt)))) !==
      null,
    delete: async (space, key) => (await connection.use((client) => client.del(keyOf(space, key)))) > 0,
  };
}
