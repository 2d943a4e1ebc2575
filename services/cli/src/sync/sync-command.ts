import { existsSync } from "node:fs";
import { counted, listSome } from "@codereach/model";
import type { Style } from "@codereach/reports/style";
import { readSettings } from "@codereach/settings";
import { readSyncFile } from "@codereach/sync/file";
import { countsOf, type Outcome, runSync, type SyncReport } from "@codereach/sync/run";
import { EXIT } from "../exit.js";
import { type ConnectionOptions, withConnection } from "../operations/connection.js";
import { forStdout, print, printJson, styleFor, tell } from "../terminal.js";

export interface SyncCommandOptions extends ConnectionOptions {
  prune?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const DEFAULT_FILES = ["codereach.yaml", "codereach.yml"] as const;
const INTENTIONS: Partial<Record<Outcome, string>> = { ADDED: "to add", UNCHECKED: "to check", REMOVED: "to remove" };

const wordFor = (outcome: Outcome, dryRun: boolean): string => (dryRun && INTENTIONS[outcome]) || outcome.toLowerCase();

function render(report: SyncReport, style: Style): string {
  const { file, dryRun, repositories, listingFailures } = report;
  const lines = listingFailures.map(
    ({ line, message }) => `${style.bad("failed")} ${style.path(`${file}:${line}`)}: ${message}`,
  );
  for (const { name, source, outcome, error, keptBecause } of repositories) {
    if (error) lines.push(`${style.bad("failed")} ${style.name(name)}: ${error.message}`);
    else if (keptBecause) lines.push(`${style.warning("kept")} ${style.name(name)}: ${keptBecause}`);
    else if (dryRun && INTENTIONS[outcome])
      lines.push(`${wordFor(outcome, true).padEnd(9)} ${style.name(name)}  ${style.faint(source)}`);
  }
  const spared = repositories.filter(({ outcome, keptBecause }) => outcome === "UNLISTED" && !keptBecause);
  if (spared.length > 0) {
    const advice = listingFailures.length > 0 ? "" : " --prune removes what is unlisted.";
    lines.push(`Indexed and not listed: ${listSome(spared.map(({ name }) => name))}.${advice}`);
  }
  const counts = countsOf(report).map(([outcome, count]) => `${count} ${wordFor(outcome, dryRun)}`);
  if (listingFailures.length > 0) counts.push(counted(listingFailures.length, "listing failure"));
  return [
    ...lines,
    `${style.heading(dryRun ? "Dry run" : "Synced")}: ${counts.join(", ") || "nothing passes the filters"}`,
  ].join("\n");
}

export async function runSyncCommand(given: string | undefined, options: SyncCommandOptions): Promise<void> {
  const { prune, dryRun, json } = options;
  const settings = readSettings({ server: options.server, home: options.home });
  const file = await readSyncFile(
    given ?? settings.syncFile ?? DEFAULT_FILES.find((name) => existsSync(name)) ?? DEFAULT_FILES[0],
  );
  const report = await withConnection(options, (connection) => {
    const { display } = connection;
    const say = (message: string): void => {
      display.clear();
      tell(message);
    };
    return runSync(file, connection, {
      forges: settings,
      prune,
      dryRun,
      onWait: say,
      onStatus: display.status,
      onResult({ name, outcome, commit }, done, total) {
        const count = `[${String(done).padStart(String(total).length)}/${total}]`;
        if (!dryRun)
          say(`${count} ${wordFor(outcome, false).padEnd(9)} ${name}${commit ? ` at ${commit.slice(0, 7)}` : ""}`);
      },
    });
  });
  await (json ? printJson(report) : print(render(forStdout(report), styleFor(process.stdout))));
  if (report.listingFailures.length > 0 || report.repositories.some(({ error }) => error))
    process.exitCode = EXIT.failure;
}
