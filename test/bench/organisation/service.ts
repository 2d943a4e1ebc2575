import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../../dist/codereach.js", import.meta.url));

export type Env = Record<string, string | undefined>;

export interface Service {
  /** A gateway's address. */
  url: string;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

/** Starts a gateway or a worker, and passes on the message of each line that it logs. */
export function startService(env: Env, args: string[], onMessage?: (message: string) => void): Promise<Service> {
  const child = spawn(process.execPath, [COMMAND, ...args], { env, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "close");
  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<unknown> {
    child.kill(signal);
    return ended;
  }
  return new Promise((resolve, reject) => {
    let last = "";
    createInterface(child.stderr).on("line", (line) => {
      last = line;
      const { msg = "", url = "" } = line.startsWith("{") ? JSON.parse(line) : {};
      if (msg === "worker started" || msg === "gateway started") resolve({ url, stop });
      onMessage?.(msg);
    });
    void ended.then(() => reject(new Error(`codereach ${args[0]} ended: ${last}`)));
  });
}
