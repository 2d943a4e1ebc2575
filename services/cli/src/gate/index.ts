import type { Command } from "commander";
import { condenseCommand, originalCommand } from "./condense.js";

export const commands: Command[] = [condenseCommand, originalCommand];
