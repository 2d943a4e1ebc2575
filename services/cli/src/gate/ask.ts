import { readInput } from "../input.js";
import { oneOf } from "../options.js";
import { queryCommand, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { addBudget, addSession } from "../retrieval/options.js";
import { renderText, type Text, textFields } from "../retrieval/text.js";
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

const INTENTS = ["SYMBOL", "TEXT", "SEMANTIC", "IMPACT", "STRUCTURE", "STATEFUL", "MUTATE"];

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
      .addOption(oneOf("--intent <intent>", "serve the request as this", INTENTS))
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
    return { request, budget, session, afresh, intent };
  },
  render({ ask }, style, { explain }) {
    const rule = ask.rule ? `, rule ${ask.rule}` : "";
    if (explain) tell(`Intent ${ask.intent}, decided by ${ask.decidedBy}${rule}, route ${ask.route}.`);
    return renderText(ask, style);
  },
});
