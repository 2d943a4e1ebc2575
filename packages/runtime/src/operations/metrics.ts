import type { JobEvent, JobQueue } from "@codereach/queue";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  registry: Registry;
  countJob(event: JobEvent): void;
  watchQueue(queue: JobQueue): void;
}

/** No label names a repository, so metrics show nothing that access control hides. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const attempts = new Histogram({
    name: "codereach_job_duration_seconds",
    help: "Attempts at jobs in this process, by kind and outcome.",
    labelNames: ["kind", "outcome"],
    buckets: [0.05, 0.25, 1, 5, 15, 60, 300, 1800],
    registers,
  });
  return {
    registry,
    countJob(event) {
      if (event.type === "started") return;
      attempts.observe({ kind: event.task.kind, outcome: event.type }, event.milliseconds / 1000);
    },
    watchQueue(queue) {
      new Gauge({
        name: "codereach_queue_jobs",
        help: "Unfinished jobs of the whole installation, by state. Absent while Redis is down.",
        labelNames: ["state"],
        registers,
        async collect() {
          const depth = await queue.depth().catch(() => ({}));
          this.reset();
          for (const [state, count] of Object.entries<number>(depth)) this.set({ state }, count);
        },
      });
    },
  };
}
