import type { Command } from "commander";

/** One line for each command, and for each of its flags and choices, that a script can rely on. */
export function surfaceOf(command: Command, above = ""): string[] {
  const name = `${above}${command.name()}`;
  const options = command.options.flatMap(({ short, long, required, argChoices = [] }) => [
    ...[short, long].flatMap((flag) => (flag ? `${name} ${flag}${required ? " VALUE" : ""}` : [])),
    ...argChoices.map((choice) => `${name} ${long} ${choice}`),
  ]);
  const choices = command.registeredArguments.flatMap(({ argChoices = [] }) => argChoices);
  return [
    name,
    ...[...choices.map((choice) => `${name} ${choice}`), ...command.aliases().map((alias) => above + alias)],
    ...options,
    ...command.commands.flatMap((child) => surfaceOf(child, `${name} `)),
  ];
}
