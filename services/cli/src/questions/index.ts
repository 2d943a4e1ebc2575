import type { Command } from "commander";
import { exportCommand } from "./export.js";
import { orientationCommands } from "./orientation.js";
import { serviceCommands } from "./services.js";
import { structureCommands } from "./structure.js";
import { symbolCommands } from "./symbols.js";

export const commands: Command[] = [
  ...orientationCommands,
  ...symbolCommands,
  ...structureCommands,
  ...serviceCommands,
  exportCommand,
];
