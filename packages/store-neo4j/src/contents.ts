import { batchesOf, byKeys, type Content, unique } from "@codereach/model";
import { boundedBatches, MAX_FILES, MAX_ROWS } from "./batches.js";
import type { Database } from "./database.js";
import { lock } from "./lock.js";
import { searchFields, taggedWords } from "./search.js";
import { compress, expand, keyOf } from "./text.js";

// A content is "loose" from when it is put, or a file that names it is deleted, until a collection has looked at it.
// So a collection costs as much as what has changed, and never walks all contents.

const MATCH_GIVEN = "MATCH (c:CodeContent {key: given[0]}) USING INDEX SEEK c:CodeContent(key)";

/** Writers lock contents in one order, so that they seldom deadlock. */
const inLockOrder = (entries: Iterable<[hash: string, text: string]>): [string, string][] =>
  [...entries].sort(byKeys(([hash]) => hash));

const lengthOf = ([, text]: [string, string]): number => text.length;

/** Each extractor's facts are one property of the content, and so go with it. */
const factsProperty = (extractor: string): string => `facts ${keyOf(extractor).replaceAll("\0", "\uFFFF0000")}`;

/** What was made from a damaged text is damaged too: its facts go, and its files get their search words again. */
const RENEW_DERIVED = `
  UNWIND $given AS given ${MATCH_GIVEN}
  FOREACH (name IN [key IN keys(c) WHERE key STARTS WITH '${factsProperty("")}'] | REMOVE c[name])
  WITH c MATCH (c)<-[:HAS_CONTENT]-(f)
  WITH c, f, ${taggedWords("split(f.scope, ' ')[1]")} AS words
  WHERE NOT coalesce(f.terms = c.terms AND f.words = words, false)
  SET f.terms = c.terms, f.words = words`;

export async function putContents(db: Database, contents: readonly Content[], replace = false): Promise<void> {
  const texts = inLockOrder(new Map(contents.map(({ hash, text }) => [hash, text])));
  for (const batch of boundedBatches(texts, 4 * MAX_FILES, lengthOf)) {
    const now = Date.now();
    // The text is read after the write has taken the lock, so a content that was collected meanwhile counts as new.
    const stored = await db.write<[string]>(
      `UNWIND $given AS given ${MATCH_GIVEN} SET c.putAt = $now WITH c, given WHERE c.text IS NOT NULL RETURN given[0]`,
      { given: batch.map(([hash]) => [db.shelve(hash)]), now },
    );
    const known = new Set(stored.flat());
    const fresh = batch.filter(([hash]) => replace || !known.has(db.shelve(hash)));
    const given = fresh.map(([hash, text]) => [db.shelve(hash), { text: compress(text), ...searchFields(text) }]);
    if (given.length > 0) await merge(db, given);
    if (replace) await db.write(RENEW_DERIVED, { given: batch.map(([hash]) => [db.shelve(hash)]) });
  }
}

export async function putFacts(db: Database, extractor: string, facts: ReadonlyMap<string, string>): Promise<void> {
  for (const batch of boundedBatches(inLockOrder(facts), 4 * MAX_FILES, lengthOf)) {
    await merge(
      db,
      batch.map(([hash, text]) => [db.shelve(hash), { [factsProperty(extractor)]: compress(text) }]),
    );
  }
}

/** Neo4j ignores a write to a node that another transaction has just deleted, so this repeats until none was lost. */
async function merge(db: Database, given: unknown[]): Promise<void> {
  for (let written = 0; written < given.length; ) {
    [[written] = [0]] = await db.write<[number]>(
      `UNWIND $given AS given
       MERGE (c:CodeContent {key: given[0]})
       SET c += given[1], c.putAt = $now, c.looseIn = $shelf
       RETURN count(c.looseIn)`,
      { given, now: Date.now() },
    );
  }
}

async function readProperty(db: Database, property: string, hashes: readonly string[]): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  for (const batch of batchesOf(unique(hashes), MAX_ROWS)) {
    const rows = await db.read<[number, string | null]>(
      `UNWIND $given AS given ${MATCH_GIVEN} RETURN given[1], c[$property]`,
      { given: batch.map((hash, position) => [db.shelve(hash), position]), property },
    );
    for (const [position, value] of rows) if (value !== null) values.set(batch[position] ?? "", expand(value));
  }
  return values;
}

export const readContents = (db: Database, hashes: readonly string[]): Promise<Map<string, string>> =>
  readProperty(db, "text", hashes);

export const readFacts = (db: Database, extractor: string, hashes: readonly string[]): Promise<Map<string, string>> =>
  readProperty(db, factsProperty(extractor), hashes);

export async function deleteUnusedContents(db: Database, putBefore: number): Promise<void> {
  for (let seen = MAX_FILES; seen === MAX_FILES; ) {
    [[seen] = [0]] = await db.write<[number]>(
      `MATCH (c:CodeContent {looseIn: $shelf}) USING INDEX SEEK c:CodeContent(looseIn, putAt) WHERE c.putAt < $putBefore
       WITH c LIMIT ${MAX_FILES}
       WITH collect(c) AS contents
       CALL (contents) {
         UNWIND contents AS c ${lock("c")}
         WITH c WHERE properties(c).putAt < $putBefore
         REMOVE c.looseIn
         WITH c WHERE NOT EXISTS { (c)<-[:HAS_CONTENT]-() }
         CALL (c) { MATCH (c)-[:HAS_VECTOR]->(vector) DETACH DELETE vector }
         DETACH DELETE c
       }
       RETURN size(contents)`,
      { putBefore },
    );
  }
}
