import { hashOf, type Records } from "@codereach/model";
import type { JobQueue, RetryPolicy } from "@codereach/queue";
import { RedisConnection } from "@codereach/queue/redis-connection";
import { openRedisQueue } from "@codereach/queue/redis-queue";
import { redisRecords } from "@codereach/queue/redis-records";
import type { Settings } from "@codereach/settings";

export interface OpenRedis {
  connection: RedisConnection;
  prefix: string;
  queue: JobQueue;
  records: Records;
}

/** On SQLite a worker with another data folder would index into a store that nobody reads, so it gets another queue. */
const prefixOf = ({ namespace, neo4jUrl, home }: Settings): string =>
  `codereach:${namespace}${neo4jUrl === null ? `:${hashOf(home)}` : ""}`;

/** Closing the queue closes the connection. */
export function openRedis(url: string, settings: Settings, retries: RetryPolicy): OpenRedis {
  const connection = new RedisConnection(url);
  const prefix = prefixOf(settings);
  const queue = openRedisQueue({ connection, prefix, retries });
  const close = (): Promise<void> => queue.close().finally(() => connection.close());
  return { connection, prefix, queue: { ...queue, close }, records: redisRecords(connection, prefix) };
}

/** For a service, which should not start on a Redis that can never work. It may start on one that is down. */
export async function refuseUnsupportedRedis(url: string): Promise<void> {
  const connection = new RedisConnection(url);
  await connection.refuseUnsupported().finally(() => connection.close());
}
