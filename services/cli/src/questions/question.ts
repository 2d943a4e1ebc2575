import type { ShownState } from "@codereach/reports/caveats";
import type { Style } from "@codereach/reports/style";
import { type Command, Option } from "commander";
import { EXIT } from "../exit.js";
import { TARGET_HELP } from "../options.js";
import { type Connection, PAGE_ARGUMENTS, PAGE_FIELDS, PAGE_VARIABLES } from "../paging.js";
import { queryCommand, RESULT_FIELDS, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";

export const SYMBOL = "id kind qualifiedName repo path startLine";
export const DECLARATION = `${SYMBOL} name endLine signature`;
export const SITE = "repo path line column text";
export const USE = `kind certainty role name package site { ${SITE} } from { ${SYMBOL} } to { ${SYMBOL} }`;
export const LOOKUP = `target { ${DECLARATION} } candidates { ${DECLARATION} }`;

/** A command that asks one root field. Its flags and its arguments are named after that field's arguments. */
interface Question<Answer> {
  usage: string;
  description: string;
  field: string;
  /** The GraphQL type of each argument of the field, beyond the shared ones. */
  arguments?: Record<string, string>;
  options?: Option[];
  /** Variables that only the selection of the list uses, with their types. */
  variables?: Record<string, string>;
  select: string;
  /** The connection to page through, and what to select of its nodes. */
  list?: { field: keyof Answer & string; select: string; limit?: number };
  mermaid?: boolean;
  render(answer: Answer, style: Style): string;
}

interface Described {
  describes: ShownState[];
  caveats: { code: string; message: string }[];
  mermaid?: string;
}

const isUnanswered = ({ caveats }: Described): boolean =>
  caveats.some(({ code }) => code === "UNKNOWN_SYMBOL" || code === "AMBIGUOUS_SYMBOL");

function operationOf<Answer>(question: Question<Answer>, mermaid: boolean): string {
  const { field, arguments: own = {}, select } = question;
  // A chart draws the whole list.
  const list = mermaid ? undefined : question.list;
  const declared = Object.entries({ ...own, ...(list && question.variables) }).map(
    ([name, type]) => `$${name}: ${type}`,
  );
  const given = Object.keys(own).map((name) => `${name}: $${name}`);
  const page = list && `${list.field}(${PAGE_ARGUMENTS}) { nodes { ${list.select} } ${PAGE_FIELDS} }`;
  return `query (${[...declared, SCOPE_VARIABLES, list ? PAGE_VARIABLES : ""].join(" ")}) {
    ${field}(${[...given, SCOPE_ARGUMENTS].join(" ")}) { ${select} ${mermaid ? "mermaid" : (page ?? "")} ${RESULT_FIELDS} }
  }`;
}

export function questionCommand<Answer>(question: Question<Answer>): Command {
  type Data = Record<string, Answer & Described>;
  const { usage, description, field, list } = question;
  const answerOf = (data: Data) => data[field] as Answer & Described;
  const positional = [...usage.matchAll(/[<[](\w+)/g)].map(([, name]) => name);
  const names = Object.keys({ ...question.arguments, ...question.variables });

  return queryCommand<Data, Record<string, unknown>>({
    usage,
    description,
    configure(command) {
      for (const option of question.options ?? []) command.addOption(option);
      if (question.mermaid)
        command.addOption(new Option("--mermaid", "print a Mermaid flowchart").conflicts(["limit", "all", "after"]));
      if (question.select.includes("candidates")) command.addHelpText("after", TARGET_HELP);
    },
    query: (options) => operationOf(question, options.mermaid === true),
    variables: (args, options) =>
      Object.fromEntries(names.map((name) => [name, args[positional.indexOf(name)] ?? options[name]])),
    paged: list && ((data) => answerOf(data)[list.field] as Connection),
    defaultLimit: list?.limit,
    status: (data) => (isUnanswered(answerOf(data)) ? EXIT.wrongUse : EXIT.done),
    render(data, style, options) {
      const answer = answerOf(data);
      const { caveats, describes, mermaid } = answer;
      if (!options.mermaid || isUnanswered(answer))
        return { text: question.render(answer, style), describes, isReport: true };
      const notes = caveats.map(({ message }) => `  %% ${message.replace(/[\r\n]|%%/g, " ")}`);
      return { text: [mermaid, ...notes].join("\n"), describes };
    },
  });
}
