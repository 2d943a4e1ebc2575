import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CodereachError, messageOf, type Store } from "@codereach/model";
import { dataFolderOf, type Settings } from "@codereach/settings";

export const sqliteFileOf = (settings: Settings): string => join(dataFolderOf(settings), "index.db");

/** Only its owner may enter it, because it holds source code. */
export function makeDataFolder(settings: Settings): void {
  const folder = dataFolderOf(settings);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const message = `The data folder ${folder} cannot be made (${messageOf(cause)}). Set CODEREACH_HOME to a folder that you can write.`;
    throw new CodereachError("BAD_SETTINGS", message, { cause });
  }
}

/** Loads only the driver that the settings ask for. */
export async function openStore(settings: Settings, { plansAhead = false } = {}): Promise<Store> {
  if (settings.neo4jUrl === null) {
    makeDataFolder(settings);
    const { openSqliteStore } = await import("@codereach/store-sqlite");
    return openSqliteStore(sqliteFileOf(settings));
  }
  const { openNeo4jStore } = await import("@codereach/store-neo4j");
  return openNeo4jStore({
    url: settings.neo4jUrl,
    user: settings.neo4jUser,
    password: settings.neo4jPassword ?? "",
    database: settings.neo4jDatabase ?? undefined,
    namespace: settings.namespace,
    timeoutMs: Math.round(settings.neo4jTimeoutSeconds * 1000),
    plansAhead,
  });
}
