import { CodereachError, messageOf } from "@codereach/model";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { EXIT, statusOf } from "./exit.js";
import { commands as gate } from "./gate/index.js";
import { commands as operations } from "./operations/index.js";
import { helpOption } from "./options.js";
import { commands as questions } from "./questions/index.js";
import { commands as retrieval } from "./retrieval/index.js";
import { commands as review } from "./review/index.js";
import { commands as sync } from "./sync/index.js";
import { tell } from "./terminal.js";

const GROUPS: [heading: string, commands: Command[]][] = [
  ["For agents:", gate],
  ["Ask the graph:", questions],
  ["Read and search:", retrieval],
  ["Review changes:", review],
  ["Index and operate:", [...operations, ...sync]],
];

function configure(command: Command): void {
  command
    .configureHelp({ subcommandTerm: (child) => `${child.name()} ${child.usage()}`.replace(" [options]", "") })
    .addHelpOption(command.commands.length > 0 ? helpOption().helpGroup("Options:") : helpOption())
    .exitOverride()
    .showHelpAfterError("Add --help to see how to use it.");
  for (const child of command.commands) configure(child);
}

export function createProgram(): Command {
  const program = new Command("codereach").description(manifest.description).version(manifest.version);
  program
    .commandsGroup("Help:")
    .helpCommand("help [command]", "show how to use a command")
    .addHelpText("after", "\nRun `codereach COMMAND --help` for a command's options.");
  for (const [heading, commands] of GROUPS) {
    for (const command of commands) program.addCommand(command.helpGroup(heading));
  }
  configure(program);
  return program;
}

/** Runs one command line and sets the exit status. */
export async function main(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUse;
      return;
    }
    const unexpected = error instanceof Error && !(error instanceof CodereachError);
    tell(`error: ${(unexpected && error.stack) || messageOf(error)}`);
    process.exitCode = statusOf(error);
  }
}
