import { VerifyDocument } from "@codereach/operations";
import { EXIT } from "../exit.js";
import { readInput } from "../input.js";
import { queryCommand } from "../query-command.js";
import { renderText } from "./text.js";

/** Room for a line on each of the most citations that are checked at once. */
const BUDGET = 200_000;

export const verifyCommand = queryCommand({
  usage: "verify [file]",
  description: "check the path:line citations in a file or in standard input; exits 1 if one is false",
  configure: (command) => command.option("--text <prose>", "check this text instead of a file"),
  operation: VerifyDocument,
  variables: async ([file], { text, json = false }) => ({
    text: text ?? (await readInput(file, "There is nothing to verify. Name a file, pipe text in, or use --text.")),
    budget: BUDGET,
    json,
  }),
  status: ({ verifyCitations }) => (verifyCitations.falseCount > 0 ? EXIT.finding : EXIT.done),
  render: ({ verifyCitations }, style) => renderText(verifyCitations, style),
});
