import { type ChildProcess, fork } from "node:child_process";
import { readFile } from "node:fs/promises";
import { CodereachError, fromErrorData } from "@codereach/model";
import type { RunOptions } from "./port.js";
import type { FromSandbox, ToSandbox } from "./sandbox-messages.js";
import { describeTask, type Outcome, type Task } from "./tasks.js";

export interface SandboxOptions {
  /** A script that calls `serveTasks`. */
  entry: URL;
  /** Plain data for that script. */
  config: unknown;
  memoryMb: number;
  timeoutSeconds: number;
}

const MEMORY_CHECK_MS = 500;
const STDERR_KEPT = 4000;

/** V8 bounds only its heap. On Linux this also sees what parsers and threads allocate; elsewhere it gives 0. */
async function residentMb(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/^RssAnon:\s*(\d+) kB/m.exec(status)?.[1] ?? 0) / 1024;
}

/** A process that runs one task at a time within a memory and a time limit. Once it has ended it is not used again. */
export class Sandbox {
  alive = true;
  outOfMemory = false;
  readonly #options: SandboxOptions;
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  #stderr = "";
  #onEnd: ((how: string) => void) | undefined;

  constructor(options: SandboxOptions) {
    this.#options = options;
    this.#child = fork(options.entry, {
      execArgv: [`--max-old-space-size=${options.memoryMb}`],
      // The parent's stdout may carry a protocol, and its stderr JSON logs.
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.outOfMemory ||= /out of memory|allocation failed/i.test(text);
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    this.#ended = new Promise<string>((resolve) => {
      this.#child.on("error", (error) => resolve(error.message));
      this.#child.on("close", (status, signal) => resolve(signal ?? `status ${status}`));
      this.#child.on("exit", (status, signal) => {
        this.alive = false;
        // A program that it started may hold its stderr open.
        setTimeout(resolve, 500, signal ?? `status ${status}`).unref();
      });
    }).then((how) => {
      this.alive = false;
      this.#onEnd?.(how);
    });
  }

  warmUp(): void {
    this.#child.send({ config: this.#options.config } satisfies ToSandbox<unknown>, () => {});
  }

  run(task: Task, { onProgress, signal }: RunOptions = {}): Promise<Outcome> {
    const { config, memoryMb, timeoutSeconds } = this.#options;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let cause: unknown;
      const stop = (why: unknown): void => {
        cause ??= why;
        void this.close();
      };
      const onAbort = (): void => stop(signal?.reason);
      const deadline = setTimeout(() => stop(tooSlow(task, timeoutSeconds)), timeoutSeconds * 1000);
      const memoryCheck = setInterval(async () => {
        if ((await residentMb(this.#child.pid)) <= memoryMb) return;
        this.outOfMemory = true;
        void this.close();
      }, MEMORY_CHECK_MS);

      const settle = (): void => {
        clearTimeout(deadline);
        clearInterval(memoryCheck);
        signal?.removeEventListener("abort", onAbort);
        this.#child.off("message", onMessage);
        this.#onEnd = undefined;
      };
      const onMessage = (message: FromSandbox): void => {
        if (message.type === "progress") {
          onProgress?.(message.progress);
          return;
        }
        settle();
        if (message.type === "done") resolve(message.outcome);
        else reject(fromErrorData(message.error));
      };
      this.#onEnd = (how) => {
        settle();
        reject(cause ?? this.#deathOf(task, how));
      };
      signal?.addEventListener("abort", onAbort);
      this.#child.on("message", onMessage);
      // A failed send means that the process has ended, which is reported above.
      this.#child.send({ config, task } satisfies ToSandbox<unknown>, () => {});
    });
  }

  /** Safe at any moment: a store shows nothing of a write that was cut short. */
  async close(): Promise<void> {
    this.alive = false;
    this.#child.kill("SIGKILL");
    await this.#ended;
  }

  #deathOf(task: Task, how: string): CodereachError {
    if (this.outOfMemory) {
      return new CodereachError(
        "INDEX_FAILED",
        `${describeTask(task)} needed more than the memory limit of ${this.#options.memoryMb} MB. Raise CODEREACH_JOB_MEMORY_MB, or leave files out with CODEREACH_EXCLUDE.`,
      );
    }
    if (how === "SIGKILL" || how === "SIGTERM" || how === "SIGINT") {
      return new CodereachError(
        "UNAVAILABLE",
        `${describeTask(task)} stopped because its process got ${how}. If this repeats, check that the machine has enough memory.`,
      );
    }
    const lines = this.#stderr.trim().split("\n");
    const said = lines.findLast((line) => /error/i.test(line) && !/^\s+at /.test(line)) ?? lines.at(-1);
    return new CodereachError("INDEX_FAILED", `${describeTask(task)} crashed (${how})${said ? `: ${said}` : "."}`);
  }
}

const tooSlow = (task: Task, seconds: number): CodereachError =>
  new CodereachError(
    "INDEX_FAILED",
    `${describeTask(task)} passed the time limit of ${seconds} s. Raise CODEREACH_JOB_TIMEOUT_SECONDS, or leave files out with CODEREACH_EXCLUDE.`,
  );
