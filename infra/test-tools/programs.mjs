// Finding programs on PATH, and writing the scripts that start fetched ones.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/**
 * @param {string} folder
 * @param {string} name
 */
export const launcherIn = (folder, name) => join(folder, "launch", name);

/**
 * Writes a shell script in which `$root` is the folder, so that it still works after the folder is renamed.
 * @param {string} folder
 * @param {string} name
 * @param {string[]} lines
 */
export function writeLauncher(folder, name, lines) {
  const file = launcherIn(folder, name);
  mkdirSync(dirname(file));
  writeFileSync(file, ["#!/bin/sh", 'root=$(dirname "$0")/..', ...lines, ""].join("\n"), { mode: 0o755 });
  return file;
}
