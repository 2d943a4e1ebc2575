import type { Store } from "@codereach/model";
import { collect } from "./collect.js";
import { putContents, putFacts, readContents, readFacts } from "./contents.js";
import { Database } from "./database.js";
import { damageMessage, explaining } from "./failures.js";
import { beginGeneration } from "./generations.js";
import { findOverlay, putOverlay, snapshotOf } from "./overlays.js";
import { sqliteReader } from "./reader.js";
import { sqliteRecords } from "./records.js";
import { register, remove, repositoryLister } from "./repositories.js";
import { sqliteVectors } from "./vectors.js";
import { scopes } from "./visibility.js";

/** Opens the file, creating or migrating it. Any number of processes may have it open. */
export function openSqliteStore(file: string): Store {
  const db = new Database(file);
  const scopeOf = scopes(db);
  return explaining<Store>(file, {
    repositories: repositoryLister(db),
    register: async (name, source) => register(db, name, source),
    remove: async (name) => remove(db, name),
    beginGeneration: async (repo) => beginGeneration(db, repo),
    putOverlay: async (overlay, delta, expiresAt) => putOverlay(db, overlay, delta, expiresAt),
    overlay: async (id, keepUntil) => findOverlay(db, id, keepUntil),
    snapshots: async (pins) => pins.map((pin) => snapshotOf(db, pin)),
    read: (pins) => explaining(file, sqliteReader(scopeOf(pins))),
    putContents: async (contents, options) => putContents(db, contents, options?.replace),
    contents: async (hashes) => readContents(db, hashes),
    facts: async (extractor, hashes) => readFacts(db, extractor, hashes),
    putFacts: async (extractor, facts) => putFacts(db, extractor, facts),
    records: sqliteRecords(db),
    vectors: explaining(file, sqliteVectors(db, scopeOf)),
    collect: async (policy) => collect(db, policy),
    check: async () =>
      db
        .column<string>("PRAGMA integrity_check(10)")
        .filter((finding) => finding !== "ok")
        .map((finding) => damageMessage(file, finding)),
    ping: async () => void db.row("SELECT count(*) FROM repositories"),
    close: async () => db.close(),
  });
}
