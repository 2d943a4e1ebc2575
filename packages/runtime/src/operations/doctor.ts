import { accessSync, constants } from "node:fs";
import { checkGraph } from "@codereach/indexer/check-graph";
import { git } from "@codereach/indexer/git/run";
import { hasNativeParser } from "@codereach/languages";
import { counted, hasCode, isOldIndex, messageOf, type RepositoryStatus } from "@codereach/model";
import { dataFolderOf, type Settings } from "@codereach/settings";
import { openRuntime, type Runtime } from "../runtime.js";
import { makeDataFolder, sqliteFileOf } from "../stores.js";

export interface Finding {
  subject: string;
  verdict: "OK" | "WARNING" | "FAULT";
  /** For anything but OK, it ends with the repair. */
  message: string;
}

const ok = (subject: string, message: string): Finding => ({ subject, verdict: "OK", message });
const warning = (subject: string, message: string): Finding => ({ subject, verdict: "WARNING", message });
export const fault = (subject: string, message: string): Finding => ({ subject, verdict: "FAULT", message });

/** A check that throws has found a fault, and does not keep the others from running. */
export const attempt = (subject: string, check: () => Promise<Finding[]>): Promise<Finding[]> =>
  check().catch((error: unknown) => [fault(subject, messageOf(error))]);

export const settingsFindings = ({ warnings }: Settings): Finding[] =>
  warnings.length > 0 ? warnings.map((message) => warning("settings", message)) : [ok("settings", "valid")];

async function checkGit(): Promise<Finding[]> {
  try {
    const version = (await git(".", ["--version"])).toString().trim();
    const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
    if (major * 1000 + minor >= 2031) return [ok("git", version)];
    return [warning("git", `${version} is too old. Install 2.31 or later.`)];
  } catch (error) {
    return [warning("git", `${messageOf(error)} Plain folders, and a gateway that has workers, need none.`)];
  }
}

const PORTABLE_PARSER =
  "WebAssembly, since the faster, native one does not load here. docs/install.md says how to compile it.";

async function checkDataFolder(settings: Settings): Promise<Finding[]> {
  const folder = dataFolderOf(settings);
  makeDataFolder(settings);
  try {
    accessSync(folder, constants.R_OK | constants.W_OK);
    return [ok("data folder", folder)];
  } catch {
    return [fault("data folder", `${folder} cannot be written. Change its permissions, or set CODEREACH_HOME.`)];
  }
}

async function checkStore({ store, settings }: Runtime): Promise<Finding[]> {
  const { neo4jUrl } = settings;
  await store.ping();
  const faults = await store.check();
  // Every other check starts from this list.
  if (faults.length === 0) await store.repositories();
  if (faults.length === 0)
    return [ok("store", neo4jUrl ? `Neo4j at ${new URL(neo4jUrl).host}` : `SQLite, ${sqliteFileOf(settings)}`)];
  return faults.map((message) => fault("store", message));
}

async function checkRedis(url: string, { queue, settings }: Runtime): Promise<Finding[]> {
  const { RedisConnection } = await import("@codereach/queue/redis-connection");
  const connection = new RedisConnection(url);
  // A restricted user may lack INFO.
  const info = await connection.use((client) => client.info().catch(() => "")).finally(() => connection.close());
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const policy = field("maxmemory_policy") ?? "noeviction";
  const [workers, { waiting }] = await Promise.all([queue.workers(), queue.depth()]);
  const { host } = new URL(url);
  const findings = [
    info
      ? ok("Redis", `${field("redis_version")} at ${host}`)
      : warning("Redis", `The version and settings of ${host} cannot be checked. Allow its user the command INFO.`),
  ];
  if (field("role") === "slave") {
    findings.push(fault("Redis", "It is a replica, which takes no jobs. Set CODEREACH_REDIS_URL to the primary."));
  }
  if (policy !== "noeviction") {
    findings.push(fault("Redis", `Under maxmemory-policy ${policy} it may drop jobs. Set it to noeviction.`));
  }
  if (field("aof_enabled") === "0") {
    findings.push(warning("Redis", "A restart may lose waiting jobs. Set appendonly to yes."));
  }
  if (settings.neo4jUrl === null) {
    findings.push(
      warning("Redis", "Without Neo4j, gateways and workers must all have this CODEREACH_HOME, on one machine."),
    );
  }
  const load = `${counted(waiting, "job")} waiting`;
  return [
    ...findings,
    workers
      ? ok("workers", `${workers} connected, ${load}`)
      : fault("workers", `None is connected; ${load}. Start one with \`codereach worker\`, with the same settings.`),
  ];
}

async function checkRepository(
  { store }: Runtime,
  { name, freshness, state, error }: RepositoryStatus,
): Promise<Finding[]> {
  const subject = `repository ${name}`;
  const findings: Finding[] = [];
  if (error && freshness === "UNREACHABLE") {
    findings.push(fault(subject, `${error.message} If it is gone for good, run \`codereach remove ${name}\`.`));
  } else if (error) {
    findings.push(
      fault(subject, `Its last index failed: ${error.message} Then run \`codereach index --repo ${name}\`.`),
    );
  } else if (!state) {
    findings.push(
      warning(subject, `It has no index yet. Unless one is running, run \`codereach index --repo ${name}\`.`),
    );
  } else if (isOldIndex(state.snapshot)) {
    findings.push(warning(subject, `An older codereach made its index. Run \`codereach index --repo ${name}\`.`));
  }
  if (!state) return findings;
  const pins = state.overlay === null ? [state] : [{ ...state, overlay: null }, state];
  for (const pin of pins) {
    const faults = await checkGraph(store, pin).catch((error: unknown) => {
      if (hasCode(error, "STORE_DAMAGED")) return ["Some of its stored rows or texts cannot be read."];
      throw error;
    });
    if (faults.length === 0) continue;
    return [...findings, fault(subject, `${faults.join(" ")} Run \`codereach index --repo ${name} --rebuild\`.`)];
  }
  return findings.length > 0
    ? findings
    : [ok(subject, `the graph of ${counted(state.snapshot.totals.files, "file")} is whole`)];
}

/** Checks an installation from the settings to each stored graph, and changes no index. */
export async function* examine(settings: Settings, repo?: string): AsyncGenerator<Finding> {
  yield* await checkGit();
  yield ok("parser", (await hasNativeParser()) ? "native" : PORTABLE_PARSER);
  yield* await attempt("data folder", () => checkDataFolder(settings));
  let runtime: Runtime;
  try {
    runtime = await openRuntime(settings, { lifetime: "command" });
  } catch (error) {
    yield fault("store", messageOf(error));
    return;
  }
  try {
    const { redisUrl } = settings;
    const store = await attempt("store", () => checkStore(runtime));
    yield* store;
    if (redisUrl !== null) yield* await attempt("Redis", () => checkRedis(redisUrl, runtime));
    if (store.some(({ verdict }) => verdict === "FAULT")) return;
    for (const status of await runtime.services.indexing.status(repo)) {
      yield* await attempt(`repository ${status.name}`, () => checkRepository(runtime, status));
    }
  } finally {
    await runtime.close();
  }
}
