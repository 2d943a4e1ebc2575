import type { Caveat } from "@codereach/model";
import { renderCaveats, renderStates, type ShownState } from "@codereach/reports/caveats";
import { PLAIN, type Style } from "@codereach/reports/style";
import { Command } from "commander";
import type { Client, ConnectOptions, Variables } from "./client.js";
import { EXIT, type ExitStatus } from "./exit.js";
import { addScopeOptions, jsonOption, wholeNumber } from "./options.js";
import { type Connection, DEFAULT_LIMIT, fetchPages, nextPageHint, type PageOptions } from "./paging.js";
import { forStdout, print, printJson, styleFor, tell } from "./terminal.js";

export interface QueryOptions extends ConnectOptions, PageOptions {
  within?: string[];
  json?: boolean;
}

/** To write the shared arguments into an operation: `query (${SCOPE_VARIABLES}) { field(${SCOPE_ARGUMENTS}) }`. */
export const SCOPE_VARIABLES = "$repo: String, $rev: String, $within: [String!]";
export const SCOPE_ARGUMENTS = "repo: $repo, rev: $rev, within: $within";
export const RESULT_FIELDS = "describes { repo commit dirty } caveats { code message }";

export interface Output {
  text: string;
  /** Those that the text does not hold. */
  caveats?: readonly Caveat[];
  describes?: readonly ShownState[];
  /** A report is read, so it ends with its closing lines. Source and lists are piped on, so theirs go to stderr. */
  isReport?: boolean;
}

interface QuerySpec<Data, Options> {
  /** The command's name and arguments: `callers <target>`. */
  usage: string;
  description: string;
  /** Adds the command's own options and help. */
  configure?(command: Command): void;
  /** It is given `$repo`, `$rev` and `$within`, and when paged `$first` and `$after`. */
  query: string | ((options: Options & QueryOptions) => string);
  /** The operation's other variables. `args` are the words as typed, those of a variadic argument included. */
  variables?(args: string[], options: Options & QueryOptions, client: Client): Variables | Promise<Variables>;
  /** The list that `--limit`, `--all` and `--after` page through. It must select `pageInfo { hasNextPage endCursor }`. */
  paged?(data: Data): Connection | null | undefined;
  defaultLimit?: number;
  render(data: Data, style: Style, options: Options & QueryOptions): Output;
  status?(data: Data, options: Options & QueryOptions): ExitStatus;
}

/** Prints an answer, and closes it with its notes, the way to the next page, and the commits that it describes. */
export async function printOutput(output: Output, nextPage: string | null = null): Promise<void> {
  const { text, caveats = [], describes = [], isReport } = output;
  const from = describes.length > 0 && `From ${renderStates(describes)}.`;
  const closing = [renderCaveats(caveats), nextPage, from].filter(Boolean).join("\n");
  await print(text);
  if (closing === "") return;
  if (isReport) await print(styleFor(process.stdout).faint(closing));
  else tell(closing);
}

export const scopeVariables = (client: Client, { repo, rev, within }: QueryOptions): Variables => ({
  repo: repo ?? client.repo,
  rev,
  within,
});

export async function withClient<T>(options: ConnectOptions, work: (client: Client) => Promise<T>): Promise<T> {
  const { connect } = await import("./operations/connection.js");
  const client = await connect(options);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

/** A command that runs one operation and prints its answer. */
export function queryCommand<Data, Options = object>(spec: QuerySpec<Data, Options>): Command {
  const [name, ...parameters] = spec.usage.split(" ");
  const command = new Command(name).description(spec.description);
  for (const parameter of parameters) command.argument(parameter);
  spec.configure?.(command);
  if (spec.paged) {
    command
      .option("--limit <n>", "how many results to show", wholeNumber(1), spec.defaultLimit ?? DEFAULT_LIMIT)
      .option("--all", "show every result")
      .option("--after <cursor>", "continue where an earlier answer stopped");
  }
  addScopeOptions(command).addOption(jsonOption());

  return command.action(() => {
    const options = command.opts() as Options & QueryOptions;
    return withClient(options, async (client) => {
      const query = typeof spec.query === "string" ? spec.query : spec.query(options);
      const own = await spec.variables?.(command.args, options, client);
      const request = (page?: Variables) =>
        client.request<Data>(query, { ...scopeVariables(client, options), ...own, ...page });
      const data = await (spec.paged ? fetchPages(request, spec.paged, options) : request());
      process.exitCode = spec.status?.(data, options);
      if (options.json) return printJson(data);
      if (process.exitCode === EXIT.wrongUse) return tell(`error: ${spec.render(data, PLAIN, options).text}`);
      const output = spec.render(forStdout(data), styleFor(process.stdout), options);
      await printOutput(output, nextPageHint(spec.paged?.(data)));
    });
  });
}
