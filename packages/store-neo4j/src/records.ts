import { byKeys, type Records } from "@codereach/model";
import { MAX_ROWS } from "./batches.js";
import type { Database } from "./database.js";
import type { Glancing } from "./glances.js";
import { lock } from "./lock.js";
import { decode, encode, keyOf } from "./text.js";

const MATCH = "MATCH (r:CodeRecord {space: $space, key: $key}) USING INDEX SEEK r:CodeRecord(space, key)";
const LIVE = "r.expiresAt > $now";

export function neo4jRecords(db: Database, glance: Glancing): Records {
  const at = (space: string, key: string) => ({ space: db.shelve(space), key: keyOf(key), now: Date.now() });

  /** Neo4j ignores a write to a node that another transaction has just deleted; it is then made again. */
  async function store(replace: boolean, space: string, key: string, value: string, expiresAt = Infinity) {
    for (;;) {
      const [row] = await db.write<[boolean]>(
        `MERGE (r:CodeRecord {space: $space, key: $key}) ${lock("r")}
         WITH r, $replace OR NOT coalesce(${LIVE}, false) AS free
         FOREACH (_ IN CASE WHEN free THEN [1] ELSE [] END |
           SET r.namespace = $shelf, r.fullKey = $fullKey, r.value = $value, r.expiresAt = $expiresAt)
         WITH r, free WHERE r.value IS NOT NULL
         RETURN free`,
        { ...at(space, key), replace, fullKey: encode(key), value: encode(value), expiresAt },
      );
      if (row) return row[0];
    }
  }

  return {
    async get(space, key) {
      const [[value] = [null]] = await db.read<[string | null]>(
        `${MATCH} WHERE ${LIVE} RETURN r.value`,
        at(space, key),
      );
      return value === null ? null : decode(value);
    },
    async list(space) {
      return ((await glance(space)).records.get(space) ?? [])
        .flatMap(([key, value]) => (key === null || value === null ? [] : { key: decode(key), value: decode(value) }))
        .sort(byKeys((record) => record.key));
    },
    put: async (...record) => void (await store(true, ...record)),
    add: (...record) => store(false, ...record),
    async delete(space, key) {
      const rows = await db.write(
        `${MATCH} ${lock("r")} WITH r WHERE ${LIVE} DETACH DELETE r RETURN true`,
        at(space, key),
      );
      return rows.length > 0;
    },
  };
}

export async function deleteExpiredRecords(db: Database, now: number): Promise<void> {
  for (let seen = MAX_ROWS; seen === MAX_ROWS; ) {
    [[seen] = [0]] = await db.write<[number]>(
      `MATCH (r:CodeRecord {namespace: $shelf}) USING INDEX SEEK r:CodeRecord(namespace, expiresAt)
       WHERE r.expiresAt <= $now
       WITH r LIMIT ${MAX_ROWS}
       WITH collect(r) AS records
       CALL (records) { UNWIND records AS r ${lock("r")} WITH r WHERE properties(r).expiresAt <= $now DETACH DELETE r }
       RETURN size(records)`,
      { now },
    );
  }
}
