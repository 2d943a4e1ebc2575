import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CodereachError, counted, fromErrorData } from "@codereach/model";
import type { Style } from "@codereach/reports/style";
import { forStdout, print, printJson, styleFor } from "../terminal.js";
import { type Connection, type ConnectionOptions, withConnection } from "./connection.js";
import type { ShownStatus } from "./progress.js";
import { indented, type ProblemFile, problemLines, TOTALS_FIELDS, type Totals, totalsLines } from "./summary.js";

export interface IndexOptions extends ConnectionOptions {
  name?: string;
  branch?: string;
  rebuild?: boolean;
  wait: boolean;
  json?: boolean;
}

interface Summary {
  commit: string | null;
  dirty: boolean;
  changed: boolean;
  filesWritten: number;
  filesLinked: number;
  milliseconds: number;
  totals: Totals;
  problemFiles: ProblemFile[];
}

type Job = ShownStatus & { id: string; summary: Summary | null };

const JOB_FIELDS = `id repo state attempts workers progress { phase done total } error { code message }
  summary { commit dirty changed filesWritten filesLinked milliseconds ${TOTALS_FIELDS} problemFiles { path code message } }`;

const INDEX = `mutation Index($source: String, $name: String, $branch: String, $rebuild: Boolean) {
  job: indexRepository(source: $source, name: $name, branch: $branch, rebuild: $rebuild) { ${JOB_FIELDS} }
}`;
const PROGRESS = `subscription Progress($id: ID!) { job: jobProgress(id: $id) { ${JOB_FIELDS} } }`;

const FILES_SHOWN = 3;

/** A folder becomes absolute, since the process that reads it may stand elsewhere. */
const sourceOf = (input: string): string =>
  existsSync(input) || !/^[^/\\:]{2,}:/.test(input) ? resolve(input) : input;

async function finished(connection: Connection, { id }: Job): Promise<Job> {
  for await (const { job } of connection.subscribe<{ job: Job }>(PROGRESS, { id })) {
    connection.display.status(job);
    if (job.state === "DONE" || job.state === "FAILED") return job;
  }
  throw new CodereachError(
    "UNAVAILABLE",
    `The gateway stopped before job ${id} finished. Run \`codereach index\` again to wait for the result.`,
  );
}

function renderSummary(repo: string, summary: Summary, style: Style): string {
  const { commit, dirty, changed, filesWritten, milliseconds, totals, problemFiles } = summary;
  const state = `${style.name(repo)}${commit ? ` at ${commit.slice(0, 7)}` : ""}${dirty ? " with uncommitted edits" : ""}`;
  const written = filesWritten >= totals.files ? "" : `, ${counted(filesWritten, "file")} updated`;
  const heading = changed
    ? `${style.good("Indexed")} ${state} in ${(milliseconds / 1000).toFixed(1)} s${written}`
    : `${state} is ${style.good("up to date")}`;
  return [
    heading,
    ...indented([...totalsLines(totals), ...problemLines(totals, problemFiles, FILES_SHOWN, style)]),
  ].join("\n");
}

export function runIndex(input: string | undefined, options: IndexOptions): Promise<void> {
  const { name, branch, repo, rebuild, wait, json } = options;
  if (repo !== undefined && (input !== undefined || name !== undefined)) {
    throw new CodereachError(
      "BAD_INPUT",
      "--repo updates an indexed repository from its own source. To name a new one, use --name.",
    );
  }
  if (input === "") throw new CodereachError("BAD_INPUT", "The source is empty. Give a folder or a git URL.");
  const variables = repo === undefined ? { source: sourceOf(input ?? "."), name, branch } : { name: repo, branch };
  return withConnection(options, async (connection) => {
    const { job: queued } = await connection.request<{ job: Job }>(INDEX, { ...variables, rebuild });
    // A job of this process would end with it.
    const detached = !wait && (connection.server !== null || queued.workers !== null);
    const job = detached ? queued : await finished(connection, queued);
    connection.display.clear();
    if (job.state === "FAILED" && job.error) throw fromErrorData(job.error);
    if (json) return printJson({ indexRepository: job });
    const { repo: shown, summary } = forStdout(job);
    await print(summary ? renderSummary(shown, summary, styleFor(process.stdout)) : `Queued ${shown} as job ${job.id}`);
  });
}
