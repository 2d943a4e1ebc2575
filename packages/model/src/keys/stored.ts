import type { Json, KeyRole, KeyRow } from "./rows.js";
import { KEY_ROLES } from "./rows.js";

// How both stores keep key rows. The packing and the index entries are part of the stored formats.

type PackedKey = [kind: string, role: KeyRole, name: string, terms: string[], detail: Json];

/** What a store reads back: the columns that it sorts by, in that order, and the owning file. */
export type StoredKey = [from: string, line: number, column: number, packed: string, path: string];

export const packKey = ({ kind, role, name, terms, detail }: KeyRow): string =>
  JSON.stringify([kind, role, name, terms, detail] satisfies PackedKey);

export function unpackKey([from, line, column, packed, path]: StoredKey): KeyRow {
  const [kind, role, name, terms, detail]: PackedKey = JSON.parse(packed);
  return { role, kind, name, from, path, site: { line, column }, terms, detail };
}

// One index finds a row in every way. The kind and the role are part of an entry, so a search for the few handlers of
// a path never meets its many clients.

export const symbolEntry = (from: string): string => JSON.stringify([from]);

export const kindEntries = (kind: string, roles: readonly KeyRole[] = KEY_ROLES): string[] =>
  roles.map((role) => JSON.stringify([kind, role]));

export const termEntries = (kind: string, terms: readonly string[], roles: readonly KeyRole[] = KEY_ROLES): string[] =>
  roles.flatMap((role) => terms.map((term) => JSON.stringify([kind, role, term])));

/** Each entry under which a row is found, once. */
export const entriesOf = ({ from, kind, role, terms }: KeyRow): string[] => [
  ...new Set([symbolEntry(from), ...kindEntries(kind, [role]), ...termEntries(kind, terms, [role])]),
];
