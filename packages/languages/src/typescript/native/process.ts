import { type ChildProcess, type ChildProcessByStdio, spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { dirname, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { APIMethodInfo } from "typescript/proto";
import { CHECK_LIMIT_MS, TimeLimitError } from "../compiler/limits.js";

export type Method = keyof APIMethodInfo;
export type Params<M extends Method> = APIMethodInfo[M]["params"];
export type Result<M extends Method> = APIMethodInfo[M]["result"];

/** Throws where the package for this platform is not installed. */
export function installedCompiler(): string {
  const besideCompiler = createRequire(createRequire(import.meta.url).resolve("typescript/package.json"));
  const manifest = besideCompiler.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`);
  return join(dirname(manifest), "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
}

/**
 * Go collects garbage whenever its heap has doubled, which finds little in a checker that forgets nothing. A checker uses
 * one thread, and each compiler has one core to count on.
 */
const GO_SETTINGS = { GOGC: "150", GOMAXPROCS: "1" };

/**
 * A busy compiler does not notice that this process is gone, so a shell kills it when the pipe from here closes. It must
 * outlast the signals that a terminal sends to all. Windows ends a process's children by itself.
 */
const GUARD = "trap '' HUP INT TERM; read _; kill -9 $0";

const HEADER_END = "\r\n\r\n";

const ended = (child: ChildProcess): Promise<void> =>
  new Promise((resolve) => child.once("close", resolve).once("error", () => resolve()));

/**
 * TypeScript's native compiler as a server, which is asked one request at a time. The client in its package is not used:
 * it cannot end a compiler that hangs, and never settles a request to one that was killed.
 */
export class CompilerProcess {
  readonly #compiler: ChildProcessByStdio<Writable, Readable, null>;
  readonly #guard: ChildProcess | undefined;
  readonly #ended: Promise<unknown>;
  #waiting: { resolve(result: unknown): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;
  #chunks: Buffer[] = [];
  /** How many bytes of the current response have yet to come. */
  #missing: number | undefined;

  constructor(executable: string) {
    this.#compiler = spawn(executable, ["--api", "--async", "--cwd", "/"], {
      stdio: ["pipe", "pipe", "ignore"],
      env: GO_SETTINGS,
      windowsHide: true,
    });
    const { pid, stdin, stdout } = this.#compiler;
    if (pid !== undefined && process.platform !== "win32")
      this.#guard = spawn("/bin/sh", ["-c", GUARD, String(pid)], { stdio: ["pipe", "ignore", "ignore"] });
    this.#ended = Promise.all(this.#children().map(ended));
    this.#compiler.on("error", (error) => this.#fail(error));
    this.#compiler.on("exit", (code, signal) => this.#fail(new Error(`it ended with ${signal ?? `status ${code}`}`)));
    stdin.on("error", () => this.#compiler.kill("SIGKILL"));
    stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    // Only the timer of a request keeps this process alive.
    for (const handle of [...this.#children(), stdout as Socket]) handle.unref();
  }

  async request<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    if (this.#failure) throw this.#failure;
    const body = Buffer.from(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
    const timer = setTimeout(() => this.#fail(new TimeLimitError()), CHECK_LIMIT_MS);
    try {
      return (await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        this.#compiler.stdin.write(`Content-Length: ${body.length}${HEADER_END}`);
        this.#compiler.stdin.write(body);
      })) as Result<M>;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Resolves once no process is left. */
  async end(): Promise<void> {
    this.#fail(new Error("it was closed"));
    for (const child of this.#children()) child.ref();
    this.#compiler.stdout.destroy();
    await this.#ended;
  }

  #children(): ChildProcess[] {
    return this.#guard ? [this.#guard, this.#compiler] : [this.#compiler];
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const child of this.#children()) if (child.pid !== undefined) child.kill("SIGKILL");
    this.#waiting?.reject(this.#failure);
  }

  #receive(chunk: Buffer): void {
    this.#chunks.push(chunk);
    if (this.#missing === undefined) {
      const start = Buffer.concat(this.#chunks);
      const at = start.indexOf(HEADER_END);
      if (at < 0) return;
      const body = start.subarray(at + HEADER_END.length);
      this.#chunks = [body];
      this.#missing = Number(/\d+/.exec(start.toString("latin1", 0, at))?.[0]) - body.length;
    } else this.#missing -= chunk.length;
    if (this.#missing > 0) return;
    const chunks = this.#chunks;
    this.#chunks = [];
    this.#missing = undefined;
    try {
      const { result, error } = JSON.parse(Buffer.concat(chunks).toString());
      if (error) throw new Error(error.message);
      this.#waiting?.resolve(result);
    } catch (error) {
      this.#fail(error as Error);
    }
  }
}
