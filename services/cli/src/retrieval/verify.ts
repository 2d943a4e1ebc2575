import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { CodereachError, messageOf } from "@codereach/model";
import { EXIT } from "../exit.js";
import { queryCommand, RESULT_FIELDS, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { renderText, type Text } from "./bundles.js";

/** Room for a line on each of the most citations that are checked at once. */
const BUDGET = 200_000;

async function proseOf(file: string | undefined): Promise<string> {
  const piped = file === undefined || file === "-";
  if (piped && process.stdin.isTTY) {
    throw new CodereachError("BAD_INPUT", "There is nothing to verify. Name a file, pipe text in, or use --text.");
  }
  try {
    const bytes = await (piped ? buffer(process.stdin) : readFile(file));
    // PowerShell redirects into UTF-16.
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  } catch (error) {
    throw new CodereachError("BAD_INPUT", `${file} cannot be read (${messageOf(error)}). Name a file, or use --text.`);
  }
}

export const verifyCommand = queryCommand<{ verifyCitations: Text & { falseCount: number } }, { text?: string }>({
  usage: "verify [file]",
  description: "Check the path:line citations in a file or in standard input; exits 1 if one is false",
  configure: (command) => command.option("--text <prose>", "check this text instead"),
  query: `query ($text: String!, ${SCOPE_VARIABLES}) {
    verifyCitations(text: $text, budget: ${BUDGET}, ${SCOPE_ARGUMENTS}) {
      falseCount text ${RESULT_FIELDS}
      citations {
        cited path startLine endLine status message claims { kind text found line }
        source { repo path startLine endLine text } symbol { id qualifiedName } correction { repo path line }
      } } }`,
  variables: async ([file], { text }) => ({ text: text ?? (await proseOf(file)) }),
  status: ({ verifyCitations }) => (verifyCitations.falseCount > 0 ? EXIT.finding : EXIT.done),
  render: ({ verifyCitations }, style) => renderText(verifyCitations, style),
});
