import type { BatchRequest } from "typescript/proto";
import type { CompilerProcess, Method, Params, Result } from "./process.js";

interface Waiting {
  request: BatchRequest;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Lets many tasks each await their own requests, and sends as one batch all that they ask before they all wait. */
export function batchedRequests(compiler: CompilerProcess) {
  let waiting: Waiting[] = [];

  async function send(): Promise<void> {
    const batch = waiting;
    waiting = [];
    try {
      const { responses } = await compiler.request("batchRequests", { requests: batch.map(({ request }) => request) });
      for (const [at, { resolve }] of batch.entries()) {
        const response = responses[at];
        if (!response || response.error) throw new Error(response?.error ?? "its answer is too large");
        resolve(response.result);
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return <M extends Method & BatchRequest["method"]>(method: M, params: Params<M>): Promise<Result<M>> =>
    new Promise((resolve, reject) => {
      // A tick that a microtask asks for comes after all other microtasks.
      if (waiting.length === 0) queueMicrotask(() => process.nextTick(send));
      waiting.push({ request: { method, params }, resolve, reject });
    });
}
