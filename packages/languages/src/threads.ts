import type { Worker } from "node:worker_threads";
import { CodereachError, messageOf } from "@codereach/model";

/** Calls a thread that parses a language, and that answers each message in turn. */
export function inWorker<Request, Reply>(worker: Worker, language: string): (request: Request) => Promise<Reply> {
  const waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;
  worker.on("message", (reply: Reply) => waiting.shift()?.resolve(reply));
  worker.on("error", (cause) => {
    const message = `The thread that parses ${language} failed: ${messageOf(cause)}. Exclude very large files, or allow more memory.`;
    failure = new CodereachError("INDEX_FAILED", message, { cause });
    for (const { reject } of waiting.splice(0)) reject(failure);
  });
  return (request) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.push({ resolve, reject });
      worker.postMessage(request);
    });
}
