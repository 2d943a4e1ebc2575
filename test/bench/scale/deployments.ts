import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Env, installation } from "../support/command.js";
import { bytesIn } from "../support/costs.js";
import { type Servers, withServers, withWorker } from "../support/service.js";

export const STORES = { sqlite: "SQLite", neo4j: "Neo4j" };
export type StoreName = keyof typeof STORES;

/** The stores that a `--stores` option lists; null if it lists anything else. */
export function storesIn(option: string): StoreName[] | null {
  const names = option.split(",");
  return names.every((name) => Object.hasOwn(STORES, name)) ? (names as StoreName[]) : null;
}

const CHECKPOINT_SECONDS = 5;

const NEO4J_SETTINGS = {
  // As in docker-compose.yml.
  "server.memory.pagecache.size": "1g",
  // Its files have their size only after a checkpoint, which the Community edition cannot be asked for.
  "db.checkpoint.interval.time": `${CHECKPOINT_SECONDS}s`,
};

/** The size of Neo4j's store and indexes, without its logs, once what was written until then has reached the disk. */
export async function bytesOnServer({ servers }: Deployment, writtenAt: number): Promise<number> {
  if (!servers) return 0;
  await sleep(Math.max(0, writtenAt + 2000 * CHECKPOINT_SECONDS - Date.now()));
  return bytesIn(join(servers.neo4j.folder, "data/databases/neo4j"));
}

/** The embedded store, or Neo4j with Redis. */
export interface Deployment {
  title: string;
  servers: Servers | null;
  /** The environment of an installation of its own, which starts empty. */
  install(name: string, settings?: Env): Env;
  /** Runs a worker, where jobs need one, for as long as some work takes. */
  withWorkers<T>(env: Env, work: (pids: number[]) => Promise<T>): Promise<T>;
}

export function withDeployment<T>(folder: string, store: StoreName, work: (it: Deployment) => Promise<T>): Promise<T> {
  const deploy = (servers: Servers | null): Promise<T> =>
    work({
      title: STORES[store],
      servers,
      install: (name, settings) =>
        installation(join(folder, store, name), {
          ...servers?.env,
          ...settings,
          CODEREACH_NAMESPACE: name,
          CODEREACH_MAX_REQUESTS_PER_MINUTE: "0",
        }),
      withWorkers: (env, task) => (servers ? withWorker(env, ({ pid }) => task([pid])) : task([])),
    });
  return store === "neo4j" ? withServers(deploy, NEO4J_SETTINGS) : deploy(null);
}
