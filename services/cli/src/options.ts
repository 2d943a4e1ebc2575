import { type Command, InvalidArgumentError, Option } from "commander";

/** Parses a flag's value as a whole number. */
export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
  };

/** Gathers a flag that may be repeated, or hold several values between commas. */
export const commaList = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").flatMap((item) => item.trim() || []),
];

const spelt = (values: readonly string[]): string => values.join(", ").toLowerCase();

function choose(values: readonly string[], word: string): string {
  const value = values.find((each) => each.toLowerCase() === word.toLowerCase());
  if (value === undefined) throw new InvalidArgumentError(`Expected one of ${spelt(values)}.`);
  return value;
}

/** A flag that takes one of some values, typed in any case. */
export const oneOf = (flags: string, description: string, values: readonly string[]): Option =>
  new Option(flags, `${description}: ${spelt(values)}`).argParser((word) => choose(values, word));

/** The same for several values, between commas or by repeating the flag. */
export const someOf = (flags: string, description: string, values: readonly string[]): Option =>
  new Option(flags, `${description}, between commas: ${spelt(values)}`).argParser((list, earlier: string[] = []) => {
    const words = commaList(list);
    return [...earlier, ...(words.length > 0 ? words : [list]).map((word) => choose(values, word))];
  });

const shared = (flags: string, description: string): Option =>
  new Option(flags, description).helpGroup("Shared options:");

export const helpOption = (): Option => shared("-h, --help", "show this help");

export const homeOption = (): Option => shared("--home <folder>", "the data folder (CODEREACH_HOME)");

export const jsonOption = (): Option => shared("--json", "print the result as JSON");

export const repoOption = (description: string): Option => shared("--repo <name>", description);

export const withinOption = (): Option =>
  shared("--within <repos>", "the repositories that results come from, between commas; '*' for all").argParser(
    commaList,
  );

/** The flags that say which index a command uses. */
export const addIndexOptions = (command: Command): Command =>
  command
    .addOption(shared("--server <url>", "use this gateway instead of the local index (CODEREACH_SERVER)"))
    .addOption(homeOption());

/** The flags that say what a question is about, and which index it goes to. */
export const addScopeOptions = (command: Command): Command =>
  addIndexOptions(
    command
      .addOption(repoOption("the repository to ask about (default: the one you stand in)"))
      .addOption(shared("--rev <rev>", "a branch, tag, commit or pull request ref (default: the working tree)"))
      .addOption(withinOption()),
  );

/** For a flag that only changes what another one does. */
export function requireWith(command: Command, flag: string, needed: string): Command {
  return command.hook("preAction", () => {
    const { [flag]: given, [needed]: other } = command.opts();
    if (given !== undefined && !other) command.error(`error: option '--${flag}' needs option '--${needed}'`);
  });
}

export const TARGET_HELP = `
A target is a name (parse), a qualified name (Context.json, pkg.Class.method, 'parse(String)'),
path:line, a path, or an id (repo:path#Outer.name).`;
