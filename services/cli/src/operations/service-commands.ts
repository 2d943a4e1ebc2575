import { readSettings } from "@codereach/settings";
import { runUntilSignal } from "../signals.js";
import { print } from "../terminal.js";

interface ServiceOptions {
  home?: string;
  host?: string;
  port?: string;
  concurrency?: string;
}

export function runServe({ home, host, port }: ServiceOptions): Promise<void> {
  const settings = readSettings({ home, host, port });
  return runUntilSignal(async () => {
    const gateway = await (await import("@codereach/gateway")).startGateway(settings);
    await print(`Explorer: ${gateway.url}/\nGraphQL and GraphiQL: ${gateway.url}/graphql\nMCP: ${gateway.url}/mcp`);
    return gateway;
  });
}

export function runWorker({ home, host, port, concurrency }: ServiceOptions): Promise<void> {
  const settings = readSettings({ home, host, workerPort: port, workerConcurrency: concurrency });
  return runUntilSignal(async () => (await import("@codereach/worker")).startWorker(settings));
}
