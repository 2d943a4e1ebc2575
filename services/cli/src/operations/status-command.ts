import { counted, listSome } from "@codereach/model";
import {
  type ProblemPageFragment,
  ProblemsDocument,
  type ProblemsQuery,
  type RepositoryStatusFragment,
  StatusDocument,
} from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import { fetchPages } from "../paging.js";
import { forStdout, print, printJson, styleFor } from "../terminal.js";
import { type Connection, type ConnectionOptions, withConnection } from "./connection.js";
import { indented, problemLines, totalsLines } from "./summary.js";

export interface StatusOptions extends ConnectionOptions {
  all?: boolean;
  json?: boolean;
}

const FILES_SHOWN = 10;

function verdictOf({ freshness, staleFileCount }: RepositoryStatusFragment, style: Style): string {
  switch (freshness) {
    case "FRESH":
      return style.good("fresh");
    case "STALE":
      return style.warning(
        `stale${staleFileCount > 0 ? ` in ${counted(staleFileCount, "file")}` : ""}; the next query updates it`,
      );
    case "UNCHECKED":
      return style.good("indexed");
    case "UNREACHABLE":
      return style.bad("source unreachable; the last index still answers");
    case "NOT_INDEXED":
      return style.bad("not indexed yet");
  }
}

function renderRepository(repository: RepositoryStatusFragment, most: number, style: Style): string {
  const { name, source, commit, dirty, indexedAt, totals, staleFiles, staleFileCount, problemFiles, error } =
    repository;
  const lines = [style.path(source.worktree ?? source.location) + (source.branch ? ` (${source.branch})` : "")];
  if (indexedAt) {
    const state = commit ? `${commit.slice(0, 7)}${dirty ? " with uncommitted edits" : ""}, indexed` : "Indexed";
    lines.push(`${state} ${indexedAt.slice(0, 19).replace("T", " ")} UTC`);
  }
  if (staleFileCount > 0) {
    // The list is cut short, but its length is all that counts beyond the first few.
    lines.push(
      `Changed: ${listSome(
        Array.from({ length: staleFileCount }, (_, at) => staleFiles[at] ?? ""),
        FILES_SHOWN,
      )}`,
    );
  }
  if (error)
    lines.push(
      style.bad(repository.freshness === "UNREACHABLE" ? error.message : `The last index failed: ${error.message}`),
    );
  if (totals) lines.push(...totalsLines(totals), ...problemLines(totals, problemFiles.nodes, most, style));
  return [`${style.name(name)}  ${verdictOf(repository, style)}`, ...indented(lines)].join("\n");
}

async function allProblems(connection: Connection, repo: string): Promise<ProblemPageFragment | undefined> {
  const listOf = (data: ProblemsQuery): ProblemPageFragment | undefined => data.repositories.nodes[0]?.problemFiles;
  return listOf(
    await fetchPages((page) => connection.request(ProblemsDocument, { repo, ...page }), listOf, { all: true }),
  );
}

export function runStatus(options: StatusOptions): Promise<void> {
  return withConnection(options, async (connection) => {
    const data = await fetchPages(
      (page) => connection.request(StatusDocument, { repo: options.repo, ...page }),
      (listing) => listing.repositories,
      { all: true },
    );
    for (const repository of data.repositories.nodes) {
      if (!options.all || !repository.problemFiles.pageInfo.hasNextPage) continue;
      repository.problemFiles = (await allProblems(connection, repository.name)) ?? repository.problemFiles;
    }
    if (options.json) return printJson(data);
    const style = styleFor(process.stdout);
    const { nodes } = forStdout(data).repositories;
    const most = options.all ? Number.POSITIVE_INFINITY : FILES_SHOWN;
    const shown = nodes.map((repository) => renderRepository(repository, most, style));
    if (nodes.some(({ totals }) => totals?.problems.some(({ files }) => files > most))) {
      shown.push(style.faint("Add --all to list every skipped file."));
    }
    await print(shown.join("\n\n") || "Nothing is indexed yet. Run `codereach index` with a folder or a git URL.");
  });
}
