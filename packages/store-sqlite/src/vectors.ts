import { batchesOf, CodereachError, messageOf, type Pin, type Vectors } from "@codereach/model";

import type { Database } from "./database.js";
import { type Scope, VISIBLE } from "./visibility.js";

/** Contents a transaction. */
const BATCH = 50;

const toBlob = (vector: Float32Array): Buffer => Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
const fromBlob = (blob: Uint8Array): Float32Array => new Float32Array(new Uint8Array(blob).buffer);

/** Vectors are ordinary rows, so that a store which has some still opens where the extension does not load. */
export function sqliteVectors(db: Database, scopeOf: (pins: readonly Pin[]) => Scope): Vectors {
  let extension: Promise<void> | undefined;
  const loadExtension = async (): Promise<void> => {
    try {
      (await import("sqlite-vec")).load(db.connection);
    } catch (cause) {
      const message = `sqlite-vec does not load here (${messageOf(cause)}). Reinstall codereach, or turn embeddings off.`;
      throw new CodereachError("BAD_SETTINGS", message, { cause });
    }
  };
  return {
    embedded: async (model, hashes) =>
      new Set(
        db.column<string>(
          `SELECT c.hash FROM json_each(?) given CROSS JOIN contents c ON c.hash = given.value
           CROSS JOIN embeddings e ON e.content = c.id AND e.model = ?`,
          JSON.stringify(hashes),
          model,
        ),
      ),

    async cached(model, keys) {
      const rows = db.rows<[string, Uint8Array | null]>(
        `SELECT given.value, (
           SELECT v.data FROM vectors v CROSS JOIN embeddings e ON e.id = v.embedding
           WHERE v.key = given.value AND e.model = ? LIMIT 1)
         FROM json_each(?) given`,
        model,
        JSON.stringify(keys),
      );
      return new Map(rows.flatMap(([key, blob]) => (blob ? [[key, fromBlob(blob)] as const] : [])));
    },

    async put(model, byContent) {
      for (const batch of batchesOf([...byContent], BATCH)) {
        db.write(() => {
          for (const [hash, passages] of batch) {
            const [id] = db.column<number>(
              "INSERT OR IGNORE INTO embeddings (content, model) SELECT id, ? FROM contents WHERE hash = ? RETURNING id",
              model,
              hash,
            );
            if (id === undefined) continue;
            for (const { line, key, vector } of passages) {
              db.run("INSERT INTO vectors VALUES (?, ?, ?, ?)", id, line, key, toBlob(vector));
            }
          }
        });
      }
    },

    async nearest(model, pins, vector, limit) {
      extension ??= loadExtension();
      await extension;
      const scope = scopeOf(pins);
      return scope
        .rows<[number, string, number, number]>(
          `SELECT u.repo, u.path, v.line, vec_distance_cosine(v.data, (SELECT unhex(?))) AS distance
           FROM json_each(?) given CROSS JOIN units u ON u.repo = given.value
           CROSS JOIN contents c ON c.hash = u.content
           CROSS JOIN embeddings e ON e.content = c.id AND e.model = ?
           CROSS JOIN vectors v ON v.embedding = e.id
           WHERE ${VISIBLE} ORDER BY distance, u.path, v.line LIMIT ?`,
          toBlob(vector).toString("hex"),
          JSON.stringify(pins.map(({ repo }) => scope.idOf(repo))),
          model,
          limit,
        )
        .map(([repo, path, line, distance]) => ({ repo: scope.nameOf(repo), path, line, similarity: 1 - distance }));
    },
  };
}
