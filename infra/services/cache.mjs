// The folder in which downloaded servers are kept between runs.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** @param {string} name */
export function cachePath(name) {
  const root = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return resolve(root, "codereach-services", name);
}

/**
 * A folder of the cache, filled on first use. It appears whole or not at all, so runs may overlap or be interrupted.
 * @param {string} name
 * @param {(draft: string) => Promise<void>} fill
 */
export async function cached(name, fill) {
  const folder = cachePath(name);
  if (existsSync(folder)) return folder;
  mkdirSync(cachePath("."), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  const discard = () => rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  process.once("exit", discard);
  try {
    await fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    process.off("exit", discard);
    discard();
  }
  return folder;
}

/**
 * Runs a program to its end and returns what it printed. A failure quotes the last lines.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<string>}
 */
export function run(program, args, options) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    const kill = () => child.kill("SIGKILL");
    process.once("exit", kill);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
      });
    }
    child.on("error", (error) => {
      const missing = "code" in error && error.code === "ENOENT";
      fail(new Error(missing ? `${program} is not installed` : `${program} did not start: ${error.message}`));
    });
    child.on("close", (status) => {
      process.off("exit", kill);
      if (status === 0) done(output);
      else fail(new Error(`${program} failed:\n${lastLines(output)}`));
    });
  });
}

/** @param {string} output */
export const lastLines = (output) => output.trimEnd().split("\n").slice(-15).join("\n");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
