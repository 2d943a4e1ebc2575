import { Command } from "commander";
import type { ConnectOptions } from "../client.js";
import { readInput } from "../input.js";
import { addIndexOptions, jsonOption, wholeNumber } from "../options.js";
import { queryCommand, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { addBudget } from "../retrieval/options.js";
import { renderText, type Text } from "../retrieval/text.js";
import { forStdout, print, printJson, tell } from "../terminal.js";

export const condenseCommand = queryCommand<
  { condense: Text & { abstract: string } },
  { budget: number; abstract?: boolean }
>({
  usage: "condense [file]",
  description: "filter long output, piped in, down to its failures and summary",
  configure: (command) =>
    addBudget(command, 2000)
      .option("--abstract", "print one line only")
      .addHelpText("after", "\nExample: npm test 2>&1 | codereach condense"),
  query: ({ json }) => `query ($output: String!, $budget: Int, ${SCOPE_VARIABLES}) {
    condense(output: $output, budget: $budget, ${SCOPE_ARGUMENTS}) {
      id abstract text changed ${json ? "tokens" : ""} caveats { code message } } }`,
  variables: async ([file], { budget }) => ({
    output: await readInput(file, "There is nothing to condense. Pipe a command's output in, or name a file."),
    budget,
  }),
  render: ({ condense }, style, { abstract }) => (abstract ? { text: condense.abstract } : renderText(condense, style)),
});

interface OriginalOptions extends ConnectOptions {
  startLine: number;
  budget: number;
  json?: boolean;
}

const ORIGINAL = `query ($id: ID!, $startLine: Int, $budget: Int) {
  original(id: $id, startLine: $startLine, budget: $budget) { text startLine endLine totalLines } }`;

export const originalCommand = addIndexOptions(addBudget(new Command("original"), 2000))
  .description("show the output that was condensed under an id")
  .argument("<id>", "as the last line of `condense` gives it")
  .option("--start-line <n>", "the line to start from", wholeNumber(1), 1)
  .addOption(jsonOption())
  .action(async (id: string, options: OriginalOptions) => {
    const { withConnection } = await import("../operations/connection.js");
    type Data = { original: { text: string; endLine: number; totalLines: number } };
    const variables = { id, startLine: options.startLine, budget: options.budget };
    const data = await withConnection(options, (connection) => connection.request<Data>(ORIGINAL, variables));
    if (options.json) return printJson(data);
    const { text, endLine, totalLines } = data.original;
    await print(forStdout(text));
    if (endLine < totalLines)
      tell(`Showing to line ${endLine} of ${totalLines}. For the rest add --start-line ${endLine + 1}`);
  });
