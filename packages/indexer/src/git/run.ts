import { type ChildProcess, spawn } from "node:child_process";
import { devNull } from "node:os";
import { isatty } from "node:tty";
import { CodereachError, type ErrorCode } from "@codereach/model";
import { isMirror } from "../home.js";

export interface GitOptions {
  input?: string;
  /** Lets the command reach a remote. Only mirrors do, whose configuration is ours. */
  network?: {
    url: string;
    /** The command is ended when it has printed nothing for this long. Git has no such limit for SSH or git://. */
    stallSeconds: number;
  };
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

/** After this line of `--progress`, git works on its own disk, and may be silent for long. */
const RECEIVED = /Receiving objects: 100%/;
const PROGRESS = /^(?:remote: )?(?:[A-Z][a-z]+ (?:objects|deltas|connectivity): +\d|Total \d).*[\r\n]*/gm;

/** A helper such as ssh outlives git while it waits for a silent host, so where git leads a group, all of it is ended. */
function end(child: ChildProcess, leadsGroup: boolean): void {
  if (leadsGroup && child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  else child.kill();
}

/** Runs git, leaving a failure of the command itself to the caller. */
export function tryGit(directory: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const settings = NO_PROGRAMS.flatMap((setting) => ["-c", setting]);
  // Under safe.bareRepository=explicit, git uses a mirror only when it is named. Naming it also keeps git from finding,
  // and obeying, a repository around the data folder.
  const place = ["-C", directory, ...(isMirror(directory) ? [`--git-dir=${directory}`] : [])];
  const { network, timeoutSeconds = 600 } = options;
  // A group of its own has no terminal, on which ssh may need to ask for a passphrase.
  const detached = network !== undefined && !isatty(0) && process.platform !== "win32";
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...place, "--no-pager", ...settings, ...args], {
      env: environment(options),
      windowsHide: true,
      detached,
    });
    const giveUpAfter = (seconds: number, code: ErrorCode, message: string): NodeJS.Timeout =>
      setTimeout(() => {
        clearTimers();
        end(child, detached);
        reject(new CodereachError(code, `${message} Try again later.`));
      }, seconds * 1000);
    const timer = giveUpAfter(timeoutSeconds, "TIMEOUT", `git took more than ${timeoutSeconds} s in ${directory}.`);
    const stall =
      network &&
      giveUpAfter(
        network.stallSeconds,
        "UNAVAILABLE",
        `${network.url} cannot be fetched: its host sent nothing for ${network.stallSeconds} s.`,
      );
    const clearTimers = (): void => [timer, stall].forEach(clearTimeout);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => {
      stderr.push(chunk);
      if (stall && RECEIVED.test(chunk.toString())) clearTimeout(stall);
      stall?.refresh();
    });
    child.on("error", (cause) => {
      clearTimers();
      const message = `git could not be started (${cause.message}). Install git 2.31 or later and put it on PATH.`;
      reject(new CodereachError("GIT_FAILED", message, { cause }));
    });
    child.on("close", (status) => {
      clearTimers();
      const said = withoutCredentials(Buffer.concat(stderr).toString().replace(PROGRESS, ""));
      resolve({ status: status ?? 128, stdout: Buffer.concat(stdout), stderr: said });
    });
    // Git may exit before it has read its input; its status says why.
    child.stdin.on("error", () => {});
    child.stdin.end(options.input);
  });
}

/** Why git failed, in its own words and on one line. */
export function complaintOf({ stderr, status }: GitResult): string {
  const lines = stderr
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^(?:(?:hint|warning):|From | [ *+t=-] )/.test(line));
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
