import type { JobStatus } from "@codereach/model";
import type { Subscribe } from "@codereach/operations";
import { readSettings, type SettingFlags, type Settings } from "@codereach/settings";
import type { Client, ConnectOptions } from "../client.js";
import { tell } from "../terminal.js";
import type { JobDisplay } from "./progress.js";

export interface Connection extends Client {
  /** The gateway's address, or null when operations run in this process. */
  readonly server: string | null;
  /** Shows the jobs that this connection waits for. */
  readonly display: JobDisplay;
  subscribe: Subscribe;
}

export interface ConnectionOptions extends ConnectOptions {
  /** Questions are about what is staged, not about the working tree. */
  staged?: boolean;
  /** The command is about no repository in particular, so none is looked for or indexed on first use. */
  anywhere?: boolean;
  /** A service draws no progress bar, keeps its indexer warm, and looks at the working tree again for each request. */
  lifetime?: "command" | "service";
  /** Hears how far a first index or a job of this process is, and undefined when that has ended. */
  onJob?(job: Pick<JobStatus, "repo" | "progress"> | undefined): void;
}

/** Reads the settings and shows what is odd about them. */
function settingsFor(flags: SettingFlags): Settings {
  const settings = readSettings(flags);
  for (const warning of settings.warnings) tell(`warning: ${warning}`);
  return settings;
}

export async function connect(options: ConnectionOptions): Promise<Connection> {
  const settings = settingsFor({ server: options.server, home: options.home });
  if (settings.server === null) return (await import("./local-connection.js")).connectLocally(settings, options);
  return (await import("./remote-connection.js")).connectRemotely(settings.server, settings, options);
}

export async function withConnection<T>(
  options: ConnectionOptions,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await connect({ ...options, anywhere: true });
  try {
    return await work(connection);
  } finally {
    await connection.close();
  }
}
