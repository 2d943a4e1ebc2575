import { deflateRawSync, inflateRawSync } from "node:zlib";
import { batchesOf, CodereachError, type Content, distinctTerms } from "@codereach/model";
import type { Database } from "./database.js";
import { trigramWords } from "./trigrams.js";

/** Files a transaction, so that other processes never wait long for the lock. */
const BATCH = 200;

const compress = (text: string): Buffer => deflateRawSync(text, { level: 1 });

function expand(data: Uint8Array): string {
  try {
    return inflateRawSync(data).toString();
  } catch (cause) {
    throw new CodereachError("STORE_DAMAGED", "A stored text is damaged. Run `codereach doctor`.", { cause });
  }
}

const expandAll = (rows: [string, Uint8Array][]): Map<string, string> =>
  new Map(rows.map(([hash, data]) => [hash, expand(data)]));

export function putContents(db: Database, contents: readonly Content[], replace = false): void {
  for (const batch of batchesOf(contents, BATCH)) {
    db.write(() => {
      const now = Date.now();
      const fresh: [id: number, text: string][] = [];
      for (const { hash, text } of batch) {
        const [known] = db.column<number>("UPDATE contents SET put_at = ? WHERE hash = ? RETURNING id", now, hash);
        if (known !== undefined && !replace) continue;
        if (known !== undefined) deleteText(db, known, hash);
        const id = known ?? db.insert("INSERT INTO contents (hash, put_at) VALUES (?, ?)", hash, now);
        db.run("INSERT INTO texts VALUES (?, ?)", id, compress(text));
        fresh.push([id, text]);
      }
      // In a pass of their own, since FTS5 writes out what it has gathered before any statement that may be undone.
      // Large numbers are bound as floats, which it refuses as a row id.
      const values = "(rowid, text) VALUES (CAST(? AS INTEGER), ?)";
      for (const [id, text] of fresh) {
        db.run(`INSERT INTO terms ${values}`, id, [...distinctTerms(text)].join(" "));
        db.run(`INSERT INTO trigrams ${values}`, id, trigramWords(text));
      }
    });
  }
}

export const readContents = (db: Database, hashes: readonly string[]): Map<string, string> =>
  expandAll(
    db.rows(
      "SELECT hash, data FROM contents JOIN texts USING (id) WHERE hash IN (SELECT value FROM json_each(?))",
      JSON.stringify(hashes),
    ),
  );

export const readFacts = (db: Database, extractor: string, hashes: readonly string[]): Map<string, string> =>
  expandAll(
    db.rows(
      "SELECT hash, data FROM facts WHERE extractor = ? AND hash IN (SELECT value FROM json_each(?))",
      extractor,
      JSON.stringify(hashes),
    ),
  );

export function putFacts(db: Database, extractor: string, facts: ReadonlyMap<string, string>): void {
  for (const batch of batchesOf([...facts], BATCH)) {
    const compressed = batch.map(([hash, text]) => [hash, compress(text)] as const);
    db.write(() => {
      for (const [hash, data] of compressed) db.run("REPLACE INTO facts VALUES (?, ?, ?)", hash, extractor, data);
    });
  }
}

/** Call inside a write transaction. */
export function deleteUnusedContents(db: Database, putBefore: number): void {
  const unused = db.rows<[number, string]>(
    `DELETE FROM contents WHERE put_at < ? AND NOT EXISTS (SELECT 1 FROM units WHERE content = contents.hash)
     RETURNING id, hash`,
    putBefore,
  );
  for (const [id, hash] of unused) deleteText(db, id, hash);
}

/** With all that was derived from it. */
function deleteText(db: Database, id: number, hash: string): void {
  db.run("DELETE FROM facts WHERE hash = ?", hash);
  for (const table of ["texts", "terms", "trigrams"]) {
    db.run(`DELETE FROM ${table} WHERE rowid = CAST(? AS INTEGER)`, id);
  }
}
