import { readSettings } from "@codereach/runtime/settings";
import { EXIT } from "../exit.js";
import { print } from "../terminal.js";

export interface ServiceOptions {
  home?: string;
  host?: string;
  port?: string;
  concurrency?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** A terminal and a parent such as npm may each pass on the same Ctrl-C. */
const REPEAT_MS = 500;
const LINGER_MS = 1000;

/** Runs a service until SIGINT or SIGTERM, then closes it. A second signal ends the process at once. */
export async function runUntilSignal(start: () => Promise<{ close(): Promise<void> }>): Promise<void> {
  let firstAt: number | undefined;
  const signalled = new Promise<void>((resolve) => {
    const onSignal = (): void => {
      firstAt ??= Date.now();
      if (Date.now() - firstAt > REPEAT_MS) process.exit(EXIT.failure);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
  });
  try {
    const service = await start();
    await signalled;
    await service.close();
  } finally {
    // A driver whose server is down may go on trying to connect.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}

export function runServe({ home, host, port }: ServiceOptions): Promise<void> {
  const settings = readSettings({ home, host, port });
  return runUntilSignal(async () => {
    const gateway = await (await import("@codereach/gateway")).startGateway(settings);
    await print(`GraphQL and GraphiQL: ${gateway.url}/graphql`);
    return gateway;
  });
}

export function runWorker({ home, host, port, concurrency }: ServiceOptions): Promise<void> {
  const settings = readSettings({ home, host, workerPort: port, workerConcurrency: concurrency });
  return runUntilSignal(async () => (await import("@codereach/worker")).startWorker(settings));
}
