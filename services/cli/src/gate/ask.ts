import { Option } from "commander";
import { readInput } from "../input.js";
import { queryCommand, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { renderText, type Text, textFields } from "../retrieval/bundles.js";
import { addBudget, addSession } from "../retrieval/options.js";
import { tell } from "../terminal.js";

interface Answer extends Text {
  intent: string;
  decidedBy: string;
  rule: string | null;
  route: string;
}

interface AskOptions {
  budget: number;
  session?: string;
  afresh?: boolean;
  intent?: string;
  explain?: boolean;
}

const INTENTS = ["symbol", "text", "semantic", "impact", "structure", "stateful", "mutate"];

const EXAMPLES = `
Examples:
  codereach ask "where is parseConfig defined"
  codereach ask "what breaks if I change Router.match"
  codereach ask "how does caching work"
  python app.py 2>&1 | codereach ask -`;

export const askCommand = queryCommand<{ ask: Answer }, AskOptions>({
  usage: "ask <request...>",
  description: "answer a request in plain words with the cheapest retrieval",
  configure: (command) =>
    addSession(addBudget(command, 2000))
      .addOption(new Option("--intent <intent>", "serve the request as this").choices(INTENTS))
      .option("--explain", "say which rule or probe decided")
      .addHelpText("after", EXAMPLES),
  query: (options) => `query (
    $request: String!, $budget: Int, $session: ID, $afresh: Boolean, $intent: Intent, ${SCOPE_VARIABLES}
  ) {
    ask(request: $request, budget: $budget, session: $session, afresh: $afresh, intent: $intent, ${SCOPE_ARGUMENTS}) {
      intent decidedBy rule route ${textFields(options)} } }`,
  async variables(words, { budget, session, afresh, intent }) {
    const typed = words.join(" ");
    const request = typed === "-" ? await readInput("-", "There is no request. Type one, or pipe one in.") : typed;
    return { request, budget, session, afresh, intent: intent?.toUpperCase() };
  },
  render({ ask }, style, { explain }) {
    if (explain)
      tell(`${ask.intent}, served by ${ask.route}; decided by ${ask.decidedBy}${ask.rule ? ` ${ask.rule}` : ""}`);
    return renderText(ask, style);
  },
});
