// The Redis queue, its workers and the sandboxes are imported by file, so that a plain query loads none of them.
export * from "./local-queue.js";
export * from "./port.js";
export type { RetryPolicy } from "./retries.js";
export * from "./tasks.js";
export * from "./waiting.js";
