import { EXIT } from "../exit.js";
import { readInput } from "../input.js";
import { queryCommand, RESULT_FIELDS, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { renderText, type Text } from "./text.js";

/** Room for a line on each of the most citations that are checked at once. */
const BUDGET = 200_000;

export const verifyCommand = queryCommand<{ verifyCitations: Text & { falseCount: number } }, { text?: string }>({
  usage: "verify [file]",
  description: "check the path:line citations in a file or in standard input; exits 1 if one is false",
  configure: (command) => command.option("--text <prose>", "check this text instead of a file"),
  query: `query ($text: String!, ${SCOPE_VARIABLES}) {
    verifyCitations(text: $text, budget: ${BUDGET}, ${SCOPE_ARGUMENTS}) {
      falseCount text ${RESULT_FIELDS}
      citations {
        cited path startLine endLine status message claims { kind text found line }
        source { repo path startLine endLine text } symbol { id qualifiedName } correction { repo path line }
      } } }`,
  variables: async ([file], { text }) => ({
    text: text ?? (await readInput(file, "There is nothing to verify. Name a file, pipe text in, or use --text.")),
  }),
  status: ({ verifyCitations }) => (verifyCitations.falseCount > 0 ? EXIT.finding : EXIT.done),
  render: ({ verifyCitations }, style) => renderText(verifyCitations, style),
});
