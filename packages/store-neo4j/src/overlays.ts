import { randomBytes } from "node:crypto";
import {
  CodereachError,
  type Delta,
  type Generation,
  hasCode,
  NO_GENERATION,
  type Overlay,
  type Pin,
  type Snapshot,
} from "@codereach/model";
import { deleteOverlays, RETIRE_OVERLAY } from "./collect.js";
import type { Database } from "./database.js";
import { LOCK_OWNER, lock } from "./lock.js";
import { matchOverlay } from "./patterns.js";
import { encode } from "./text.js";
import { createFiles, createRows } from "./units.js";

// An overlay is a graph of its own, so its rows never weigh on the base or on other overlays. Each attempt at one writes
// a new graph, and the first to finish takes the overlay's key, which is what makes it visible.

const EXTEND = "SET o.expiresAt = CASE WHEN o.expiresAt > $until THEN o.expiresAt ELSE $until END";

export async function findOverlay(db: Database, id: string, until?: number): Promise<Overlay | null> {
  const key = db.shelve(id);
  const [[row] = []] =
    until === undefined
      ? await db.read<[string | null]>(`${matchOverlay("$key")} RETURN o.row`, { key })
      : await db.write<[string | null]>(
          `${matchOverlay("$key")} ${lock("o")} WITH o WHERE o.token = 1 ${EXTEND} RETURN o.row`,
          { key, until },
        );
  return row ? JSON.parse(row) : null;
}

export async function putOverlay(db: Database, overlay: Overlay, delta: Delta, until: number): Promise<void> {
  if (await findOverlay(db, overlay.id, until)) return;
  await db.checkFormat();
  const { repo, base } = overlay;
  const gone = new CodereachError("FENCED", `Generation ${base} of "${repo}" is gone. Ask again.`);
  const graph = db.qualify(repo);
  const draft = db.qualify(`${repo}#${randomBytes(9).toString("base64url")}`);
  const begun = await db.write(
    `${LOCK_OWNER} WITH owner WHERE owner.origin IS NOT NULL
       AND ($base = ${NO_GENERATION} OR EXISTS { (owner)-[:HAS_GENERATION]->(g) WHERE g.number = $base })
     CREATE (owner)-[:HAS_OVERLAY]->(:CodeOwner:CodeOverlay {
       graph: $draft, token: 1, base: toInteger($base), expiresAt: $until, row: $row, masked: $masked
     })
     RETURN true`,
    {
      graph,
      draft,
      base,
      until,
      row: JSON.stringify(overlay),
      masked: [...delta.removed, ...delta.units.map((unit) => unit.file.path)].map(encode),
    },
  );
  if (begun.length === 0) throw gone;

  try {
    const lease = { db, repo, graph: draft, token: 1 };
    await createFiles(lease, delta.units, base);
    await createRows(lease, delta.units, base);
  } catch (error) {
    throw hasCode(error, "FENCED") ? gone : error;
  }

  const [[won] = []] = await db.write<[boolean]>(
    `${LOCK_OWNER} WITH owner
     MATCH (o:CodeOwner {graph: $draft}) USING INDEX SEEK o:CodeOwner(graph) ${lock("o")}
     WITH o WHERE o.token = 1
     OPTIONAL MATCH (rival:CodeOverlay {key: $key}) USING INDEX SEEK rival:CodeOverlay(key)
     FOREACH (_ IN CASE WHEN rival IS NULL THEN [1] ELSE [] END | SET o.key = $key)
     FOREACH (_ IN CASE WHEN rival IS NULL THEN [] ELSE [1] END | ${RETIRE_OVERLAY})
     RETURN rival IS NULL`,
    { graph, draft, key: db.shelve(overlay.id) },
  );
  if (won) return;
  await deleteOverlays(db, repo, [draft]);
  if (!(await findOverlay(db, overlay.id, until))) throw gone;
}

export async function snapshots(db: Database, pins: readonly Pin[]): Promise<(Snapshot | null)[]> {
  // A commit is not applied all at once, so the newest generation may be the head before its node can be found.
  const rows = await db.read<[number, string | null]>(
    `UNWIND $plain AS pin
     MATCH (r:CodeOwner {graph: pin[1]}) USING INDEX SEEK r:CodeOwner(graph)
     WITH pin, r, r.head AS head
     OPTIONAL MATCH (r)-[:HAS_GENERATION]->(g) WHERE g.number = pin[2]
     RETURN pin[0] AS position, coalesce(g.row, head) AS row
     UNION ALL
     UNWIND $stacked AS pin ${matchOverlay("pin[1]")} RETURN pin[0] AS position, o.row AS row`,
    {
      plain: pins.flatMap((pin, at) => (pin.overlay === null ? [[at, db.qualify(pin.repo), pin.generation]] : [])),
      stacked: pins.flatMap((pin, at) => (pin.overlay === null ? [] : [[at, db.shelve(pin.overlay)]])),
    },
  );
  const found = new Map(rows);
  return pins.map((pin, at) => {
    const row = found.get(at);
    if (!row) return null;
    if (pin.overlay !== null) {
      const overlay: Overlay = JSON.parse(row);
      return overlay.repo === pin.repo && overlay.base === pin.generation ? overlay : null;
    }
    const { number, ...snapshot }: Generation = JSON.parse(row);
    return number === pin.generation ? snapshot : null;
  });
}
