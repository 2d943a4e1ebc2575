import { isDestructive, isMigration, looksLikeContract, meaningOf } from "@codereach/frameworks/schema-files";
import { fileId } from "@codereach/model";
import { isOffered } from "../graph/keys/endpoints.js";
import type { Comparison, Side } from "./changes/comparison.js";

/** The edited files that others build on, though no symbol shows it: the database's schema and the contracts of APIs. */
export interface SchemaChanges {
  migrations: string[];
  /** The files that newly drop, rename or empty a table or a column. */
  destructive: string[];
  contracts: string[];
}

const ASIDE = /(?:^|\/)(?:tests?|testdata|fixtures|examples?)\//;

export async function schemaChanges({ repo, base, head, edited }: Comparison): Promise<SchemaChanges> {
  const found: SchemaChanges = { migrations: [], destructive: [], contracts: [] };
  for (const path of edited) {
    const file = head.files.get(path) ?? base.files.get(path);
    if (!file || ["TEST", "DOCUMENT", "EXAMPLE"].includes(file.role) || ASIDE.test(path)) continue;
    if (file.language !== null && !isMigration(path)) continue;
    const read = async ({ graph }: Side) => (await graph.texts([file])).get(fileId(repo, path))?.text ?? "";
    const [before, after] = await Promise.all([read(base), read(head)]);
    if (meaningOf(before) === meaningOf(after)) continue;
    if (isDestructive(path, before, after)) found.destructive.push(path);
    else if (isMigration(path)) found.migrations.push(path);
    const rows = await base.graph.reader.keysIn([file]);
    const isContract = rows.some((row) => row.role === "declare" && isOffered(row)) || looksLikeContract(path, before);
    // Nobody depends on a new contract yet.
    if (isContract && before !== "") found.contracts.push(path);
  }
  return found;
}
