import { CodereachError } from "@codereach/model";
import { Command, Option } from "commander";
import type { Variables } from "../client.js";
import { EXIT } from "../exit.js";
import { readInput } from "../input.js";
import type { Connection } from "../operations/connection.js";
import { commaList, RESULT_FIELDS, wholeNumber } from "../query-command.js";
import { hasColour, print, printJson, tell } from "../terminal.js";
import { CONDITION_NAMES, conditionsMet, parseConditions, VERDICT_FIELDS, type Verdict } from "./fail-on.js";
import { ask, askWhole, NO_LIMIT, type Question, SITE, SYMBOL, TEST, TEST_COMMANDS } from "./lists.js";
import { writeOutput } from "./output-file.js";

interface Options {
  base?: string;
  head?: string;
  staged?: boolean;
  diff?: string;
  format: "terminal" | "json" | "markdown" | "sarif" | "html" | "commands";
  output?: string;
  failOn?: string[];
  post?: boolean;
  pr?: number;
  webUrl?: string;
  depth?: number;
  limit?: number;
  all?: boolean;
  repo?: string;
  within?: string[];
  server?: string;
  home?: string;
}

const CHANGE = `{ kinds isPublic implied before ${SYMBOL} after ${SYMBOL} }`;
const LISTS = {
  changes: CHANGE,
  broken: `{ kind site ${SITE} reason certainty owners cause ${CHANGE} }`,
  reach: `{ symbol ${SYMBOL} depth certainty path { id } site ${SITE} module owners isTest }`,
  tests: TEST,
  untested: SYMBOL,
  notAnalysed: "{ path reason isCode }",
};

/** An index that cannot see the checkout is told both sides, since its own refs are not the user's. */
async function sidesOf({ checkout }: Connection, options: Options, diff: string | undefined): Promise<Variables> {
  const { base, head } = options;
  if (checkout?.revision.kind !== "commit" || base === "" || head === "") return { base, head, diff };
  const [{ commitOf, portableSides }, { readSettings }] = await Promise.all([
    import("@codereach/runtime/portable-sides"),
    import("@codereach/runtime/settings"),
  ]);
  const cwd = process.cwd();
  if (diff !== undefined) return { base: await commitOf(cwd, base ?? "HEAD"), diff };
  const { rev, patch } = checkout.revision;
  return {
    between: await portableSides({ cwd, base, head, own: { rev, patch } }, readSettings({ home: options.home })),
  };
}

async function webUrlFor({ checkout }: Connection, { webUrl }: Options): Promise<string | null> {
  const [{ webUrlOf }, { originOf }] = await Promise.all([
    import("@codereach/reports/review/permalinks"),
    import("@codereach/runtime/portable-sides"),
  ]);
  const url = webUrlOf(webUrl ?? ((checkout && (await originOf(process.cwd()))) || ""));
  if (url || webUrl === undefined) return url;
  throw new CodereachError("BAD_INPUT", "--web-url is not a web address. Give one like https://github.com/OWNER/NAME.");
}

async function run(client: Connection, options: Options, diff: string | undefined): Promise<void> {
  const { format, output, failOn = [] } = options;
  const { repo } = client;
  if (repo === null) {
    throw new CodereachError(
      "BAD_INPUT",
      "This folder is in no indexed repository. Go to one, or name one with --repo.",
    );
  }
  const webUrl = options.post || format === "markdown" || format === "html" ? await webUrlFor(client, options) : null;
  const pull = options.post && (await import("./pull-request.js")).findPullRequest(options.pr, webUrl, process.env);
  const question: Question = {
    field:
      "review(repo: $repo, base: $base, head: $head, diff: $diff, between: $between, within: $within, depth: $depth)",
    declarations:
      "$repo: String!, $base: String, $head: String, $diff: String, $between: ReviewSides, $within: [String!], $depth: Int",
    variables: { repo, within: options.within, depth: options.depth, ...(await sidesOf(client, options, diff)) },
  };
  const linked = (name: string): string => `report(format: ${name}, webUrl: ${JSON.stringify(webUrl)})`;
  const limit = options.all ? NO_LIMIT : (options.limit ?? null);
  const selections: Record<Options["format"], string> = {
    terminal: `report(limit: ${limit}, color: ${!output && hasColour(process.stdout)})`,
    markdown: linked("MARKDOWN"),
    html: linked("HTML"),
    sarif: "report(format: SARIF)",
    commands: `${TEST_COMMANDS} caveats { message }`,
    json: `base { commit dirty } head { commit dirty } ${TEST_COMMANDS} ${RESULT_FIELDS}`,
  };
  const fields = `${VERDICT_FIELDS} ${selections[format]} ${pull ? `comment: ${linked("MARKDOWN")}` : ""}`;
  const answer = await (format === "json" ? askWhole(client, question, fields, LISTS) : ask(client, question, fields));
  const { comment, untestedCount, ...review } = answer as Answer;

  if (format === "json" && !output) await printJson({ review });
  else {
    const text = format === "json" ? JSON.stringify({ review }, null, 2) : (review.report ?? scriptOf(repo, review));
    await (output ? writeOutput(output, text) : print(text));
  }
  if (pull) tell(`The review is at ${await (await import("./comment.js")).postComment(pull, repo, comment ?? "")}`);
  const met = conditionsMet(failOn, { ...review, untestedCount });
  if (met.length > 0) tell(`Failing on ${met.join(", ")}.`);
  process.exitCode = met.length > 0 ? EXIT.finding : EXIT.done;
}

