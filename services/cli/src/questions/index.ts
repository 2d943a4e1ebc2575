import type { Command } from "commander";
import { exportCommand } from "./export.js";

export const commands: Command[] = [exportCommand];
