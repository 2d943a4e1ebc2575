import type { AnyVariables, LookupFragment, Operation, ResultFragment } from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import { renderCandidates } from "@codereach/reports/symbols";
import { type Command, Option } from "commander";
import { EXIT, type ExitStatus } from "../exit.js";
import { TARGET_HELP } from "../options.js";
import type { Connection } from "../paging.js";
import { commandFor, type Output, type Query, runQuery, type TakesFlags, type Usage } from "../query-command.js";

type Chart = ResultFragment & Partial<LookupFragment> & { mermaid: string };

/** A command that asks one root field, and prints its answer as a report or as a chart. */
interface Question<Field extends string, Answer, Variables> extends Omit<Usage, "configure"> {
  field: Field;
  operation: Operation<Record<Field, Answer>, Variables>;
  /** The operation for `--mermaid`. A chart draws the whole list. */
  chart?: NoInfer<Operation<Record<Field, Chart>, Variables>>;
  options?: Option[];
  /** Whether the help explains how a symbol is named. */
  namesSymbol?: boolean;
  variables: Query<unknown, Variables>["variables"];
  paged?(answer: NoInfer<Answer>): Connection;
  render(answer: NoInfer<Answer>, style: Style): string;
}

export const targetOnly = ([target = ""]: string[]): { target: string } => ({ target });

const isUnanswered = ({ caveats }: ResultFragment): boolean =>
  caveats.some(({ code }) => code === "UNKNOWN_SYMBOL" || code === "AMBIGUOUS_SYMBOL");

const statusOf = (answer: ResultFragment): ExitStatus => (isUnanswered(answer) ? EXIT.wrongUse : EXIT.done);

function renderChart(chart: Chart, style: Style): Output {
  const { caveats, describes, mermaid, candidates = [] } = chart;
  if (isUnanswered(chart)) return { text: renderCandidates({ caveats, candidates }, style) };
  const notes = caveats.map(({ message }) => `  %% ${message.replace(/[\r\n]|%%/g, " ")}`);
  return { text: [mermaid, ...notes].join("\n"), describes };
}

export function questionCommand<Field extends string, Answer extends ResultFragment, Variables extends AnyVariables>(
  question: Question<Field, Answer, Variables> & NoInfer<TakesFlags<Variables>>,
): Command {
  const { field, operation, chart, variables, paged, render }: Question<Field, Answer, Variables> = question;
  const report: Query<Record<Field, Answer>, Variables> = {
    operation,
    variables,
    paged: paged && ((data) => paged(data[field])),
    status: (data) => statusOf(data[field]),
    render: (data, style) => ({ text: render(data[field], style), describes: data[field].describes, isReport: true }),
  };
  const drawing: Query<Record<Field, Chart>, Variables> | undefined = chart && {
    operation: chart,
    variables,
    status: (data) => statusOf(data[field]),
    render: (data, style) => renderChart(data[field], style),
  };
  const configure = (command: Command): void => {
    for (const option of question.options ?? []) command.addOption(option);
    if (chart)
      command.addOption(new Option("--mermaid", "print a Mermaid flowchart").conflicts(["limit", "all", "after"]));
    if (question.namesSymbol) command.addHelpText("after", TARGET_HELP);
  };
  const command = commandFor({ ...question, configure }, paged !== undefined);
  return command.action(() =>
    drawing && command.opts().mermaid ? runQuery(drawing, command) : runQuery(report, command),
  );
}
