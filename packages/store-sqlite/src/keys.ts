import { type KeyFilter, type KeyReader, type KeyRow, unique } from "@codereach/model";
import {
  entriesOf,
  kindEntries,
  packKey,
  type StoredKey,
  symbolEntry,
  termEntries,
  unpackKey,
} from "@codereach/model/keys/stored";
import type { Database } from "./database.js";
import { insertRows, type Values } from "./insertion.js";
import { GIVEN_UNITS, type Scope, VISIBLE } from "./visibility.js";

/** Call inside a write transaction. */
export function insertKeys(db: Database, repo: number, unit: number, keys: readonly KeyRow[]): void {
  const entries: Values = [];
  for (const key of keys) {
    const { from, site, kind, role } = key;
    const values = [unit, from, site.line, site.column, kind, role, packKey(key)];
    const id = db.insert("INSERT INTO keys VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", ...values);
    for (const entry of entriesOf(key)) entries.push(entry, repo, id);
  }
  insertRows(db, "key_entries", 3, entries);
}

/** Call inside a write transaction, with a JSON list of units. */
export function deleteKeys(db: Database, units: string): void {
  const owned = "unit IN (SELECT value FROM json_each(?))";
  db.run(`DELETE FROM key_entries WHERE key IN (SELECT id FROM keys WHERE ${owned})`, units);
  db.run(`DELETE FROM keys WHERE ${owned}`, units);
}

export function sqliteKeyReader(scope: Scope): KeyReader {
  function keys(tables: string, values: string[], filter: KeyFilter = {}): KeyRow[] {
    const { kind, roles, holding, offset = 0, limit = -1 } = filter;
    return scope
      .rows<StoredKey>(
        `SELECT k.source, k.line, k.col, k.data, u.path FROM ${tables} WHERE ${VISIBLE}
         ${kind === undefined ? "" : "AND k.kind = ?"} ${roles ? "AND k.role IN (SELECT value FROM json_each(?))" : ""}
         ${holding ? "AND instr(lower(k.data), ?)" : ""}
         ORDER BY k.source, k.line, k.col, k.data LIMIT ? OFFSET ?`,
        ...values,
        ...(kind === undefined ? [] : [kind]),
        ...(roles ? [JSON.stringify(roles)] : []),
        ...(holding ? [holding] : []),
        Math.min(limit, Number.MAX_SAFE_INTEGER),
        offset,
      )
      .map(unpackKey);
  }

  const under = (entries: readonly string[], filter?: KeyFilter, repos?: readonly string[]): KeyRow[] =>
    keys(
      `(SELECT DISTINCT e.key FROM json_each(?) given CROSS JOIN key_entries e ON e.entry = given.value
        ${repos ? "AND e.repo IN (SELECT value FROM json_each(?))" : ""}) found
       CROSS JOIN keys k ON k.id = found.key CROSS JOIN units u ON u.id = k.unit`,
      [JSON.stringify(unique(entries)), ...(repos ? [JSON.stringify(repos.map(scope.idOf))] : [])],
      filter,
    );

  return {
    keysWithTerms: async (terms, filter) => under(termEntries(filter.kind, terms, filter.roles), filter, filter.repos),
    keysOfKind: async (kind, filter) => under(kindEntries(kind, filter?.roles), filter, filter?.repos),
    keysFrom: async (ids, filter) => under(ids.map(symbolEntry), filter),
    keysIn: async (refs, filter) =>
      keys(`${GIVEN_UNITS} CROSS JOIN keys k ON k.unit = u.id`, [scope.refs(refs)], filter),
  };
}