interface Answer extends Verdict {
  report?: string;
  comment?: string;
  testCommands?: { repo: string; command: string }[];
  caveats?: { message: string }[];
}

/** The commands that can be run from the root of this repository. What they may miss goes to stderr. */
function scriptOf(repo: string, { testCommands = [], caveats = [] }: Omit<Answer, "untestedCount">): string {
  for (const { message } of caveats) tell(`Note: ${message}`);
  return testCommands.flatMap((it) => (it.repo === repo ? it.command : [])).join("\n");
}

export const reviewCommand = new Command("review")
  .description("say what a change breaks, what it reaches and which tests to run")
  .option("--base <rev>", "compare from the merge base with this (default: HEAD; with --head, the default branch)")
  .option("--head <rev>", "review this branch, tag, commit or pull request ref (default: the working tree)")
  .addOption(new Option("--staged", "review what is staged").conflicts(["head", "diff"]))
  .addOption(new Option("--diff <file>", "review a unified diff, applied to the base; - reads stdin").conflicts("head"))
  .addOption(
    new Option("--format <format>", "what to write")
      .choices(["terminal", "json", "markdown", "sarif", "html", "commands"])
      .default("terminal"),
  )
  .addOption(new Option("--json", "print the GraphQL result").implies({ format: "json" }))
  .option("-o, --output <file>", "write to this file instead of stdout")
  .option("--fail-on <conditions>", `exit with 1 on any of these, between commas: ${CONDITION_NAMES}`, parseConditions)
  .option("--post", "keep one comment up to date on a GitHub pull request, with GITHUB_TOKEN")
  .option("--pr <number>", "the pull request for --post (default: that of the GitHub Actions run)", wholeNumber(1))
  .option("--web-url <url>", "where the repository is browsed, for permalinks (default: from origin)")
  .option("--depth <n>", "how many steps of dependents to follow (default: 6)", wholeNumber(1))
  .option("--limit <n>", "how many items each list shows in a terminal (default: 20)", wholeNumber(1))
  .option("--all", "show every item")
  .option("--repo <name>", "the repository that changes (default: the one you stand in)")
  .option("--within <repos>", "the repositories that results come from, between commas (default: all)", commaList)
  .option("--server <url>", "ask this gateway instead of the local index")
  .option("--home <folder>", "the data folder of the local index")
  .addHelpText(
    "after",
    `
Examples:
  codereach review                                 uncommitted edits
  codereach review --base main                     this branch, with its uncommitted edits
  codereach review --head feature --fail-on broken
  git diff main | codereach review --base main --diff - --format html -o review.html`,
  )
  .action(async (options: Options) => {
    const diff =
      options.diff === undefined
        ? undefined
        : await readInput(options.diff, "--diff - reads standard input. Pipe a diff in, or name a file.");
    const { connect } = await import("../operations/connection.js");
    // With a revision named, the working tree is not read.
    const client = await connect({ ...options, rev: options.head ?? (diff === undefined ? undefined : "HEAD") });
    await run(client, options, diff).finally(() => client.close());
  });
