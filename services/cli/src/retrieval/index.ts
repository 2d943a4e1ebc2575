import type { Command } from "commander";
import { contextCommand, packCommand, readCommand } from "./bundles.js";
import { globCommand, grepCommand, searchCommand } from "./lists.js";
import { verifyCommand } from "./verify.js";

export const commands: Command[] = [
  contextCommand,
  searchCommand,
  readCommand,
  grepCommand,
  globCommand,
  packCommand,
  verifyCommand,
];
