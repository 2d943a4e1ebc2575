import { CondenseDocument, OriginalDocument } from "@codereach/operations";
import { Command } from "commander";
import type { ConnectOptions } from "../client.js";
import { readInput } from "../input.js";
import { addIndexOptions, jsonOption, wholeNumber } from "../options.js";
import { type QueryOptions, queryCommand } from "../query-command.js";
import { addBudget } from "../retrieval/options.js";
import { renderText } from "../retrieval/text.js";
import { forStdout, print, printJson, tell } from "../terminal.js";

export const condenseCommand = queryCommand({
  usage: "condense [file]",
  description: "filter long output, piped in, down to its failures and summary",
  configure: (command) =>
    addBudget(command, 2000)
      .option("--abstract", "print one line only")
      .addHelpText("after", "\nExample: make test 2>&1 | codereach condense"),
  operation: CondenseDocument,
  variables: async ([file], { budget, json = false }) => ({
    output: await readInput(file, "There is nothing to condense. Pipe a command's output in, or name a file."),
    budget,
    json,
  }),
  render: ({ condense }, style, { abstract }: QueryOptions & { abstract?: boolean }) =>
    abstract ? { text: condense.abstract } : renderText(condense, style),
});

interface OriginalOptions extends ConnectOptions {
  startLine: number;
  budget: number;
  json?: boolean;
}

export const originalCommand = addIndexOptions(addBudget(new Command("original"), 2000))
  .description("show the output that was condensed under an id")
  .argument("<id>", "as the last line of `condense` gives it")
  .option("--start-line <n>", "the line to start from", wholeNumber(1), 1)
  .addOption(jsonOption())
  .action(async (id: string, options: OriginalOptions) => {
    const { withConnection } = await import("../operations/connection.js");
    const variables = { id, startLine: options.startLine, budget: options.budget };
    const data = await withConnection(options, (connection) => connection.request(OriginalDocument, variables));
    if (options.json) return printJson(data);
    const { text, endLine, totalLines } = data.original;
    await print(forStdout(text));
    if (endLine < totalLines)
      tell(`Showing to line ${endLine} of ${totalLines}. For the rest add --start-line ${endLine + 1}`);
  });
