import type { Command } from "commander";
import { planCommand } from "./plan-command.js";
import { reviewCommand } from "./review-command.js";

export const commands: Command[] = [reviewCommand, planCommand];
