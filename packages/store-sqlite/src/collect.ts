import type { CollectPolicy } from "@codereach/model";
import { deleteUnusedContents } from "./contents.js";
import type { Database } from "./database.js";
import { OPEN } from "./format.js";
import { deleteUnits } from "./units.js";

export function collect(db: Database, { repo, now, replacedBefore, putBefore }: CollectPolicy): void {
  const chosen = repo === undefined ? "true" : "repo = (SELECT id FROM repositories WHERE name = ?)";
  const name = repo === undefined ? [] : [repo];
  db.write(() => {
    const expired = db.column<number>(
      `DELETE FROM overlays WHERE ${chosen} AND expires_at < ? RETURNING id`,
      ...name,
      now,
    );
    for (const id of expired) deleteUnits(db, db.column("SELECT id FROM units WHERE overlay > 0 AND overlay = ?", id));
    db.run(
      `DELETE FROM generations WHERE ${chosen} AND replaced_at < ?
       AND NOT EXISTS (SELECT 1 FROM overlays o WHERE o.repo = generations.repo AND o.base = generations.number)`,
      ...name,
      replacedBefore,
    );
    const unseen = db.column<number>(
      `SELECT id FROM units u INDEXED BY units_closed WHERE ${chosen} AND until < ${OPEN} AND NOT EXISTS (
         SELECT 1 FROM generations g WHERE g.repo = u.repo AND g.number >= u.since AND g.number < u.until)`,
      ...name,
    );
    deleteUnits(db, unseen);
    deleteUnusedContents(db, putBefore);
    db.run("DELETE FROM records WHERE expires_at <= ?", now);
    db.shrink();
  });
}
