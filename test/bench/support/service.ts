import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { startNeo4j } from "../../../infra/services/neo4j.mjs";
import { startRedis } from "../../../infra/services/redis.mjs";
import type { Server } from "../../../infra/services/server.mjs";
import { COMMAND, type Env } from "./command.js";
import { untilIdle } from "./costs.js";

export interface Service {
  /** A gateway's address. */
  url: string;
  pid: number;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** Starts a gateway or a worker, and passes on the message of each line that it logs. */
export function startService(
  env: Env,
  args: string[],
  onMessage?: (message: string) => void,
  command = COMMAND,
): Promise<Service> {
  const child = spawn(process.execPath, [command, ...args], { env, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "close");
  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<unknown> {
    child.kill(signal);
    return ended;
  }
  return new Promise((resolve, reject) => {
    let last = "";
    createInterface(child.stderr).on("line", (line) => {
      last = line;
      const { msg = "", url = "" } = line.startsWith("{") ? JSON.parse(line) : {};
      if (msg === "worker started" || msg === "gateway started") resolve({ url, pid: child.pid!, stop });
      onMessage?.(msg);
    });
    void ended.then(() => reject(new Error(`codereach ${args[0]} ended: ${last}`)));
  });
}

/** Runs a gateway or a worker for as long as some work takes. */
export async function withService<T>(env: Env, args: string[], work: (service: Service) => Promise<T>): Promise<T> {
  const service = await startService(env, args);
  try {
    return await work(service);
  } finally {
    await service.stop();
  }
}

export const withGateway = <T>(env: Env, work: (gateway: Service) => Promise<T>): Promise<T> =>
  withService(env, ["serve", "--port", "0"], work);

/** As a standing worker would be, it has loaded the languages and fallen idle before the work begins. */
export const withWorker = <T>(env: Env, work: (worker: Service) => Promise<T>): Promise<T> =>
  withService(env, ["worker"], async (worker) => {
    await untilIdle(worker.pid);
    return work(worker);
  });

/** The data of a GraphQL operation. Any error is thrown. */
export async function query({ url }: Service, text: string, variables?: object, signal?: AbortSignal) {
  const reply = await fetch(`${url}/graphql`, {
    method: "POST",
    signal,
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query: text, variables }),
  });
  const { data, errors } = await reply.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

export interface Servers {
  neo4j: Server;
  redis: Server;
  /** The settings that point at both. */
  env: Env;
}

/** Runs a throw-away Neo4j and Redis for as long as some work takes. */
export async function withServers<T>(work: (servers: Servers) => Promise<T>, neo4jSettings = {}): Promise<T> {
  const starting = [startRedis(), startNeo4j(neo4jSettings)];
  try {
    const [redis, neo4j] = await Promise.all(starting);
    return await work({ neo4j, redis, env: { ...redis.env, ...neo4j.env } });
  } finally {
    await Promise.allSettled(starting.map(async (server) => (await server).close()));
  }
}
