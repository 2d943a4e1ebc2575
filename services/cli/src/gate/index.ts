import { Command } from "commander";
import type { ConnectOptions } from "../client.js";
import { askCommand } from "./ask.js";
import { condenseCommand, originalCommand } from "./condense.js";

const mcpCommand = new Command("mcp")
  .description("serve the tools to an agent, over standard input and output")
  .argument("[folder]", "the repository to stand in (default: the current folder)")
  .option("--repo <name>", "the repository that tools are about unless they name another")
  .option("--server <url>", "ask this gateway instead of the local index")
  .option("--home <folder>", "the data folder of the local index")
  .action(async (folder: string | undefined, options: ConnectOptions) =>
    (await import("./mcp.js")).runMcp(folder, options),
  );

export const commands: Command[] = [askCommand, condenseCommand, originalCommand, mcpCommand];
