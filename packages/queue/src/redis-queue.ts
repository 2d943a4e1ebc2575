import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { checkTask } from "./payloads.js";
import { type JobQueue, MAX_LISTED_JOBS } from "./port.js";
import { RESTRICTED, type RedisConnection } from "./redis-connection.js";
import { laneOfId, optionsFor, queuesOf, type Returned, readJob } from "./redis-jobs.js";
import { countWorkers } from "./redis-presence.js";
import type { RetryPolicy } from "./retries.js";
import { LANES, type Lane, laneOf, type Task } from "./tasks.js";

export interface RedisQueueOptions {
  connection: RedisConnection;
  prefix: string;
  retries: RetryPolicy;
}

const LONGEST_PAUSE_MS = 200;

/** The producer's side of BullMQ. The caller closes the connection. */
export function openRedisQueue({ connection, prefix, retries }: RedisQueueOptions): JobQueue {
  const queues = new Map<string, Queue<Task, Returned>>();

  const inQueue = <T>(name: string, work: (queue: Queue<Task, Returned>) => Promise<T>): Promise<T> =>
    connection.use(async (client) => {
      const queue =
        queues.get(name) ??
        new Queue<Task, Returned>(name, { ...RESTRICTED, connection: client, prefix }).on("error", () => {});
      queues.set(name, queue);
      // A queue whose first handshake failed stays broken, so the next call makes another.
      await queue.waitUntilReady().catch((error: unknown) => {
        queues.delete(name);
        void queue.close().catch(() => {});
        throw error;
      });
      return work(queue);
    });
  const current = (lane: Lane): string => queuesOf(lane)[0];

  return {
    async add(payload) {
      const task = checkTask(payload);
      const job = await inQueue(current(laneOf(task)), (queue) =>
        queue.add(task.kind, task, optionsFor(task, retries)),
      );
      return String(job.id);
    },
    async get(id) {
      const lane = laneOfId(id);
      for (const name of lane ? queuesOf(lane) : []) {
        const [stored, state] = await inQueue(name, (queue) => Promise.all([queue.getJob(id), queue.getJobState(id)]));
        if (stored) return readJob(id, stored, state);
      }
      return null;
    },
    async unfinished() {
      const lists = (["active", "waiting", "delayed"] as const).flatMap((state) =>
        LANES.flatMap(queuesOf).map(async (name) => {
          const stored = await inQueue(name, (queue) => queue.getJobs(state, 0, MAX_LISTED_JOBS - 1, true));
          // A job may be removed between the reading of its id and of its data.
          return stored.filter(Boolean).map((job) => readJob(String(job.id), job, state));
        }),
      );
      return (await Promise.all(lists)).flat();
    },
    // Unlike a subscription, polling survives a restart of Redis. The pauses lengthen a wait by about 2%.
    pause: (waitedMs) => sleep(Math.min(5 + waitedMs / 50, LONGEST_PAUSE_MS)),
    workers: () => countWorkers(connection, prefix),
    async depth() {
      const lanes = await Promise.all(
        LANES.flatMap(queuesOf).map((name) =>
          inQueue(name, (queue) => queue.getJobCounts("waiting", "active", "delayed")),
        ),
      );
      const total = (state: string): number => lanes.reduce((sum, counts) => sum + (counts[state] ?? 0), 0);
      return { waiting: total("waiting"), running: total("active"), retrying: total("delayed") };
    },
    async ping() {
      await connection.use((client) => client.ping());
    },
    async close() {
      await Promise.allSettled([...queues.values()].map((queue) => queue.close()));
    },
  };
}
