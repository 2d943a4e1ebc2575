import type { Store } from "@codereach/model";
import { neo4jBulkReader, planWalk } from "./bulk.js";
import { collect } from "./collect.js";
import { putContents, putFacts, readContents, readFacts } from "./contents.js";
import { Database, type Neo4jOptions } from "./database.js";
import { decoding } from "./failures.js";
import { beginGeneration } from "./generations.js";
import { glancing } from "./glances.js";
import { findOverlay, putOverlay, snapshots } from "./overlays.js";
import { neo4jReader } from "./reader.js";
import { neo4jRecords } from "./records.js";
import { register, remove, repositoryLister } from "./repositories.js";
import { neo4jVectors } from "./vectors.js";

export type { Neo4jOptions };

/** Connects, and creates or migrates the schema, at the first call; so a service can start while Neo4j is down. */
export function openNeo4jStore(options: Neo4jOptions): Store {
  const db: Database = new Database(options, () => options.plansAhead && planWalk(db));
  const glance = glancing(db);
  return decoding<Store>({
    repositories: repositoryLister(db, glance),
    register: (name, source) => register(db, name, source),
    remove: (name) => remove(db, name),
    beginGeneration: (repo) => beginGeneration(db, repo),
    putOverlay: (overlay, delta, expiresAt) => putOverlay(db, overlay, delta, expiresAt),
    overlay: (id, keepUntil) => findOverlay(db, id, keepUntil),
    snapshots: (pins) => snapshots(db, pins),
    read: (pins) => decoding(neo4jReader(db, pins)),
    readInBulk: (pins) => decoding(neo4jBulkReader(db, pins)),
    putContents: (contents, options) => putContents(db, contents, options?.replace),
    contents: (hashes) => readContents(db, hashes),
    facts: (extractor, hashes) => readFacts(db, extractor, hashes),
    putFacts: (extractor, facts) => putFacts(db, extractor, facts),
    records: neo4jRecords(db, glance),
    vectors: neo4jVectors(db),
    collect: (policy) => collect(db, policy),
    check: () => db.faults(),
    ping: () => db.checkFormat(),
    close: () => db.close(),
  });
}
