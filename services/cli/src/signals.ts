import { once } from "node:events";
import { EXIT } from "./exit.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** A terminal and a parent such as npm may each pass on the same Ctrl-C. */
const REPEAT_MS = 500;
const LINGER_MS = 1000;

/** Runs a service until SIGINT, SIGTERM or its own call of `stop`. A second signal ends the process at once. */
export async function runUntilSignal(start: (stop: () => void) => Promise<{ close(): Promise<void> }>): Promise<void> {
  const stopping = new AbortController();
  const stopped = once(stopping.signal, "abort");
  const stop = (): void => stopping.abort();
  let firstAt: number | undefined;
  const onSignal = (): void => {
    firstAt ??= Date.now();
    if (Date.now() - firstAt > REPEAT_MS) process.exit(EXIT.failure);
    stop();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    const service = await start(stop);
    await stopped;
    await service.close();
  } finally {
    // A driver whose server is down may go on trying to connect.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
