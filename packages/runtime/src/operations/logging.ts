import { type JobEvent, repoOf } from "@codereach/queue";
import { type Settings, secretsOf } from "@codereach/settings";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";

export type { Logger };

/** Shorter texts turn up in ordinary words, where hiding them would only show what they are. */
const SHORTEST_HIDDEN = 6;

/** Hides the configured secrets, and the user and password of any URL, wherever in a line they turn up. */
export function scrubber(secrets: readonly string[]): (line: string) => string {
  const written = secrets
    .filter((secret) => secret.length >= SHORTEST_HIDDEN)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
  return (line) =>
    written
      .reduce((text, secret) => text.replaceAll(secret, "[hidden]"), line)
      .replace(/:\/\/[^\s/"]+@/g, "://[hidden]@");
}

/** JSON lines on stderr. */
export function createLogger(settings: Settings, service: string): Logger {
  const log = pino(
    {
      level: settings.logLevel,
      base: { service, pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: scrubber(secretsOf(settings)) },
    },
    destination({ dest: 2, sync: true }),
  );
  for (const warning of settings.warnings) log.warn(warning);
  return log;
}

const LEVELS = { started: "info", done: "info", retrying: "warn", failed: "error" } as const;

/** Never the task itself, which may hold a patch. */
export function logJob(log: Logger, { type, id, task, ...details }: JobEvent): void {
  const level = "warning" in details && details.warning ? "warn" : LEVELS[type];
  log[level]({ jobId: id, kind: task.kind, repo: repoOf(task), ...details }, `job ${type}`);
}
