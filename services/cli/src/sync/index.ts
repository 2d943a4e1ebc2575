import { Command } from "commander";
import { addIndexOptions, jsonOption } from "../options.js";

const sync = new Command("sync")
  .description("make the index match a YAML file of git URLs, folders and GitHub organisations")
  .argument("[file]", "the sync file (default: CODEREACH_SYNC_FILE, or codereach.yaml)")
  .option("--prune", "remove every indexed repository that the file does not list")
  .option("--dry-run", "list and compare, and change nothing");

addIndexOptions(sync)
  .addOption(jsonOption())
  .action(async (file, options) => (await import("./sync-command.js")).runSyncCommand(file, options));

export const commands: Command[] = [sync];
