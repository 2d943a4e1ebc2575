import type { Caveat } from "@codereach/model";
import type { AnyVariables, Declares, Operation } from "@codereach/operations";
import { renderCaveats, renderStates } from "@codereach/reports/caveats";
import type { ShownState } from "@codereach/reports/shown";
import { PLAIN, type Style } from "@codereach/reports/style";
import { Command } from "commander";
import type { Client, ConnectOptions } from "./client.js";
import { EXIT, type ExitStatus } from "./exit.js";
import { addScopeOptions, jsonOption, wholeNumber } from "./options.js";
import {
  type Connection,
  DEFAULT_LIMIT,
  fetchPages,
  nextPageHint,
  type PageOptions,
  type PageVariables,
} from "./paging.js";
import { forStdout, print, printJson, styleFor, tell } from "./terminal.js";

export interface QueryOptions extends ConnectOptions, PageOptions {
  within?: string[];
  json?: boolean;
}

export interface Output {
  text: string;
  /** Those that the text does not hold. */
  caveats?: readonly Caveat[];
  describes?: readonly ShownState[];
  /** A report is read, so it ends with its closing lines. Source and lists are piped on, so theirs go to stderr. */
  isReport?: boolean;
}

export interface Usage {
  /** The command's name and arguments: `callers <target>`. */
  usage: string;
  description: string;
  /** Adds the command's own options and help. */
  configure?(command: Command): void;
  defaultLimit?: number;
}

/** A flag that has the name of one of the operation's variables has its type too. */
export type Flags<Variables, Options = unknown> = Options & QueryOptions & Partial<NoInfer<Variables>>;

export interface Query<Data, Variables, Options = unknown> {
  /** It is given `$repo`, `$rev` and `$within`, and when paged `$first` and `$after`. */
  operation: Operation<Data, Variables>;
  /** The operation's other variables. `args` are the words as typed, those of a variadic argument included. */
  variables(
    args: string[],
    options: Flags<Variables, Options>,
    client: Client,
  ): NoInfer<Variables> | Promise<NoInfer<Variables>>;
  /** The list that `--limit`, `--all` and `--after` page through. */
  paged?(data: NoInfer<Data>): Connection | null | undefined;
  render(data: NoInfer<Data>, style: Style, options: Flags<Variables, Options>): Output;
  status?(data: NoInfer<Data>): ExitStatus;
}

/** Refuses an operation that would ignore the shared flags, or those that page. */
export type TakesFlags<Variables> = Declares<Variables, keyof ReturnType<typeof scopeVariables>> &
  ({ paged?: undefined } | Declares<Variables, keyof PageVariables>);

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

export const scopeVariables = (client: Client, { repo, rev, within }: QueryOptions) => ({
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

/** A command with the flags that all queries share, and no action yet. */
export function commandFor(spec: Usage, isPaged: boolean): Command {
  const [name, ...parameters] = spec.usage.split(" ");
  const command = new Command(name).description(spec.description);
  for (const parameter of parameters) command.argument(parameter);
  spec.configure?.(command);
  if (isPaged) {
    command
      .option("--limit <n>", "how many results to show", wholeNumber(1), spec.defaultLimit ?? DEFAULT_LIMIT)
      .option("--all", "show every result")
      .option("--after <cursor>", "continue where an earlier answer stopped");
  }
  return addScopeOptions(command).addOption(jsonOption());
}

/** Runs the operation with the command's words and flags, and prints its answer. */
export function runQuery<Data, Variables extends AnyVariables, Options>(
  query: Query<Data, Variables, Options>,
  command: Command,
): Promise<void> {
  const options = command.opts<Flags<Variables, Options>>();
  return withClient(options, async (client) => {
    const own = await query.variables(command.args, options, client);
    const request = (page?: PageVariables) =>
      client.request(query.operation, { ...scopeVariables(client, options), ...own, ...page });
    const data = await (query.paged ? fetchPages(request, query.paged, options) : request());
    process.exitCode = query.status?.(data);
    if (options.json) return printJson(data);
    if (process.exitCode === EXIT.wrongUse) return tell(`error: ${query.render(data, PLAIN, options).text}`);
    const output = query.render(forStdout(data), styleFor(process.stdout), options);
    await printOutput(output, nextPageHint(query.paged?.(data)));
  });
}

/** A command that runs one operation and prints its answer. */
export function queryCommand<Data, Variables extends AnyVariables, Options>(
  spec: Usage & Query<Data, Variables, Options> & NoInfer<TakesFlags<Variables>>,
): Command {
  const command = commandFor(spec, spec.paged !== undefined);
  return command.action(() => runQuery<Data, Variables, Options>(spec, command));
}
