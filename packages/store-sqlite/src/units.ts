import type { FileUnit } from "@codereach/model";
import { packSites, packSymbol } from "@codereach/model/packed-rows";
import type { Database } from "./database.js";
import { OPEN } from "./format.js";
import { insertRows, type Values } from "./insertion.js";
import { deleteKeys, insertKeys } from "./keys.js";
import { KINDS, packFile, RESOLUTIONS } from "./rows.js";

/** Where units go: into the generations from `since` on, or into one overlay. */
export type Layer = { repo: number } & ({ since: number } | { overlay: number });

/** Call inside a write transaction. */
export function insertUnits(db: Database, layer: Layer, units: readonly FileUnit[]): void {
  const labels = new Map<string, number>();
  const labelOf = (text: string): number => {
    let id = labels.get(text);
    if (id === undefined) {
      id = db.row<[number]>("SELECT id FROM labels WHERE text = ?", text)?.[0];
      id ??= db.insert("INSERT INTO labels (text) VALUES (?)", text);
      labels.set(text, id);
    }
    return id;
  };

  const symbolValues: Values = [];
  const edgeValues: Values = [];
  for (const { file, symbols, edges, keys, memo } of units) {
    const unit = db.insert(
      `INSERT INTO units (repo, path, since, until, overlay, content, has_problem, file, memo)
       VALUES (?, ?, ?, ${OPEN}, ?, ?, ?, ?, ?)`,
      layer.repo,
      file.path,
      "since" in layer ? layer.since : 0,
      "overlay" in layer ? layer.overlay : 0,
      file.contentHash,
      Number(file.problem !== null),
      packFile(file),
      memo,
    );
    insertKeys(db, layer.repo, unit, keys);
    for (const symbol of symbols) {
      symbolValues.push(
        unit,
        labelOf(symbol.id),
        symbol.name.toLowerCase(),
        Number(symbol.kind === "TEST"),
        packSymbol(symbol),
      );
    }
    for (const edge of edges) {
      edgeValues.push(
        unit,
        labelOf(edge.from),
        KINDS.indexOf(edge.kind),
        RESOLUTIONS.indexOf(edge.resolution),
        labelOf(edge.to),
        packSites(edge.sites),
      );
    }
  }
  insertRows(db, "symbols", 5, symbolValues);
  insertRows(db, "edges", 6, edgeValues);
}

/** Deletes units with their rows, and the labels that only they used. Call inside a write transaction. */
export function deleteUnits(db: Database, ids: readonly number[]): void {
  if (ids.length === 0) return;
  const units = JSON.stringify(ids);
  const given = "(SELECT value FROM json_each(?))";
  const labels = new Set([
    ...db.column<number>(`DELETE FROM symbols WHERE unit IN ${given} RETURNING label`, units),
    ...db.rows<number[]>(`DELETE FROM edges WHERE unit IN ${given} RETURNING source, target`, units).flat(),
  ]);
  deleteKeys(db, units);
  db.run(`DELETE FROM units WHERE id IN ${given}`, units);
  db.run(
    `DELETE FROM labels WHERE id IN ${given}
       AND NOT EXISTS (SELECT 1 FROM symbols WHERE label = labels.id)
       AND NOT EXISTS (SELECT 1 FROM edges WHERE source = labels.id)
       AND NOT EXISTS (SELECT 1 FROM edges WHERE target = labels.id)`,
    JSON.stringify([...labels]),
  );
}
