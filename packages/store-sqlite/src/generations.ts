import { CodereachError, type GenerationWriter } from "@codereach/model";
import type { Database } from "./database.js";
import { OPEN } from "./format.js";
import { listRepositories } from "./repositories.js";
import { deleteUnits, insertUnits } from "./units.js";

export function beginGeneration(db: Database, name: string): GenerationWriter {
  const { repo, token, number, previous } = db.write(() => {
    const row = db.row<[number, number, number]>(
      "UPDATE repositories SET token = token + 1 WHERE name = ? AND source IS NOT NULL RETURNING id, token, last + 1",
      name,
    );
    if (!row) throw new CodereachError("UNKNOWN_REPOSITORY", `No repository is registered as "${name}".`);
    const [repo, token, number] = row;
    deleteUnits(db, db.column("SELECT id FROM units WHERE repo = ? AND since >= ?", repo, number));
    db.run(`UPDATE units SET until = ${OPEN} WHERE repo = ? AND until < ${OPEN} AND until >= ?`, repo, number);
    return { repo, token, number, previous: listRepositories(db, [name])[0]?.current ?? null };
  });

  const fenced = <T>(work: () => T): T =>
    db.write(() => {
      if (db.row("SELECT 1 FROM repositories WHERE id = ? AND token = ?", repo, token)) return work();
      throw new CodereachError("FENCED", `A newer job has taken over "${name}", so this one wrote nothing more.`);
    });

  return {
    previous,
    write: async ({ units, removed }) =>
      fenced(() => {
        db.run(
          `UPDATE units SET until = ?
           WHERE repo = ? AND path IN (SELECT value FROM json_each(?)) AND overlay = 0 AND until = ${OPEN}`,
          number,
          repo,
          JSON.stringify([...removed, ...units.map((unit) => unit.file.path)]),
        );
        insertUnits(db, { repo, since: number }, units);
      }),
    publish: async (snapshot) =>
      fenced(() => {
        db.run("UPDATE generations SET replaced_at = ? WHERE repo = ? AND replaced_at IS NULL", Date.now(), repo);
        db.run("INSERT INTO generations VALUES (?, ?, ?, NULL)", repo, number, JSON.stringify(snapshot));
        // Spending the token keeps this writer from changing what it has published.
        db.run("UPDATE repositories SET current = ?, last = ?, token = token + 1 WHERE id = ?", number, number, repo);
        return { ...snapshot, number };
      }),
  };
}
