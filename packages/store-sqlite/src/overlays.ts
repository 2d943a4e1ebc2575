import { CodereachError, type Delta, NO_GENERATION, type Overlay, type Pin, type Snapshot } from "@codereach/model";
import type { Database } from "./database.js";
import { repositoryId } from "./repositories.js";
import { insertUnits } from "./units.js";

const extend = (db: Database, key: string, until: number): boolean =>
  db.run("UPDATE overlays SET expires_at = max(expires_at, ?) WHERE key = ?", until, key) > 0;

export function putOverlay(db: Database, overlay: Overlay, { units, removed }: Delta, expiresAt: number): void {
  db.write(() => {
    if (extend(db, overlay.id, expiresAt)) return;
    const repo = repositoryId(db, overlay.repo);
    const hasBase = (id: number): unknown =>
      overlay.base === NO_GENERATION ||
      db.row("SELECT 1 FROM generations WHERE repo = ? AND number = ?", id, overlay.base);
    if (repo === undefined || !hasBase(repo)) {
      throw new CodereachError("FENCED", `Generation ${overlay.base} of "${overlay.repo}" is gone. Ask again.`);
    }
    const id = db.insert(
      "INSERT INTO overlays (key, repo, base, expires_at, overlay, masked) VALUES (?, ?, ?, ?, ?, ?)",
      overlay.id,
      repo,
      overlay.base,
      expiresAt,
      JSON.stringify(overlay),
      JSON.stringify([...removed, ...units.map((unit) => unit.file.path)]),
    );
    insertUnits(db, { repo, overlay: id }, units);
  });
}

export function findOverlay(db: Database, key: string, keepUntil?: number): Overlay | null {
  if (keepUntil !== undefined) extend(db, key, keepUntil);
  const row = db.row<[string]>("SELECT overlay FROM overlays WHERE key = ?", key);
  return row ? JSON.parse(row[0]) : null;
}

export function snapshotOf(db: Database, { repo, generation, overlay }: Pin): Snapshot | null {
  if (overlay !== null) {
    const found = findOverlay(db, overlay);
    return found?.repo === repo && found.base === generation ? found : null;
  }
  const row = db.row<[string]>(
    "SELECT snapshot FROM generations g JOIN repositories r ON r.id = g.repo WHERE r.name = ? AND g.number = ?",
    repo,
    generation,
  );
  return row ? JSON.parse(row[0]) : null;
}
