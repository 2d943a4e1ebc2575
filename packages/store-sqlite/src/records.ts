import { compareText, type Records } from "@codereach/model";
import type { Database } from "./database.js";

const LIVE = "(expires_at IS NULL OR expires_at > ?)";

export function sqliteRecords(db: Database): Records {
  const get = (space: string, key: string): string | null =>
    db.row<[string]>(
      `SELECT value FROM records WHERE space = ? AND key = ? AND ${LIVE}`,
      space,
      key,
      Date.now(),
    )?.[0] ?? null;
  const put = (space: string, key: string, value: string, expiresAt?: number): boolean =>
    db.run("REPLACE INTO records VALUES (?, ?, ?, ?)", space, key, value, expiresAt ?? null) > 0;

  return {
    get: async (space, key) => get(space, key),
    list: async (space) =>
      db
        .rows<[string, string]>(`SELECT key, value FROM records WHERE space = ? AND ${LIVE}`, space, Date.now())
        .map(([key, value]) => ({ key, value }))
        .sort((a, b) => compareText(a.key, b.key)),
    put: async (...record) => void put(...record),
    add: async (space, key, value, expiresAt) =>
      db.write(() => get(space, key) === null && put(space, key, value, expiresAt)),
    delete: async (space, key) =>
      db.run(`DELETE FROM records WHERE space = ? AND key = ? AND ${LIVE}`, space, key, Date.now()) > 0,
  };
}
