import { namedKey } from "./named.js";

/** The places outside the code that can take their names from a field, each with what a rename does there. */
export const STORED_NAMES = {
  column: "names a database column, which the patch does not rename. Add a migration, or keep the column's name.",
  "json-key": "is serialised under its name, so clients and stored data still have the old key. Keep it as an alias.",
  "form-field": "names a field of a form, so pages and clients that send it still have the old name.",
  variable: "is read from the environment under its name, so deployments still set the old one.",
  "query-name": "is part of the name of a derived query, which the patch does not rename. Rename that method too.",
  "setting-name": "is filled from the setting of its name, so the files of settings still have the old key.",
} as const;

export type StoredName = keyof typeof STORED_NAMES;

export const isStoredName = (kind: string): kind is StoredName => Object.hasOwn(STORED_NAMES, kind);

/** A field declares such a key. Nothing in the index uses it. */
export const storedNameKey = (kind: StoredName) => namedKey(kind, { scope: "repository", joins: "all" });
