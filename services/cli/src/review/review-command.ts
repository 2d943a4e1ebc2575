import { CodereachError, shellWord } from "@codereach/model";
import {
  ReviewCommandsDocument,
  type ReviewCommandsQuery,
  type ReviewCommandsQueryVariables,
  ReviewDocument,
  type ReviewQueryVariables,
  ReviewReportDocument,
  type VerdictFragment,
} from "@codereach/operations";
import { CONDITION_NAMES, conditionsMet } from "@codereach/reports/review/fail-on";
import { Command, Option } from "commander";
import type { Client } from "../client.js";
import { EXIT } from "../exit.js";
import { readInput } from "../input.js";
import {
  addIndexOptions,
  jsonOption,
  oneOf,
  repoOption,
  requireWith,
  someOf,
  wholeNumber,
  withinOption,
} from "../options.js";
import { fetchLists, reportLimit } from "../paging.js";
import type { QueryOptions } from "../query-command.js";
import { hasColour, print, printJson, tell } from "../terminal.js";
import { sidesOf, webUrlFor } from "./checkout.js";
import { writeOutput } from "./output-file.js";

const FORMATS = ["text", "json", "markdown", "sarif", "html", "commands"] as const;

interface Options extends QueryOptions {
  base?: string;
  head?: string;
  staged?: boolean;
  diff?: string;
  format: (typeof FORMATS)[number];
  output?: string;
  failOn?: string[];
  post?: boolean;
  pr?: number;
  webUrl?: string;
  depth?: number;
}

const LISTS = [
  "changes",
  "apiChanges",
  "broken",
  "reach",
  "tests",
  "untested",
  "notAnalysed",
] as const satisfies (keyof ReviewQueryVariables)[];
const REPORT_FORMATS = { text: "TEXT", markdown: "MARKDOWN", html: "HTML", sarif: "SARIF" } as const;

/** The review, with the text of the chosen format. `json` is that format's value, for a terminal to print. */
async function fetchReview(
  client: Client,
  variables: ReviewCommandsQueryVariables,
  options: Options,
): Promise<{ verdict: VerdictFragment; text: string; json?: object }> {
  const { format, output } = options;
  if (format === "json") {
    const verdict = await fetchLists(
      LISTS,
      async (cursors) => (await client.request(ReviewDocument, { ...variables, ...cursors })).review,
    );
    const { comment: _comment, untestedCount: _count, ...review } = verdict;
    return { verdict, text: JSON.stringify({ review }, null, 2), json: { review } };
  }
  if (format === "commands") {
    const { review } = await client.request(ReviewCommandsDocument, variables);
    return { verdict: review, text: scriptOf(variables.repo, review) };
  }
  const look = format === "text" ? { limit: reportLimit(options), color: !output && hasColour(process.stdout) } : {};
  const { review } = await client.request(ReviewReportDocument, {
    ...variables,
    format: REPORT_FORMATS[format],
    ...look,
  });
  return { verdict: review, text: review.report };
}

async function run(client: Client, options: Options, diff: string | undefined): Promise<void> {
  const { format, output, failOn = [] } = options;
  const { repo } = client;
  if (repo === null) {
    throw new CodereachError(
      "BAD_INPUT",
      "This folder is in no indexed repository. Go to one, or name one with --repo.",
    );
  }
  const webUrl =
    options.post || format === "markdown" || format === "html" ? await webUrlFor(client, options.webUrl) : null;
  const pull = options.post && (await import("./pull-request.js")).findPullRequest(options.pr, webUrl, process.env);
  const { within, depth } = options;
  const variables = { repo, within, depth, webUrl, post: Boolean(pull), ...(await sidesOf(client, options, diff)) };
  const { verdict, text, json } = await fetchReview(client, variables, options);

  if (output) await writeOutput(output, text);
  else await (json ? printJson(json) : print(text));
  if (pull)
    tell(`The review is at ${await (await import("./comment.js")).postComment(pull, repo, verdict.comment ?? "")}`);
  const met = conditionsMet(failOn, verdict);
  if (met.length > 0) tell(`Failing on ${met.join(", ")}.`);
  process.exitCode = met.length > 0 ? EXIT.finding : EXIT.done;
}

/** The commands that can be run from the root of this repository. What they may miss goes to stderr. */
export function scriptOf(repo: string, { testCommands, caveats }: ReviewCommandsQuery["review"]): string {
  for (const { message } of caveats) tell(`Note: ${message}`);
  // A selected test that nothing runs must not let the script pass.
  const failures = caveats
    .filter(({ code, message }) => code === "UNKNOWN_TEST_RUNNER" && message.includes(` in ${repo}: `))
    .map(({ message }) => `printf '%s\\n' ${shellWord(message)} >&2; false`);
  return [...testCommands.flatMap((it) => (it.repo === repo ? it.command : [])), ...failures].join("\n");
}

export const reviewCommand = new Command("review")
  .description("say what a change breaks, what it reaches and which tests to run")
  .option("--base <rev>", "compare from the merge base with this (default: HEAD; with --head, the default branch)")
  .option("--head <rev>", "review this branch, tag, commit or pull request ref (default: the working tree)")
  .addOption(new Option("--staged", "review what is staged").conflicts(["head", "diff"]))
  .addOption(new Option("--diff <file>", "review a unified diff, applied to the base; - reads stdin").conflicts("head"))
  .addOption(oneOf("--format <format>", "what to write", FORMATS).default("text", "text"))
  .option("-o, --output <file>", "write to this file instead of stdout")
  .addOption(someOf("--fail-on <conditions>", "exit with 1 on any of these", CONDITION_NAMES))
  .option("--post", "keep one comment up to date on a pull or merge request, with GITHUB_TOKEN or GITLAB_TOKEN")
  .option("--pr <number>", "the pull request for --post (default: that of the CI run)", wholeNumber(1))
  .option("--web-url <url>", "where the repository is browsed, for permalinks (default: from origin)")
  .option("--depth <n>", "how many steps of dependents to follow (default: 6)", wholeNumber(1))
  .option("--limit <n>", "how many items each list shows as text (default: 20)", wholeNumber(1))
  .option("--all", "show every item")
  .addOption(repoOption("the repository that changes (default: the one you stand in)"))
  .addOption(withinOption())
  .addHelpText(
    "after",
    `
Examples:
  codereach review                                 uncommitted edits
  codereach review --base main                     this branch, with its uncommitted edits
  codereach review --head feature --fail-on broken
  git diff main | codereach review --base main --diff - --format html -o review.html`,
  );

requireWith(addIndexOptions(reviewCommand), "pr", "post")
  .addOption(jsonOption())
  .action(async (given: Options) => {
    if (given.json && given.format !== "json" && reviewCommand.getOptionValueSource("format") === "cli") {
      reviewCommand.error(`error: option '--json' cannot be used with option '--format ${given.format}'`);
    }
    const options: Options = given.json ? { ...given, format: "json" } : given;
    const diff =
      options.diff === undefined
        ? undefined
        : await readInput(options.diff, "--diff - reads standard input. Pipe a diff in, or name a file.");
    const { connect } = await import("../operations/connection.js");
    // With a revision named, the working tree is not read.
    const client = await connect({ ...options, rev: options.head ?? (diff === undefined ? undefined : "HEAD") });
    await run(client, options, diff).finally(() => client.close());
  });
