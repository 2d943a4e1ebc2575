import { createHash } from "node:crypto";
import {
  batchesOf,
  byKeys,
  type NearPassage,
  type PassageVector,
  type Pin,
  unique,
  type Vectors,
} from "@codereach/model";
import { MAX_ROWS } from "./batches.js";
import type { Database } from "./database.js";
import { decode } from "./text.js";
import { graphOf, layersOf, viewOf, visible } from "./visibility.js";

// (:CodeContent)-[:HAS_VECTOR]->(:CodeVector). Each model of each namespace has a label and indexes of its own, since
// a vector index has one size and cannot filter.

/** Contents a transaction. */
const BATCH = 20;
/** The index knows nothing of views, so it is asked for this many times what is wanted. */
const OVERFETCH = 10;

const MATCH_GIVEN = "MATCH (c:CodeContent {key: given[0]}) USING INDEX SEEK c:CodeContent(key)";

type NearRow = [graph: string, path: string, line: number, score: number];

export function neo4jVectors(db: Database): Vectors {
  /** Letters and digits alone, so it can stand in a statement. */
  const tagOf = (model: string): string => createHash("sha256").update(db.qualify(model)).digest("hex").slice(0, 16);

  async function createIndexes(tag: string, dimensions: number): Promise<void> {
    const names = [`codereach_vectors_${tag}`, `codereach_vector_keys_${tag}`];
    const ready = await db.read(
      "SHOW INDEXES YIELD name, state WHERE name IN $names AND state = 'ONLINE' RETURN name",
      { names },
    );
    if (ready.length === names.length) return;
    await db.define([
      `CREATE VECTOR INDEX ${names[0]} IF NOT EXISTS FOR (n:CodeVector${tag}) ON n.embedding
       OPTIONS { indexConfig: { \`vector.dimensions\`: ${dimensions}, \`vector.similarity_function\`: 'cosine' } }`,
      `CREATE INDEX ${names[1]} IF NOT EXISTS FOR (n:CodeVector${tag}) ON n.key`,
    ]);
    await db.write("UNWIND $names AS name CALL db.awaitIndex(name)", { names });
  }

  async function nearest(
    model: string,
    pins: readonly Pin[],
    vector: Float32Array,
    limit: number,
  ): Promise<NearPassage[]> {
    const tag = tagOf(model);
    const index = `codereach_vectors_${tag}`;
    const [layers, indexes] = await Promise.all([
      layersOf(db, pins),
      db.read("SHOW VECTOR INDEXES YIELD name WHERE name = $index RETURN name", { index }),
    ]);
    if (indexes.length === 0) return [];
    const all = [...layers.values()].flat();
    const best = "RETURN f.graph, f.path, n.line, score ORDER BY score DESC, f.path, n.line LIMIT toInteger($limit)";
    const parameters = { vector: [...vector], limit };
    let rows = await db.read<NearRow>(
      `CALL db.index.vector.queryNodes($index, toInteger($limit * ${OVERFETCH}), $vector) YIELD node AS n
       MATCH (f:CodeFile)-[:HAS_CONTENT]->()-[:HAS_VECTOR]->(n) ${graphOf("f")} AND ${visible("f")}
       WITH f, n, vector.similarity.cosine(n.embedding, $vector) AS score ${best}`,
      { ...parameters, ...viewOf(all), index },
    );
    // The view is then a small part of what is stored, and small enough to compare in full.
    if (rows.length < limit) {
      rows = await db.read<NearRow>(
        `UNWIND keys($at) AS graph MATCH (f:CodeFile {graph: graph}) USING INDEX SEEK f:CodeFile(graph, until)
         WHERE f.until > $at[graph] AND ${visible("f")}
         MATCH (f)-[:HAS_CONTENT]->()-[:HAS_VECTOR]->(n) WHERE n.model = $tag
         WITH f, n, vector.similarity.cosine(n.embedding, $vector) AS score ${best}`,
        { ...parameters, ...viewOf(all), tag },
      );
    }
    const repoOf = new Map([...layers].flatMap(([repo, own]) => own.map(({ graph }) => [graph, repo] as const)));
    // Neo4j maps the cosine onto 0 to 1.
    return rows.map(([graph, path, line, score]) => ({
      repo: repoOf.get(graph) ?? "",
      path: decode(path),
      line,
      similarity: 2 * score - 1,
    }));
  }

  return {
    nearest,

    async embedded(model, hashes) {
      const found = new Set<string>();
      for (const batch of batchesOf(unique(hashes), MAX_ROWS)) {
        const rows = await db.read<[string]>(
          `UNWIND $given AS given ${MATCH_GIVEN} WHERE $tag IN c.embedded RETURN given[1]`,
          { given: batch.map((hash) => [db.shelve(hash), hash]), tag: tagOf(model) },
        );
        for (const [hash] of rows) found.add(hash);
      }
      return found;
    },

    async cached(model, keys) {
      const found = new Map<string, Float32Array>();
      for (const batch of batchesOf(unique(keys), MAX_ROWS / 10)) {
        const rows = await db.read<[string, number[]]>(
          `UNWIND $batch AS key
           CALL (key) { MATCH (n:CodeVector${tagOf(model)} {key: key}) RETURN n.embedding AS embedding LIMIT 1 }
           RETURN key, embedding`,
          { batch },
        );
        for (const [key, embedding] of rows) found.set(key, Float32Array.from(embedding));
      }
      return found;
    },

    async put(model, byContent) {
      const tag = tagOf(model);
      const sample = [...byContent.values()].find((passages) => passages.length > 0)?.[0];
      if (sample) await createIndexes(tag, sample.vector.length);
      const packed = ({ line, key, vector }: PassageVector): unknown[] => [line, key, [...vector]];
      for (const batch of batchesOf([...byContent].sort(byKeys(([hash]) => hash)), BATCH)) {
        // The first SET takes the content's lock, so that two writers cannot both find it without vectors.
        await db.write(
          `UNWIND $given AS given ${MATCH_GIVEN} SET c.embedded = coalesce(c.embedded, [])
           WITH c, given WHERE c.text IS NOT NULL AND NOT $tag IN properties(c).embedded
           SET c.embedded = c.embedded + $tag
           WITH c, given UNWIND given[1] AS passage
           CREATE (c)-[:HAS_VECTOR]->(n:CodeVector:CodeVector${tag} {model: $tag, line: passage[0], key: passage[1]})
           WITH n, passage CALL db.create.setNodeVectorProperty(n, 'embedding', passage[2])`,
          { given: batch.map(([hash, passages]) => [db.shelve(hash), passages.map(packed)]), tag },
        );
      }
    },
  };
}
