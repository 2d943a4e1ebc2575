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

/** Migrations lie in a folder of their own and carry a version, which tells them from the code of a migration tool. */
const MIGRATION =
  /(?:^|\/)(?:migrations?|migrate|changelogs?(?=\/.*\.(?:sql|xml|ya?ml)$)|alembic\/versions)\/(?:.*\/)?(?:v?\d|[\da-f]{8}|[^/]*\.(?:sql|xml)$)|(?:^|\/)(?:V[\d._]+__[^/]*|[^/]*\.up|schema)\.sql$|\.prisma$/i;
const DESTRUCTIVE =
  /\b(?:drop|remove|delete|rename)[\s_]?(?:table|column|field|model|schema|database)|\btruncate\s|\balter\s+table\s+\S+\s+(?:drop|rename)\s+(?!constraint|index)/gi;
/** The part of a migration that undoes it drops whatever the rest creates. */
const UNDO = /\b(?:def downgrade|def down\b|down\s*[(=:]|(?:goose|migrate)[ :]down)[\s\S]*|^\s*--\s*rollback.*/gim;

/** The contracts that count also where no framework finds an endpoint in them. */
const CONTRACT_FILE = /\.(?:proto|thrift|avsc|avdl|wsdl|graphqls)$/i;
const CONTRACT_TEXT: [path: RegExp, text: RegExp][] = [
  [/\.(?:ya?ml|json)$/i, /(?:^|[{,])\s*["']?asyncapi["']?\s*:\s*["']?\d+\.\d+["'.\s]/m],
  [/\.(?:graphql|gql)$/i, /^(?:extend )?(?:type|input|interface|enum) /m],
];
const ASIDE = /(?:^|\/)(?:tests?|testdata|fixtures|examples?)\//;

const withoutComments = (text: string): string => text.replace(/(?:^|\s)(?:#|\/\/|--)(?:\s.*)?$/gm, "");
const meaningOf = (text: string): string => withoutComments(text).replace(/\s+/g, "");
const destructionsIn = (text: string): number =>
  withoutComments(text.replace(UNDO, "")).match(DESTRUCTIVE)?.length ?? 0;

export async function schemaChanges({ repo, base, head, edited }: Comparison): Promise<SchemaChanges> {
  const found: SchemaChanges = { migrations: [], destructive: [], contracts: [] };
  for (const path of edited) {
    const file = head.files.get(path) ?? base.files.get(path);
    if (!file || ["TEST", "DOCUMENT", "EXAMPLE"].includes(file.role) || ASIDE.test(path)) continue;
    const isMigration = MIGRATION.test(path);
    if (file.language !== null && !isMigration) continue;
    const read = async ({ graph }: Side) => (await graph.texts([file])).get(fileId(repo, path))?.text ?? "";
    const [before, after] = await Promise.all([read(base), read(head)]);
    if (meaningOf(before) === meaningOf(after)) continue;
    const changesSchema = (isMigration || /\.sql$/i.test(path)) && !/\.down\.sql$/i.test(path);
    if (changesSchema && destructionsIn(after) > destructionsIn(before)) found.destructive.push(path);
    else if (isMigration) found.migrations.push(path);
    const rows = await base.graph.reader.keysIn([file]);
    const isContract =
      rows.some((row) => row.role === "declare" && isOffered(row)) ||
      CONTRACT_FILE.test(path) ||
      CONTRACT_TEXT.some(([at, text]) => at.test(path) && text.test(before));
    // Nobody depends on a new contract yet.
    if (isContract && before !== "") found.contracts.push(path);
  }
  return found;
}
