import type { Style } from "@codereach/reports/style";
import { Command, InvalidArgumentError } from "commander";
import type { Client, ConnectOptions, Variables } from "./client.js";
import type { ExitStatus } from "./exit.js";
import { type Connection, DEFAULT_LIMIT, fetchPages, nextPageHint, type PageOptions } from "./paging.js";
import { forStdout, print, printJson, styleFor } from "./terminal.js";

export interface QueryOptions extends ConnectOptions, PageOptions {
  within?: string[];
  json?: boolean;
}

/** To write the shared arguments into an operation: `query (${SCOPE_VARIABLES}) { field(${SCOPE_ARGUMENTS}) }`. */
export const SCOPE_VARIABLES = "$repo: String, $rev: String, $within: [String!]";
export const SCOPE_ARGUMENTS = "repo: $repo, rev: $rev, within: $within";
export const RESULT_FIELDS = "describes { repo commit dirty } caveats { code message }";

export interface QuerySpec<Data, Options> {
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
  render(data: Data, style: Style, options: Options & QueryOptions): string | Promise<string>;
  /** Whether the output is in a format that a line about further pages would spoil. */
  isBare?(options: Options & QueryOptions): boolean;
  status?(data: Data, options: Options & QueryOptions): ExitStatus;
}

/** Parses a flag's value as a whole number. */
export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
  };

/** Gathers a flag that may be repeated, or hold several values between commas. */
export const commaList = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").flatMap((item) => item.trim() || []),
];

export function addScopeOptions(command: Command): Command {
  return command
    .option("--repo <name>", "the repository to ask about (default: the one you stand in)")
    .option("--rev <rev>", "a branch, tag, commit or pull request ref (default: the working tree)")
    .option("--within <repos>", "the repositories that results come from, between commas; * for all", commaList)
    .option("--server <url>", "ask this gateway instead of the local index")
    .option("--home <folder>", "the data folder of the local index");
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
  addScopeOptions(command).option("--json", "print the GraphQL result");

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
      const style = styleFor(process.stdout);
      await print(await spec.render(forStdout(data), style, options));
      const hint = nextPageHint(spec.paged?.(data));
      if (hint && !spec.isBare?.(options)) await print(style.faint(hint));
    });
  });
}
