import {
  CodereachError,
  compareText,
  type Generation,
  type Repository,
  type Source,
  type Store,
} from "@codereach/model";
import type { Database } from "./database.js";
import { deleteUnits } from "./units.js";

/** By repository. Every query lists them all, and parsing their manifests would cost more than its answer. */
const parsed = new WeakMap<Database, Map<string, { text: string; generation: Generation }>>();

function generationOf(db: Database, repo: string, number: number, text: string): Generation {
  const known = parsed.get(db) ?? new Map<string, { text: string; generation: Generation }>();
  const last = known.get(repo);
  if (last?.generation.number === number && last.text === text) return last.generation;
  const generation: Generation = { ...JSON.parse(text), number };
  parsed.set(db, known.set(repo, { text, generation }));
  return generation;
}

export function listRepositories(db: Database, names?: readonly string[]): Repository[] {
  const rows = db.rows<[string, string, number | null, string | null]>(
    `SELECT r.name, r.source, g.number, g.snapshot
     FROM repositories r LEFT JOIN generations g ON g.repo = r.id AND g.number = r.current
     WHERE r.source IS NOT NULL ${names ? "AND r.name IN (SELECT value FROM json_each(?))" : ""}`,
    ...(names ? [JSON.stringify(names)] : []),
  );
  return rows
    .map(([name, source, number, snapshot]) => ({
      name,
      source: JSON.parse(source),
      current: number === null || snapshot === null ? null : generationOf(db, name, number, snapshot),
    }))
    .sort((a, b) => compareText(a.name, b.name));
}

/** The first changes with any write by anybody. The second takes longer, and changes only with the list. */
const WRITES = "SELECT data_version || ' ' || total_changes() FROM pragma_data_version";
const EDITION = "SELECT group_concat(id || ' ' || ifnull(current, 0) || source) FROM repositories";

/** Every query lists all repositories, so the list is kept until it changes. */
export function repositoryLister(db: Database): Store["repositories"] {
  let latest: { writes?: string; edition?: string | null; all: readonly Repository[] } | undefined;
  return async (names) => {
    if (names) return listRepositories(db, names);
    const [writes] = db.column<string>(WRITES);
    if (latest && latest.writes === writes) return latest.all;
    const [edition] = db.column<string | null>(EDITION);
    const all = latest && latest.edition === edition ? latest.all : listRepositories(db);
    // A write between the two readings gives a list that is not of this edition.
    latest = db.column<string>(WRITES)[0] === writes ? { writes, edition, all } : undefined;
    return all;
  };
}

export const repositoryId = (db: Database, name: string): number | undefined =>
  db.row<[number]>("SELECT id FROM repositories WHERE name = ? AND source IS NOT NULL", name)?.[0];

export function register(db: Database, name: string, source: Source): Repository {
  return db.write(() => {
    const [existing] = listRepositories(db, [name]);
    if (existing && existing.source.location !== source.location) {
      throw new CodereachError(
        "NAME_TAKEN",
        `The name "${name}" already stands for ${existing.source.location}. Choose another with --name, or remove that repository first.`,
      );
    }
    db.run(
      "INSERT INTO repositories (name, source) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET source = excluded.source",
      name,
      JSON.stringify(source),
    );
    return { name, source, current: existing?.current ?? null };
  });
}

export function remove(db: Database, name: string): boolean {
  return db.write(() => {
    const id = repositoryId(db, name);
    if (id === undefined) return false;
    db.run("UPDATE repositories SET source = NULL, current = NULL, token = token + 1 WHERE id = ?", id);
    db.run("DELETE FROM generations WHERE repo = ?", id);
    db.run("DELETE FROM overlays WHERE repo = ?", id);
    deleteUnits(db, db.column("SELECT id FROM units WHERE repo = ?", id));
    return true;
  });
}
