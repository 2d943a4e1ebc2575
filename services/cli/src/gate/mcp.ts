import { resolve } from "node:path";
import { CodereachError } from "@codereach/model";
import type { ConnectOptions } from "../client.js";
import { type Connection, connect } from "../operations/connection.js";
import { runUntilSignal } from "../operations/service-commands.js";

/** Answers the client's greeting at once: the store opens, and the repository is indexed, at the first call of a tool. */
export function runMcp(folder: string | undefined, given: ConnectOptions): Promise<void> {
  const options = { ...given, home: given.home && resolve(given.home) };
  try {
    process.chdir(folder ?? ".");
  } catch {
    throw new CodereachError("BAD_SOURCE", `${folder} is not a folder. Name the repository's folder, or leave it out.`);
  }
  let connecting: Promise<Connection> | undefined;
  const connection = (): Promise<Connection> => {
    connecting ??= connect({ ...options, lifetime: "service" }).catch((error: unknown) => {
      connecting = undefined;
      throw error;
    });
    return connecting;
  };
  return runUntilSignal(async () => {
    const { serveStdio } = await import("@codereach/gateway/mcp/stdio");
    const server = await serveStdio(
      async (query, variables) => {
        const client = await connection();
        return client.request(query, { repo: client.repo, ...variables });
      },
      () => process.kill(process.pid, "SIGTERM"),
    );
    return {
      async close() {
        await server.close();
        // A first index may still be running, and nobody is left to wait for it.
        void connecting?.then((client) => client.close()).catch(() => {});
      },
    };
  });
}
