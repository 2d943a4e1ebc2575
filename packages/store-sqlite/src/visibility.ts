import { CodereachError, type FileRef, type Pin, perObject } from "@codereach/model";
import type { Database } from "./database.js";

/** The condition under which the unit `u` is in the view that is being read. */
export const VISIBLE = "visible(u.repo, u.path, u.since, u.until, u.overlay)";

/** Binds `u` to each version of the files that `Scope.refs` lists. */
export const GIVEN_UNITS =
  "json_each(?) given CROSS JOIN units u ON u.repo = given.value ->> 0 AND u.path = given.value ->> 1";

interface Seen {
  id: number;
  name: string;
  generation: number;
  overlay: number;
  /** Paths whose base rows the overlay replaces or removes. */
  masked: Set<string>;
}

/** Runs queries that use VISIBLE within one view. */
export interface Scope {
  rows<Row extends unknown[]>(sql: string, ...values: (string | number)[]): Row[];
  nameOf(repo: number): string;
  /** -1 for a repository outside the view. */
  idOf(name: string): number;
  /** As JSON pairs of repository id and path. */
  refs(refs: readonly FileRef[]): string;
}

/**
 * Visibility is a function that SQLite calls, so that a query costs the same however many repositories are pinned.
 * Queries are synchronous, which lets one variable tell the function whose view it is.
 */
export function scopes(db: Database): (pins: readonly Pin[]) => Scope {
  let active: (repo: number) => Seen | undefined = () => undefined;
  db.connection.define("visible", (repo: number, path: string, since: number, until: number, overlay: number) => {
    const seen = active(repo);
    if (!seen) return 0;
    if (overlay > 0) return Number(overlay === seen.overlay);
    return Number(since <= seen.generation && seen.generation < until && !seen.masked.has(path));
  });

  // A repository keeps its id for good, whereas an overlay may expire between two readers of one view.
  const basesOf = perObject((pins: readonly Pin[]) => {
    const seen = lookUp(db, pins);
    return {
      byId: new Map(seen.map((entry) => [entry.id, entry])),
      byName: new Map(seen.map((entry) => [entry.name, entry.id])),
      stacked: pins.filter(({ overlay }) => overlay !== null),
    };
  });

  return (pins) => {
    const { byId, byName, stacked } = basesOf(pins);
    const overlays = new Map((stacked.length > 0 ? lookUp(db, stacked) : []).map((entry) => [entry.id, entry]));
    const seenOf = (repo: number): Seen | undefined => overlays.get(repo) ?? byId.get(repo);
    const idOf = (name: string): number => byName.get(name) ?? -1;
    const lost = stacked.find(({ repo }) => (overlays.get(idOf(repo))?.overlay ?? -1) < 0);
    return {
      rows(sql, ...values) {
        if (lost) {
          throw new CodereachError(
            "CURSOR_EXPIRED",
            `The revision of "${lost.repo}" being read has expired. Ask again.`,
          );
        }
        active = seenOf;
        return db.rows(sql, ...values);
      },
      nameOf: (repo) => byId.get(repo)?.name ?? "",
      idOf,
      refs: (refs) => `[${[...new Set(refs.map(({ repo, path }) => JSON.stringify([idOf(repo), path])))].join()}]`,
    };
  };
}

function lookUp(db: Database, pins: readonly Pin[]): Seen[] {
  return db
    .rows<[number, string, number, number | null, string | null]>(
      `SELECT r.id, r.name, pin.value ->> 1, o.id, o.masked
       FROM json_each(?) pin CROSS JOIN repositories r ON r.name = pin.value ->> 0
       LEFT JOIN overlays o ON o.key = pin.value ->> 2 AND o.repo = r.id`,
      JSON.stringify(pins.map(({ repo, generation, overlay }) => [repo, generation, overlay])),
    )
    .map(([id, name, generation, overlay, masked]) => ({
      id,
      name,
      generation,
      overlay: overlay ?? -1,
      masked: new Set<string>(JSON.parse(masked ?? "[]")),
    }));
}
