import { liesAmongMigrations } from "@codereach/frameworks/schema-files";
import { type Caveat, isStoredName, listSome, STORED_NAMES, type SymbolRow, unique } from "@codereach/model";
import type { Rows } from "../review/rows.js";
import type { Remark } from "./clashes.js";

/** Warns of what keeps the old name after a rename: columns, keys of serialised data, and migrations. */
export async function storedNameCaveats(
  { graph }: Rows,
  declarations: readonly SymbolRow[],
  mentions: readonly Remark[],
): Promise<Caveat[]> {
  const declared = await graph.keys.from(
    declarations.map(({ id }) => id),
    ["declare"],
  );
  const messages = declarations.flatMap(({ id, qualifiedName }) =>
    declared.flatMap(({ from, kind }) =>
      from === id && isStoredName(kind) ? `${qualifiedName} ${STORED_NAMES[kind]}` : [],
    ),
  );
  const migrations = unique(mentions.map(({ at }) => at.path).filter(liesAmongMigrations));
  if (migrations.length > 0 && declared.some(({ kind }) => kind === "column"))
    messages.push(`Migrations describe the past, so the patch leaves the name in them: ${listSome(migrations)}.`);
  return messages.map((message) => ({ code: "STORED_NAME", message }));
}
