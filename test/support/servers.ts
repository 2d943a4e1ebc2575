import { randomBytes } from "node:crypto";
import { startNeo4j } from "../../infra/services/neo4j.mjs";
import { startRedis } from "../../infra/services/redis.mjs";
import type { Server } from "../../infra/services/server.mjs";
import { afterEachFile } from "./file-end.js";

export { freePort } from "../../infra/services/server.mjs";
export type { Server };

export type Env = Record<string, string>;

const SHARED = ["CODEREACH_NEO4J_URL", "CODEREACH_NEO4J_USER", "CODEREACH_NEO4J_PASSWORD", "CODEREACH_REDIS_URL"];

const owned: Promise<Server>[] = [];
afterEachFile(async () => {
  await Promise.allSettled(owned.splice(0).map(async (server) => (await server).close()));
});

const newNamespace = (): string => `test-${randomBytes(6).toString("hex")}`;

/**
 * The settings of a new, empty installation on the Neo4j and Redis that all tests share. It has a namespace of its own,
 * so it sees no other test. Never stop or flush these servers; `ownNeo4j` and `ownRedis` are for that.
 */
export function sharedServers(): Env {
  const env: Env = { CODEREACH_NAMESPACE: newNamespace() };
  for (const name of SHARED) {
    const value = process.env[name];
    if (!value) throw new Error(`${name} is not set. Run this test under \`npm run -s with-services --\`.`);
    env[name] = value;
  }
  return env;
}

/** The options of `openNeo4jStore` for such settings. */
export const neo4jOptions = (env: Env = sharedServers()) => ({
  url: env.CODEREACH_NEO4J_URL,
  user: env.CODEREACH_NEO4J_USER,
  password: env.CODEREACH_NEO4J_PASSWORD,
  namespace: env.CODEREACH_NAMESPACE,
});

function own(server: Promise<Server>): Promise<Server> {
  owned.push(server);
  return server;
}

/** A server to stop, pause and restart, which goes when the test file ends. Spread its `env` over the shared settings. */
export const ownRedis = (mode?: "cluster" | "sentinel"): Promise<Server> => own(startRedis(mode));

/** As `ownRedis`. A start takes several seconds, so a test file should need no more than one. */
export const ownNeo4j = (): Promise<Server> => own(startNeo4j());
