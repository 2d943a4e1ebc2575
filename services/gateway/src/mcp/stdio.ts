import { serveStdio as serveEitherRevision } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./server.js";
import type { Backend } from "./tools.js";

const PARENT_CHECK_MS = 1000;

/**
 * Serves until the client goes. A killed client closes our input, unless another of its children inherited the pipe,
 * so the parent is watched too.
 */
export function serveStdio(backend: Backend, onGone: () => void): { close(): Promise<void> } {
  const parent = process.ppid;
  const watch = setInterval(() => process.ppid !== parent && onGone(), PARENT_CHECK_MS).unref();
  process.stdin.once("end", onGone);
  const server = serveEitherRevision(() => createMcpServer(backend));
  return {
    close() {
      clearInterval(watch);
      return server.close();
    },
  };
}
