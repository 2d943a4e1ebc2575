import type { Command } from "commander";
import { wholeNumber } from "../options.js";

export const addBudget = (command: Command, tokens: number): Command =>
  command.option("--budget <tokens>", "the most tokens that the answer may take", wholeNumber(0), tokens);

/** Not split at commas, which globs such as *.{ts,js} hold. */
export const addPaths = (command: Command): Command =>
  command.option(
    "--path <glob>",
    "only files that match; a leading ! excludes; may be repeated",
    (glob: string, earlier: string[] = []) => [...earlier, glob],
  );

/** What `--path` collects. */
export type PathOptions = { path?: string[] };

export const addSession = (command: Command): Command =>
  command
    .option("--session <id>", "point at source that this session was given before, instead of repeating it")
    .option("--afresh", "send all source, even what the session holds");
