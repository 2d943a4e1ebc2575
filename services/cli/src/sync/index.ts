import { Command } from "commander";

const sync = new Command("sync")
  .description("make the index match a YAML file of git URLs, folders and GitHub organisations")
  .argument("[file]", "the sync file (default: CODEREACH_SYNC_FILE, or codereach.yaml)")
  .option("--prune", "remove every indexed repository that the file does not list")
  .option("--dry-run", "list and compare, and change nothing")
  .option("--home <folder>", "the data folder (CODEREACH_HOME)")
  .option("--server <url>", "use this gateway instead of the local index")
  .option("--json", "print the result as JSON")
  .action(async (file, options) => (await import("./sync-command.js")).runSyncCommand(file, options));

export const commands: Command[] = [sync];
