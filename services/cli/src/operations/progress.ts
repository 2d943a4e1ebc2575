import { PHASE_LABELS, type Progress } from "@codereach/model";
import type { JobStatusFragment } from "@codereach/operations";
import { harmless } from "../terminal.js";

export type ShownStatus = Omit<JobStatusFragment, "id">;

/** What a person sees of a job on stderr: a bar on a terminal, and anywhere the reason for a wait. */
export interface JobDisplay {
  progress(repo: string, progress: Progress | null): void;
  status(status: ShownStatus): void;
  /** Takes the bar away, before anything else is printed. */
  clear(): void;
}

interface Screen {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 80;

function progressLine(repo: string, { phase, done, total }: Progress): string {
  const label = `${repo}  ${PHASE_LABELS[phase].padEnd(8)}`;
  if (total <= 0) return label;
  const filled = Math.round(Math.min(done / total, 1) * BAR_WIDTH);
  return `${label}  ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)}  ${done}/${total}`;
}

function reasonToWait({ state, workers, attempts, error }: ShownStatus): string | null {
  // An outage uses no attempts.
  if (state === "RETRYING" && error && attempts === 0) return `Waiting for a server: ${error.message}`;
  if (state === "RETRYING" && error) return `Attempt ${attempts} failed, and will be repeated: ${error.message}`;
  if (state === "DONE" || state === "FAILED" || workers !== 0) return null;
  return "Waiting for a worker: none is connected. Start one with `codereach worker`; the job stays queued.";
}

export function jobDisplay({ bar }: { bar: boolean }, screen: Screen = process.stderr): JobDisplay {
  const animated = bar && screen.isTTY === true && process.env.TERM !== "dumb";
  let drawn: { phase: string; at: number } | null = null;
  let told: string | null = null;

  function draw(phase: string, line: string): void {
    if (!animated || (drawn?.phase === phase && Date.now() - drawn.at < REDRAW_MS)) return;
    drawn = { phase, at: Date.now() };
    screen.write(`\r${harmless(line).slice(0, (screen.columns || 80) - 1)}\x1b[K`);
  }

  function clear(): void {
    if (drawn) screen.write("\r\x1b[K");
    drawn = null;
  }

  function progress(repo: string, progress: Progress | null): void {
    if (progress) draw(progress.phase, progressLine(repo, progress));
  }

  return {
    progress,
    clear,
    status(status) {
      const reason = reasonToWait(status);
      if (reason !== null && reason !== told) {
        clear();
        screen.write(`${harmless(reason)}\n`);
        told = reason;
      }
      if (status.state === "WAITING" && status.workers) draw("WAITING", `${status.repo}  Waiting for a worker`);
      progress(status.repo, status.progress);
    },
  };
}
