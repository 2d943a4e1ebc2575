import { CodereachError } from "@codereach/model";
import {
  type PlanAction,
  PlanDocument,
  PlanPatchDocument,
  type PlanQueryVariables,
  PlanReportDocument,
} from "@codereach/operations";
import { Command, Option } from "commander";
import { EXIT } from "../exit.js";
import { addScopeOptions, jsonOption, requireWith, TARGET_HELP, wholeNumber } from "../options.js";
import { fetchLists, reportLimit } from "../paging.js";
import { printOutput, type QueryOptions, scopeVariables, withClient } from "../query-command.js";
import { forStdout, harmless, hasColour, print, printJson, tell } from "../terminal.js";

type Options = QueryOptions & { patch?: boolean; force?: boolean };

const LISTS = [
  "declarations",
  "sites",
  "clashes",
  "possibleUses",
  "mentions",
  "tests",
] as const satisfies (keyof PlanQueryVariables)[];

/** Escapes what a terminal would obey in source lines, and keeps the colours. */
const withColours = (report: string): string =>
  report.replace(/(\p{Cc}\[\d+m)|[^\n]/gu, (char, colour?: string) =>
    colour?.startsWith("\x1b") ? colour : harmless(char),
  );

function planOf(action: PlanAction, description: string, to?: [argument: string, description: string]): Command {
  const command = new Command(action.toLowerCase())
    .description(description)
    .argument("<target>", "the symbol to change")
    .addHelpText("after", TARGET_HELP);
  if (to) command.argument(...to);
  if (action === "RENAME") {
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
      const [target = "", to] = command.args;
      const variables = { ...scopeVariables(client, options), action, target, to };
      if (options.json) {
        const plan = await fetchLists(
          LISTS,
          async (cursors) => (await client.request(PlanDocument, { ...variables, ...cursors })).plan,
        );
        return printJson({ plan });
      }
      const limit = reportLimit(options);
      if (!options.patch) {
        const colour = hasColour(process.stdout);
        const { plan } = await client.request(PlanReportDocument, { ...variables, limit, color: colour });
        const text = colour ? withColours(plan.report) : forStdout(plan.report);
        const hint = action === "RENAME" ? "Add --patch to get these edits for `git apply`." : null;
        return printOutput(
          { text: `${text.trimEnd()}\n\n`, describes: forStdout(plan.describes), isReport: true },
          hint,
        );
      }
      const { plan } = await client.request(PlanPatchDocument, { ...variables, limit });
      tell(plan.report);
      if (plan.clashes.totalCount > 0 && !options.force) {
        tell("\nThe new name clashes, so no patch is printed. Choose another, or add --force.");
        process.exitCode = EXIT.finding;
        return;
      }
      const patches = [{ repo: plan.target.repo, patch: plan.patch ?? "" }, ...plan.otherPatches];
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
    planOf("RENAME", "a patch for every proven use, with clashes and mentions apart", ["<name>", "the new name"]),
  )
  .addCommand(planOf("DELETE", "the source to remove, the uses that would break and the tests to run"))
  .addCommand(
    planOf("SIGNATURE", "the declarations to edit, each call and the tests to run", [
      "[signature]",
      'the new one, such as "(id: string, force: boolean)", to check each call against',
    ]),
  )
  .addCommand(planOf("VALUE", "the source to edit, what reads it and the tests to run", ["[value]", "the new value"]));
