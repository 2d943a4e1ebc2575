import type { CollectPolicy } from "@codereach/model";
import { deleteUnusedContents } from "./contents.js";
import type { Database } from "./database.js";
import { DELETE_STRAYS } from "./format-1.js";
import { fenced, type Lease, LOCK_OWNER, lock, unlessFenced } from "./lock.js";
import { ALL_REPOSITORIES, NAMED_REPOSITORIES } from "./patterns.js";
import { deleteExpiredRecords } from "./records.js";
import { decode } from "./text.js";
import { addedAbove, deleteAbove, deleteUnseen, unseenBy } from "./versions.js";

/** Hides the overlay `o` and fences its writer. Its rows are deleted afterwards, by whoever comes first. */
export const RETIRE_OVERLAY = "SET o.token = 0 REMOVE o.key";

export async function deleteOverlays(db: Database, repo: string, graphs: readonly string[]): Promise<void> {
  for (const graph of graphs) {
    const lease: Lease = { db, repo, graph, token: 0 };
    await unlessFenced(deleteAbove(lease, 0).then(() => fenced(lease, "DETACH DELETE owner RETURN true")));
  }
}

type Findings = [overlays: string[], kept: number[], current: number, token: number, unseen: boolean, left: boolean];

/** Decides under the repository's lock, which an overlay also takes to stand on a generation. */
async function collectRepository(db: Database, repo: string, { now, replacedBefore }: CollectPolicy): Promise<void> {
  const graph = db.qualify(repo);
  const [findings] = await db.write<Findings>(
    `${LOCK_OWNER} WITH owner
     CALL (owner) {
       MATCH (owner)-[:HAS_OVERLAY]->(o) WHERE properties(o).expiresAt < $now ${lock("o")}
       WITH o WHERE o.expiresAt < $now ${RETIRE_OVERLAY}
     }
     CALL (owner) {
       MATCH (owner)-[:HAS_OVERLAY]->(o)
       RETURN collect(CASE o.token WHEN 0 THEN o.graph END) AS retired, collect(CASE o.token WHEN 1 THEN o.base END) AS bases
     }
     CALL (owner, bases) {
       MATCH (owner)-[:HAS_GENERATION]->(g) WHERE g.replacedAt < $replacedBefore AND NOT g.number IN bases
       DETACH DELETE g
     }
     CALL (owner) { MATCH (owner)-[:HAS_GENERATION]->(g) RETURN collect(g.number) AS kept }
     WITH retired, kept, owner.current AS current, owner.token AS token, owner.origin IS NULL AS removed
     RETURN retired, kept, current, token,
       EXISTS { ${unseenBy("kept", "current")} }, removed AND EXISTS { ${addedAbove("0")} }`,
    { graph, now, replacedBefore },
  );
  if (!findings) return;
  const [retired, kept, current, token, unseen, leftByRemoval] = findings;
  await deleteOverlays(db, repo, retired);
  if (unseen) await deleteUnseen({ db, repo, graph, token: null }, kept, current);
  if (leftByRemoval) await unlessFenced(deleteAbove({ db, repo, graph, token }, 0));
}

/** Those that have more than their current generation. */
async function untidyRepositories(db: Database, repo?: string): Promise<string[]> {
  const rows = await db.read<[string]>(
    `${repo === undefined ? ALL_REPOSITORIES : NAMED_REPOSITORIES}
     WITH r, r.graph AS graph, CASE WHEN r.origin IS NULL THEN Infinity ELSE r.current END AS current
     WHERE COUNT { (r)-[:HAS_GENERATION]->() } > 1 OR COUNT { (r)-[:HAS_OVERLAY]->() } > 0
       OR EXISTS { MATCH (f:CodeFile {graph: graph}) USING INDEX SEEK f:CodeFile(graph, until) WHERE f.until <= current }
     RETURN r.name`,
    { graphs: repo === undefined ? [] : [db.qualify(repo)] },
  );
  return rows.map(([name]) => decode(name));
}

export async function collect(db: Database, policy: CollectPolicy): Promise<void> {
  await db.write(DELETE_STRAYS);
  const repos = await untidyRepositories(db, policy.repo);
  const graphsThenContents = async (): Promise<void> => {
    for (const repo of repos) await collectRepository(db, repo, policy);
    await deleteUnusedContents(db, policy.putBefore);
  };
  await Promise.all([graphsThenContents(), deleteExpiredRecords(db, policy.now)]);
}
