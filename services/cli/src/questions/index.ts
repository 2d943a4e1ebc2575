import type { Command } from "commander";
import { exportCommand } from "./export.js";
import { serviceCommands } from "./services.js";
import { structureCommands } from "./structure.js";
import { symbolCommands } from "./symbols.js";

export const commands: Command[] = [...symbolCommands, ...structureCommands, ...serviceCommands, exportCommand];
