import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer } from "./server.js";
import type { Backend } from "./tools.js";

const PARENT_CHECK_MS = 1000;

/**
 * Serves until the client goes. A killed client closes our input, unless another of its children inherited the pipe,
 * so the parent is watched too.
 */
export async function serveStdio(backend: Backend, onGone: () => void): Promise<{ close(): Promise<void> }> {
  const server = createMcpServer(backend);
  const parent = process.ppid;
  const watch = setInterval(() => process.ppid !== parent && onGone(), PARENT_CHECK_MS).unref();
  process.stdin.once("end", onGone);
  await server.connect(new StdioServerTransport());
  return {
    close() {
      clearInterval(watch);
      return server.close();
    },
  };
}
