import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "./database.js";

/** What a request reads before it can pin a view. */
export interface Glance {
  /** Changes whenever the list of repositories does. Null in a namespace that has not been written to with one. */
  edition: string | null;
  /** The records of each space that was asked for, as they are stored. */
  records: Map<string, [key: string | null, value: string | null][]>;
}

const GLANCE = `
  RETURN COLLECT { MATCH (s:CodeStore {namespace: $namespace}) RETURN s.edition }[0],
    [space IN $spaces | COLLECT {
      MATCH (r:CodeRecord {space: space}) USING INDEX SEEK r:CodeRecord(space, key)
      WHERE r.key >= '' AND r.expiresAt > $now RETURN [r.fullKey, r.value]
    }]`;

/** A busy process takes in one new connection in each turn of the event loop. */
const MAX_TURNS = 16;

/**
 * Requests share a statement for as long as each turn of the event loop brings another, so an idle process does not wait.
 * It is sent after they have asked, so none gets an old answer.
 */
export function glancing(db: Pick<Database, "read" | "shelve">): (space?: string) => Promise<Glance> {
  let next: { spaces: Set<string>; glance: Promise<Glance> } | undefined;
  let asked = 0;

  async function glanceAt(wanted: ReadonlySet<string>): Promise<Glance> {
    for (let turn = 0, seen = -1; turn < MAX_TURNS && seen !== asked; turn++) {
      seen = asked;
      await nextTurn();
    }
    next = undefined;
    const spaces = [...wanted];
    const [[edition, lists] = [null, []]] = await db.read<[string | null, [string | null, string | null][][]]>(GLANCE, {
      spaces: spaces.map((space) => db.shelve(space)),
      now: Date.now(),
    });
    return { edition, records: new Map(spaces.map((space, at) => [space, lists[at] ?? []])) };
  }

  return (space) => {
    if (!next) {
      const spaces = new Set<string>();
      next = { spaces, glance: glanceAt(spaces) };
    }
    asked++;
    if (space !== undefined) next.spaces.add(space);
    return next.glance;
  };
}

export type Glancing = ReturnType<typeof glancing>;

/** Belongs in every statement that changes the list of repositories. */
export const NEW_EDITION = "CALL () { MATCH (s:CodeStore {namespace: $namespace}) SET s.edition = randomUUID() }";

/**
 * Call it after such a statement. Neo4j lets a reader see part of a transaction while it commits, so one may have kept
 * the old list under the new edition.
 */
export const renewEdition = async (db: Database): Promise<void> => void (await db.write(NEW_EDITION));
