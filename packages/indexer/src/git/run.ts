import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { CodereachError } from "@codereach/model";
import { isMirror } from "../home.js";

export interface GitOptions {
  input?: string;
  /** Lets the command reach a remote. Only mirrors do, whose configuration is ours. */
  network?: boolean;
  timeoutSeconds?: number;
  env?: Record<string, string>;
}

export interface GitResult {
  status: number;
  stdout: Buffer;
  /** With credentials removed. */
  stderr: string;
}

/** Each of these would run a program that the repository names. No command used here applies filters or textconv. */
const NO_PROGRAMS = ["core.fsmonitor=", `core.hooksPath=${devNull}`, "log.showSignature=false"];

/** Git sets these for hooks and aliases, where they would point every command at the caller's repository. */
const REDIRECTING =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|SHALLOW_FILE|GRAFT_FILE|\w+_PATHSPECS|TRACE\w*|CURL_VERBOSE)$/;

function environment({ network, env }: GitOptions): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name))),
    LC_ALL: "C",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_NO_LAZY_FETCH: "1",
    // Versions that do not know GIT_NO_LAZY_FETCH start the fetch, which then finds no transport allowed.
    GIT_ALLOW_PROTOCOL: network ? "https:http:ssh:git:file" : "none",
    ...env,
  };
}

/** The user's own configuration can rewrite a URL into one with a token, which git may then print. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(:\/\/)[^\s/]*@/g, "$1").replace(/(:\/\/[^\s?'"]*)\?[^\s'"]*/g, "$1");

/** Runs git, leaving a failure of the command itself to the caller. */
export function tryGit(directory: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const settings = NO_PROGRAMS.flatMap((setting) => ["-c", setting]);
  return new Promise((resolve, reject) => {
    const child = spawn("git", ["-C", directory, "--no-pager", ...settings, ...args], {
      env: environment(options),
      windowsHide: true,
    });
    const { timeoutSeconds = 600 } = options;
    const timer = setTimeout(() => {
      child.kill();
      reject(new CodereachError("TIMEOUT", `git took more than ${timeoutSeconds} s in ${directory}. Try again later.`));
    }, timeoutSeconds * 1000);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (cause) => {
      clearTimeout(timer);
      const message = `git could not be started (${cause.message}). Install git 2.31 or later and put it on PATH.`;
      reject(new CodereachError("GIT_FAILED", message, { cause }));
    });
    child.on("close", (status) => {
      clearTimeout(timer);
      const said = withoutCredentials(Buffer.concat(stderr).toString());
      resolve({ status: status ?? 128, stdout: Buffer.concat(stdout), stderr: said });
    });
    // Git may exit before it has read its input; its status says why.
    child.stdin.on("error", () => {});
    child.stdin.end(options.input);
  });
}

/** Why git failed, in its own words and on one line. */
export function complaintOf({ stderr, status }: GitResult): string {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() && !/^(hint|warning):/.test(line));
  const said = lines.slice(0, 3).map((line) => line.replace(/^(fatal|error): |\.$/g, "").trim());
  return said.join("; ").slice(0, 400) || `exit status ${status}`;
}

export function gitFailure(directory: string, result: GitResult): CodereachError {
  const remedy = isMirror(directory)
    ? "That folder is only a copy: delete it, and it is fetched again."
    : "Check the repository with `git fsck`.";
  return new CodereachError("GIT_FAILED", `git cannot read ${directory}: ${complaintOf(result)}. ${remedy}`);
}

export async function git(directory: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const result = await tryGit(directory, args, options);
  if (result.status !== 0) throw gitFailure(directory, result);
  return result.stdout;
}

/** The trimmed output, or null when the command fails or prints nothing. */
export async function askGit(directory: string, args: readonly string[]): Promise<string | null> {
  const { status, stdout } = await tryGit(directory, args);
  return (status === 0 && stdout.toString().trim()) || null;
}
