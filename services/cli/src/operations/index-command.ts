import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CodereachError, counted, fromErrorData } from "@codereach/model";
import {
  IndexDocument,
  IndexProgressDocument,
  type IndexSummaryFragment,
  type JobFragment,
} from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import { forStdout, print, printJson, styleFor } from "../terminal.js";
import { type Connection, type ConnectionOptions, withConnection } from "./connection.js";
import { indented, problemLines, totalsLines } from "./summary.js";

export interface IndexOptions extends ConnectionOptions {
  name?: string;
  branch?: string;
  rebuild?: boolean;
  wait: boolean;
  json?: boolean;
}

const FILES_SHOWN = 3;

/** A folder becomes absolute, since the process that reads it may stand elsewhere. */
const sourceOf = (input: string): string =>
  existsSync(input) || !/^[^/\\:]{2,}:/.test(input) ? resolve(input) : input;

async function finished(connection: Connection, { id }: JobFragment): Promise<JobFragment> {
  for await (const { job } of connection.subscribe(IndexProgressDocument, { id })) {
    connection.display.status(job);
    if (job.state === "DONE" || job.state === "FAILED") return job;
  }
  throw new CodereachError(
    "UNAVAILABLE",
    `The gateway stopped before job ${id} finished. Run \`codereach index\` again to wait for the result.`,
  );
}

function renderSummary(repo: string, summary: IndexSummaryFragment, style: Style): string {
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
    const { job: queued } = await connection.request(IndexDocument, { ...variables, rebuild });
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
