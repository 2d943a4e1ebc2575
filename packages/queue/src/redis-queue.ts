import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { checkTask } from "./payloads.js";
import type { JobQueue } from "./port.js";
import type { RedisConnection } from "./redis-connection.js";
import { laneOfId, optionsFor, type Returned, readJob } from "./redis-jobs.js";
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
  const queues = new Map<Lane, Queue<Task, Returned>>();

  const inLane = <T>(lane: Lane, work: (queue: Queue<Task, Returned>) => Promise<T>): Promise<T> =>
    connection.use(async (client) => {
      const queue =
        queues.get(lane) ?? new Queue<Task, Returned>(lane, { connection: client, prefix }).on("error", () => {});
      queues.set(lane, queue);
      // A queue whose first handshake failed stays broken, so the next call makes another.
      await queue.waitUntilReady().catch((error: unknown) => {
        queues.delete(lane);
        void queue.close().catch(() => {});
        throw error;
      });
      return work(queue);
    });

  return {
    async add(payload) {
      const task = checkTask(payload);
      const job = await inLane(laneOf(task), (queue) => queue.add(task.kind, task, optionsFor(task, retries)));
      return String(job.id);
    },
    async get(id) {
      const lane = laneOfId(id);
      if (!lane) return null;
      const [stored, state] = await inLane(lane, (queue) => Promise.all([queue.getJob(id), queue.getJobState(id)]));
      return stored ? readJob(id, stored, state) : null;
    },
    // Polling has no subscription to lose when Redis restarts, and adds at most a fiftieth to a wait.
    pause: (waitedMs) => sleep(Math.min(5 + waitedMs / 50, LONGEST_PAUSE_MS)),
    workers: () => inLane("index", (queue) => queue.getWorkersCount()),
    async depth() {
      const lanes = await Promise.all(
        LANES.map((lane) => inLane(lane, (queue) => queue.getJobCounts("waiting", "active", "delayed"))),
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
