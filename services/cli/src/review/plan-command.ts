import { CodereachError } from "@codereach/model";
import type { ShownState } from "@codereach/reports/caveats";
import { Command, Option } from "commander";
import { EXIT } from "../exit.js";
import { addScopeOptions, jsonOption, requireWith, TARGET_HELP, wholeNumber } from "../options.js";
import {
  printOutput,
  type QueryOptions,
  RESULT_FIELDS,
  SCOPE_ARGUMENTS,
  SCOPE_VARIABLES,
  scopeVariables,
  withClient,
} from "../query-command.js";
import { forStdout, harmless, hasColour, print, printJson, tell } from "../terminal.js";
import { ask, askWhole, NO_LIMIT, type Question, SITE, SYMBOL, TEST, TEST_COMMANDS } from "./lists.js";

type Options = QueryOptions & { patch?: boolean; force?: boolean };

const PLANNED = `{ site ${SITE} note }`;
const LISTS = {
  declarations: SYMBOL,
  sites: PLANNED,
  clashes: PLANNED,
  possibleUses: PLANNED,
  mentions: PLANNED,
  tests: TEST,
};
const FIELDS = `action target ${SYMBOL} source { repo commit path startLine endLine text } patch otherPatches { repo patch } ${TEST_COMMANDS} ${RESULT_FIELDS}`;

interface Patched {
  target: { repo: string };
  patch: string;
  otherPatches: { repo: string; patch: string }[];
  clashes: { totalCount: number };
  report: string;
}

/** Escapes what a terminal would obey in source lines, and keeps the colours. */
const withColours = (report: string): string =>
  report.replace(/(\p{Cc}\[\d+m)|[^\n]/gu, (char, colour?: string) =>
    colour?.startsWith("\x1b") ? colour : harmless(char),
  );

function planOf(action: string, description: string, to?: [argument: string, description: string]): Command {
  const command = new Command(action)
    .description(description)
    .argument("<target>", "the symbol to change")
    .addHelpText("after", TARGET_HELP);
  if (to) command.argument(...to);
  if (action === "rename") {
    requireWith(command, "force", "patch")
      .addOption(
        new Option("--patch", "print only the patch, for `git apply`; the plan goes to stderr").conflicts("json"),
      )
      .option("--force", "print the patch even when the new name clashes");
  }
  command
    .option("--limit <n>", "how many items each list shows (default: 20)", wholeNumber(1))
    .option("--all", "show every item");
  addScopeOptions(command).addOption(jsonOption());

  return command.action(() => {
    const options = command.opts<Options>();
    return withClient(options, async (client) => {
      const question: Question = {
        field: `plan(action: ${action.toUpperCase()}, target: $target, to: $to, ${SCOPE_ARGUMENTS})`,
        declarations: `$target: String!, $to: String, ${SCOPE_VARIABLES}`,
        variables: { ...scopeVariables(client, options), target: command.args[0], to: command.args[1] },
      };
      if (options.json) return printJson({ plan: await askWhole(client, question, FIELDS, LISTS) });
      const colour = !options.patch && hasColour(process.stdout);
      const report = `report(limit: ${options.all ? NO_LIMIT : (options.limit ?? null)}, color: ${colour})`;
      if (!options.patch) {
        const plan = await ask<{ report: string; describes: ShownState[] }>(
          client,
          question,
          `${report} ${RESULT_FIELDS}`,
        );
        const text = colour ? withColours(plan.report) : forStdout(plan.report);
        const hint = action === "rename" ? "Add --patch to get these edits for `git apply`." : null;
        return printOutput(
          { text: `${text.trimEnd()}\n\n`, describes: forStdout(plan.describes), isReport: true },
          hint,
        );
      }
      const plan = await ask<Patched>(
        client,
        question,
        `${report} target { repo } patch otherPatches { repo patch } clashes(first: 0) { totalCount }`,
      );
      tell(plan.report);
      if (plan.clashes.totalCount > 0 && !options.force) {
        tell("\nThe new name clashes, so no patch is printed. Choose another, or add --force.");
        process.exitCode = EXIT.finding;
        return;
      }
      const patches = [{ repo: plan.target.repo, patch: plan.patch }, ...plan.otherPatches];
      const own = patches.find(({ repo }) => repo === (client.repo ?? plan.target.repo));
      if (!own)
        throw new CodereachError(
          "NOT_FOUND",
          `The rename changes nothing in ${client.repo}. Run it in ${plan.target.repo}.`,
        );
      for (const { repo } of patches.filter((it) => it !== own)) {
        tell(`\n${repo} needs a patch too: give the target's id, with --repo ${repo}.`);
      }
      await print(forStdout(own.patch));
    });
  });
}

export const planCommand = new Command("plan")
  .description("prepare a rename, a deletion, a new signature or a new value; nothing is changed")
  .addCommand(
    planOf("rename", "a patch for every proven use, with clashes and mentions apart", ["<name>", "the new name"]),
  )
  .addCommand(planOf("delete", "the source to remove, the uses that would break and the tests to run"))
  .addCommand(
    planOf("signature", "the declarations to edit, each call and the tests to run", [
      "[signature]",
      'the new one, such as "(id: string, force: boolean)", to check each call against',
    ]),
  )
  .addCommand(planOf("value", "the source to edit, what reads it and the tests to run", ["[value]", "the new value"]));
