import type { SymbolId } from "../ids.js";
import type { Position } from "../symbols.js";

/** A contract declares a key, a handler or a subscriber serves it, and a client uses it. */
export const KEY_ROLES = ["declare", "serve", "use"] as const;
export type KeyRole = (typeof KEY_ROLES)[number];

export type Json = string | number | boolean | null | readonly Json[] | { readonly [name: string]: Json | undefined };

/** One place where a file names something as data: a route, a topic, a template. A view joins uses to providers. */
export interface KeyRow<Detail extends Json = Json> {
  role: KeyRole;
  /** Such as `http`. The kind says how its rows are joined, and what `detail` holds. */
  kind: string;
  /** Such as `GET /users/{}`. */
  name: string;
  /** The symbol that declares, serves or uses the key. It lies in the file that owns the row. */
  from: SymbolId;
  /** The file that owns the row. */
  path: string;
  /** Where the key is written. */
  site: Position;
  /** The words under which a store finds the row. They mean something to its kind alone. */
  terms: string[];
  /** Stored as it is. */
  detail: Detail;
}
