import { CodereachError, type Generation, type GenerationWriter, hashOf } from "@codereach/model";
import type { Database } from "./database.js";
import { NEW_EDITION, renewEdition } from "./glances.js";
import { fenced, type Lease, LOCK_OWNER } from "./lock.js";
import { Pipeline } from "./pipeline.js";
import { createFiles, createRows, rehearse } from "./units.js";
import { addedAbove, closedAbove, closeFiles, deleteAbove, reopenAbove } from "./versions.js";

type Begun = [token: number, current: number, number: number, head: string | null, added: boolean, closed: boolean];

export async function beginGeneration(db: Database, repo: string): Promise<GenerationWriter> {
  await db.checkFormat();
  const graph = db.qualify(repo);
  const [begun] = await db.write<Begun>(
    `${LOCK_OWNER} WITH owner WHERE owner.origin IS NOT NULL
     SET owner.token = owner.token + 1
     WITH owner, owner.current AS current
     RETURN owner.token, current, owner.last + 1, owner.head,
       EXISTS { ${addedAbove("current")} }, EXISTS { ${closedAbove("current")} }`,
    { graph },
  );
  if (!begun) throw new CodereachError("UNKNOWN_REPOSITORY", `No repository is registered as "${repo}".`);
  const [token, current, number, head, added, closed] = begun;
  const lease: Lease = { db, repo, graph, token };
  if (added) await deleteAbove(lease, current);
  if (closed) await reopenAbove(lease, current);

  // No two deltas have a path in common, so their order does not matter. Each is several transactions: after one has
  // failed the generation has holes, and is never published.
  const pipeline = new Pipeline();
  if (current === 0) await pipeline.start(() => rehearse(lease));

  return {
    previous: head === null ? null : JSON.parse(head),
    async write({ units, removed }) {
      const replaced = current === 0 ? [] : [...removed, ...units.map((unit) => unit.file.path)];
      // With no file to create, only the token is checked, and after all earlier writes.
      if (units.length === 0) await pipeline.finish();
      await new Promise((accept, refuse) => {
        const writeDelta = async (): Promise<void> => {
          const files = units.length > 0 ? createFiles(lease, units, number) : fenced(lease, "RETURN true");
          // The caller goes on analysing while Neo4j writes the rows. A later call learns of a failure.
          files.then(accept, refuse);
          await files;
          await closeFiles(lease, replaced, number);
          await createRows(lease, units, number);
        };
        pipeline.start(writeDelta).catch(refuse);
      });
    },
    async publish(snapshot) {
      await pipeline.finish();
      const generation: Generation = { ...snapshot, number };
      const row = JSON.stringify(generation);
      // Spending the token keeps this writer from changing what it has published.
      await fenced(
        lease,
        `CALL (owner) { MATCH (owner)-[:HAS_GENERATION]->(g) WHERE g.replacedAt IS NULL SET g.replacedAt = $now }
         CREATE (owner)-[:HAS_GENERATION]->(:CodeGeneration {number: toInteger($number), commit: $commit, row: $row})
         SET owner.head = $row, owner.headHash = $hash, owner.current = toInteger($number),
           owner.last = toInteger($number), owner.token = owner.token + 1
         WITH owner ${NEW_EDITION}
         RETURN true`,
        { number, commit: snapshot.commit, row, hash: hashOf(row), now: Date.now() },
      );
      await renewEdition(db);
      return generation;
    },
  };
}
