import { resolve, sep } from "node:path";
import { CodereachError, type JobStatus } from "@codereach/model";
import { readSettings } from "@codereach/settings";
import type { ConnectOptions } from "../client.js";
import { type Connection, connect } from "../operations/connection.js";
import { runUntilSignal } from "../signals.js";

/** Answers the client's greeting at once: the store opens, and the repository is indexed, at the first call of a tool. */
export function runMcp(folder: string | undefined, given: ConnectOptions): Promise<void> {
  const options = { ...given, home: given.home && resolve(given.home) };
  // The client may know the folder by a symbolic link, which the process's own folder has lost.
  const asGiven = resolve(folder ?? ".");
  try {
    process.chdir(folder ?? ".");
  } catch {
    throw new CodereachError("BAD_SOURCE", `${folder} is not a folder. Name the repository's folder, or leave it out.`);
  }
  let connecting: Promise<Connection> | undefined;
  let job: Pick<JobStatus, "repo" | "progress"> | undefined;
  const onJob = (latest: typeof job): void => {
    job = latest;
  };
  const connection = (): Promise<Connection> => {
    connecting ??= connect({ ...options, lifetime: "service", onJob }).catch((error: unknown) => {
      connecting = undefined;
      throw error;
    });
    return connecting;
  };
  return runUntilSignal(async (stop) => {
    const { serveStdio } = await import("@codereach/gateway/mcp/stdio");
    const server = serveStdio(
      {
        waitSeconds: () => readSettings({ server: options.server, home: options.home }).mcpWaitSeconds,
        ownJob: () => job,
        async request(query, variables, signal) {
          const client = await connection();
          return client.request(query, { repo: client.repo, ...variables }, signal);
        },
        async standpoint() {
          const { repo, checkout } = await connection();
          const up = (checkout?.folder ?? "").replace(/[^/]+/g, "..");
          const roots = checkout ? [process.cwd(), asGiven].map((here) => resolve(here, up).replaceAll(sep, "/")) : [];
          return { repo, roots };
        },
      },
      stop,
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
