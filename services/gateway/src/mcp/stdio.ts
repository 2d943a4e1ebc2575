import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer } from "./server.js";
import type { Request } from "./tools.js";

const PARENT_CHECK_MS = 1000;

/**
 * Serves until the client goes. A killed client closes our input, unless another of its children inherited the pipe,
 * so the parent is watched too.
 */
export async function serveStdio(request: Request, onGone: () => void): Promise<{ close(): Promise<void> }> {
  const server = createMcpServer(request);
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
