import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const COMMAND = fileURLToPath(new URL("../../../dist/codereach.js", import.meta.url));

export type Env = Record<string, string | undefined>;

/** The environment of an installation that takes no setting from the user's. */
export const installation = (home: string, settings: Env = {}): Env => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("CODEREACH_"))),
  ...settings,
  CODEREACH_HOME: home,
});

/** Runs the built command to its end, and returns its output. */
export const codereach = async (env: Env, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(process.execPath, [COMMAND, ...args], { env, maxBuffer: 2 ** 29 })).stdout;

export async function git(folder: string, ...args: string[]): Promise<string> {
  const author = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];
  return (await promisify(execFile)("git", ["-C", folder, ...author, ...args], { maxBuffer: 2 ** 29 })).stdout;
}

export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "codereach-bench-")));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
