import { CodereachError } from "@codereach/model";
import type { Connection } from "./connection.js";
import { leaveFormat1 } from "./format-1.js";
import { lock } from "./lock.js";

const range = (label: string, ...keys: string[]): string => `INDEX $name FOR (n:${label}) ON (${listed("n", keys)})`;
const unique = (label: string, ...keys: string[]): string =>
  `CONSTRAINT $name FOR (n:${label}) REQUIRE (${listed("n", keys)}) IS UNIQUE`;
const links = (type: string, ...keys: string[]): string =>
  `INDEX $name FOR ()-[e:${type}]-() ON (${listed("e", keys)})`;
const listed = (variable: string, keys: string[]): string => keys.map((key) => `${variable}.${key}`).join(", ");

export const SEARCH_INDEX = "codereach_file_text";

/**
 * Indexes and constraints by name. What is looked up by name has two: one that starts with the graph, so that a view of
 * a few repositories never meets the others, and one that starts with the namespace, so that a view of many takes one seek.
 */
const SCHEMA: Record<string, string> = {
  codereach_store: unique("CodeStore", "namespace"),
  codereach_owner: unique("CodeOwner", "graph"),
  codereach_overlay: unique("CodeOverlay", "key"),
  codereach_content: unique("CodeContent", "key"),
  codereach_record: unique("CodeRecord", "space", "key"),
  codereach_repositories: range("CodeRepository", "namespace"),
  codereach_loose_contents: range("CodeContent", "looseIn", "putAt"),
  codereach_expiring_records: range("CodeRecord", "namespace", "expiresAt"),
  codereach_file: range("CodeFile", "graph", "key"),
  codereach_file_since: range("CodeFile", "graph", "since"),
  codereach_file_until: range("CodeFile", "graph", "until"),
  codereach_file_problem: range("CodeFile", "graph", "problem"),
  codereach_file_problem_anywhere: range("CodeFile", "namespace", "problem"),
  codereach_symbol: range("CodeSymbol", "graph", "id"),
  codereach_external: range("CodeExternal", "graph", "id"),
  codereach_external_anywhere: range("CodeExternal", "namespace", "id"),
  codereach_unresolved: range("CodeUnresolved", "graph", "id"),
  codereach_unresolved_anywhere: range("CodeUnresolved", "namespace", "id"),
  codereach_name: links("CONTAINS", "graph", "foldedName"),
  codereach_name_anywhere: links("CONTAINS", "namespace", "foldedName"),
  codereach_key: links("HAS_KEY", "graph", "entry"),
  codereach_key_anywhere: links("HAS_KEY", "namespace", "entry"),
  [SEARCH_INDEX]: `FULLTEXT INDEX $name FOR (n:CodeFile) ON EACH [n.scope, n.terms, n.words]
    OPTIONS { indexConfig: { \`fulltext.analyzer\`: 'whitespace', \`fulltext.eventually_consistent\`: false } }`,
};

/** Rewrites one namespace. It may be interrupted, or run by two processes at once, so it must be safe to repeat. */
export type Migration = (connection: Connection, namespace: string) => Promise<void>;

/** Step N takes a namespace from format N + 1 to N + 2. A released step is never edited; a change is one more step. */
export const MIGRATIONS: readonly Migration[] = [leaveFormat1];

/** The format that the data has reached, or null for a new namespace. Only reads, so a refused store stays untouched. */
export async function readFormat(
  connection: Connection,
  namespace: string,
  newest = MIGRATIONS.length + 1,
): Promise<number | null> {
  const [[format, reached] = [null, null]] = await connection.read<[number, number]>(
    "MATCH (s:CodeStore {namespace: $namespace}) RETURN s.format, coalesce(s.reached, s.format)",
    { namespace },
  );
  if (format === null || format <= newest) return reached;
  throw new CodereachError(
    "STORE_FORMAT",
    `The namespace "${namespace}" in Neo4j at ${connection.target.address} has format ${format}, and this codereach reads up to ${newest}. Upgrade codereach, or choose another CODEREACH_NAMESPACE.`,
  );
}

/** The state of each of our indexes that is not ONLINE. */
async function unreadyIndexes(connection: Connection): Promise<[name: string, state: string][]> {
  const states = new Map(await connection.read<[string, string]>("SHOW INDEXES YIELD name, state"));
  return Object.keys(SCHEMA)
    .map((name): [string, string] => [name, states.get(name) ?? "MISSING"])
    .filter(([, state]) => state !== "ONLINE");
}

async function requireVersion(connection: Connection): Promise<void> {
  const [[version] = [""]] = await connection.read<[string]>(
    "CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel' RETURN versions[0]",
  );
  const [major = 0, minor = 0] = version.split(".").map((part) => Number.parseInt(part, 10));
  if (major > 5 || (major === 5 && minor >= 26)) return;
  throw new CodereachError(
    "BAD_SETTINGS",
    `Neo4j at ${connection.target.address} is version ${version}, and codereach needs 5.26 or newer. Upgrade it.`,
  );
}

/** Creates what is missing and migrates what is old. Any number of processes may do so at once. */
export async function prepare(connection: Connection, namespace: string, migrations = MIGRATIONS): Promise<void> {
  const newest = migrations.length + 1;
  const [format, unready] = await Promise.all([readFormat(connection, namespace, newest), unreadyIndexes(connection)]);
  const missing = unready.filter(([, state]) => state === "MISSING").map(([name]) => name);
  if (missing.length > 0) {
    await requireVersion(connection);
    await connection.define(missing.map((name) => `CREATE ${SCHEMA[name]?.replace("$name", `${name} IF NOT EXISTS`)}`));
  }
  // A failed index is for `schemaFaults` to report.
  const awaited = unready.filter(([, state]) => state !== "FAILED").map(([name]) => name);
  if (awaited.length > 0) await connection.write("UNWIND $awaited AS name CALL db.awaitIndex(name)", { awaited });

  // `format` is raised before a step and `reached` after it, so older code refuses a namespace that is half migrated.
  const record = (needed: number, reached: number) =>
    connection.write(
      `MERGE (s:CodeStore {namespace: $namespace}) ${lock("s")}
       SET s.format = CASE WHEN s.format > $needed THEN s.format ELSE toInteger($needed) END,
         s.reached = CASE WHEN s.reached > $reached THEN s.reached ELSE toInteger($reached) END`,
      { namespace, needed, reached },
    );
  if (format === null) await record(newest, newest);
  for (let from = format ?? newest; from < newest; from++) {
    await record(from + 1, from);
    await migrations[from - 1]?.(connection, namespace);
    await record(from + 1, from + 1);
  }
}

export const schemaFaults = async (connection: Connection): Promise<string[]> =>
  (await unreadyIndexes(connection)).map(([name, state]) => {
    const advice = {
      MISSING: "Restart codereach, which creates it.",
      FAILED: "Drop it and restart codereach, which creates it again.",
    }[state];
    return `The index ${name} in Neo4j is ${state.toLowerCase()}. ${advice ?? "Wait until it is online."}`;
  });
