import { Command } from "commander";
import type { ConnectOptions } from "../client.js";
import { addIndexOptions, repoOption } from "../options.js";
import { askCommand } from "./ask.js";
import { condenseCommand, originalCommand } from "./condense.js";

const mcpCommand = addIndexOptions(
  new Command("mcp").addOption(repoOption("the repository that tools are about unless they name another")),
)
  .description("serve MCP tools to an agent, over standard input and output")
  .argument("[folder]", "the repository to stand in (default: the current folder)")
  .action(async (folder: string | undefined, options: ConnectOptions) =>
    (await import("./mcp.js")).runMcp(folder, options),
  );

export const commands: Command[] = [askCommand, condenseCommand, originalCommand, mcpCommand];
