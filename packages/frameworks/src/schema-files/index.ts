// The conventions of migration tools and of contracts. They hold whether or not a manifest shows the tool.

const MIGRATION_FOLDER = /(?:^|\/)(?:migrations?|migrate|changelogs?|alembic\/versions)\//i;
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

const withoutComments = (text: string): string => text.replace(/(?:^|\s)(?:#|\/\/|--)(?:\s.*)?$/gm, "");

/** A text without its comments and spaces. */
export const meaningOf = (text: string): string => withoutComments(text).replace(/\s+/g, "");

const destructionsIn = (text: string): number =>
  withoutComments(text.replace(UNDO, "")).match(DESTRUCTIVE)?.length ?? 0;

export const isMigration = (path: string): boolean => MIGRATION.test(path);

export const liesAmongMigrations = (path: string): boolean => MIGRATION_FOLDER.test(path);

/** Whether an edit newly drops, renames or empties a table or a column. */
export function isDestructive(path: string, before: string, after: string): boolean {
  const changesSchema = (isMigration(path) || /\.sql$/i.test(path)) && !/\.down\.sql$/i.test(path);
  return changesSchema && destructionsIn(after) > destructionsIn(before);
}

export const looksLikeContract = (path: string, text: string): boolean =>
  CONTRACT_FILE.test(path) || CONTRACT_TEXT.some(([at, mark]) => at.test(path) && mark.test(text));
