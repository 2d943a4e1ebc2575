import { AskDocument, type Intent } from "@codereach/operations";
import { readInput } from "../input.js";
import { oneOf } from "../options.js";
import { type QueryOptions, queryCommand } from "../query-command.js";
import { addBudget, addSession } from "../retrieval/options.js";
import { renderText } from "../retrieval/text.js";
import { tell } from "../terminal.js";

const INTENTS: Intent[] = ["SYMBOL", "TEXT", "SEMANTIC", "IMPACT", "STRUCTURE", "STATEFUL", "MUTATE"];

const EXAMPLES = `
Examples:
  codereach ask "where is parseConfig defined"
  codereach ask "what breaks if I change Router.match"
  codereach ask "how does caching work"
  make run 2>&1 | codereach ask -`;

export const askCommand = queryCommand({
  usage: "ask <request...>",
  description: "answer a request in plain words with the cheapest retrieval",
  configure: (command) =>
    addSession(addBudget(command, 2000))
      .addOption(oneOf("--intent <intent>", "serve the request as this", INTENTS))
      .option("--explain", "say which rule or probe decided")
      .addHelpText("after", EXAMPLES),
  operation: AskDocument,
  async variables(words, { budget, session, afresh, intent, json = false }) {
    const typed = words.join(" ");
    const request = typed === "-" ? await readInput("-", "There is no request. Type one, or pipe one in.") : typed;
    return { request, budget, session, afresh, intent, json };
  },
  render({ ask }, style, { explain }: QueryOptions & { explain?: boolean }) {
    const rule = ask.rule ? `, rule ${ask.rule}` : "";
    if (explain) tell(`Intent ${ask.intent}, decided by ${ask.decidedBy}${rule}, route ${ask.route}.`);
    return renderText(ask, style);
  },
});
