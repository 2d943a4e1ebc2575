import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterEachFile } from "./file-end.js";
import { scratch } from "./projects.js";

export const COMMAND = fileURLToPath(new URL("../../dist/codereach.js", import.meta.url));

type Env = Record<string, string>;

export interface RunOptions {
  /** By default an empty folder, so that no repository is indexed by accident. */
  cwd?: string;
  env?: Env;
  input?: string;
}

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

const started = new Set<Process>();
afterEachFile(async () => {
  await Promise.all([...started].map((running) => running.stop("SIGKILL")));
});

/** Polls until `look` gives something truthy. The test's own time limit ends a wait that never does. */
export async function until<T>(look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (;;) {
    const seen = await look();
    if (seen) return seen;
    await sleep(25);
  }
}

/** The built command, running. It leads its own process group, which its sandboxes share. */
export class Process {
  stdout = "";
  stderr = "";
  readonly child: ChildProcess;
  readonly ended: Promise<Ended>;

  constructor(args: string[], { cwd, env, input }: RunOptions) {
    this.child = spawn(process.execPath, [COMMAND, ...args], { cwd, env, detached: true });
    this.child.stdout!.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.child.stderr!.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.child.stdin!.on("error", () => {}).end(input);
    started.add(this);
    this.ended = once(this.child, "close").then(([status]) => {
      started.delete(this);
      return { status, stdout: this.stdout, stderr: this.stderr };
    });
  }

  /** A service's log, parsed. */
  get logs() {
    return this.stderr
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  /** Waits for output on either stream, and fails if the process ends without it. */
  says(pattern: RegExp): Promise<RegExpExecArray> {
    return until(() => {
      const match = pattern.exec(`${this.stdout}\n${this.stderr}`);
      if (!match && !started.has(this)) throw new Error(`It ended without saying ${pattern}:\n${this.stderr}`);
      return match;
    });
  }

  /** Signals the process and its sandboxes. */
  signal(signal: NodeJS.Signals): void {
    if (started.has(this) && this.child.exitCode === null && this.child.signalCode === null) {
      process.kill(-this.child.pid!, signal);
    }
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Ended> {
    this.signal(signal);
    return this.ended;
  }
}

export class Gateway {
  constructor(
    readonly process: Process,
    readonly url: string,
    readonly headers: Env,
  ) {}

  /** The whole reply, errors included. */
  async post(query: string, variables?: object, extensions?: object) {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", ...this.headers },
      body: JSON.stringify({ query, variables, extensions }),
    });
    return JSON.parse(await response.text());
  }

  /** The data. The first error is thrown, with its `code`. */
  async query(query: string, variables?: object) {
    const { data, errors } = await this.post(query, variables);
    if (errors) throw Object.assign(new Error(errors[0].message), { code: errors[0].extensions?.code });
    return data;
  }
}

/** Tests index this checkout, scratch folders and git servers of their own through gateways. */
const OWN_SOURCES = { CODEREACH_ALLOWED_FOLDERS: "/", CODEREACH_ALLOWED_HOSTS: "127.0.0.1,localhost" };

/** One installation with an empty data folder, driven through the built command. It inherits no CODEREACH_ variable. */
export class Product {
  readonly env: Env;
  readonly #nowhere = scratch();

  constructor(settings: Env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(CODEREACH_|FORCE_COLOR$)/.test(name));
    this.env = { ...(Object.fromEntries(inherited) as Env), CODEREACH_HOME: scratch(), ...OWN_SOURCES, ...settings };
  }

  start(args: string[], { cwd = this.#nowhere, env, input }: RunOptions = {}): Process {
    return new Process(args, { cwd, input, env: { ...this.env, ...env } });
  }

  /** Runs a command to its end, whatever its status. */
  run(args: string[], options?: RunOptions): Promise<Ended> {
    return this.start(args, options).ended;
  }

  /** The stdout of a command that must succeed. */
  async cli(args: string[], options?: RunOptions): Promise<string> {
    const { status, stdout, stderr } = await this.run(args, options);
    if (status !== 0) throw new Error(`codereach ${args.join(" ")} ended with ${status}:\n${stderr}`);
    return stdout;
  }

  async json(args: string[], options?: RunOptions) {
    return JSON.parse(await this.cli([...args, "--json"], options));
  }

  async serve(options: RunOptions = {}): Promise<Gateway> {
    const running = this.start(["serve", "--port", "0"], options);
    const [, port] = await running.says(/:(\d+)\/graphql\n/);
    const token = { ...this.env, ...options.env }.CODEREACH_ADMIN_TOKEN;
    return new Gateway(running, `http://127.0.0.1:${port}`, token ? { authorization: `Bearer ${token}` } : {});
  }

  async worker(args: string[] = [], options?: RunOptions): Promise<Process> {
    const running = this.start(["worker", ...args], options);
    await running.says(/worker started/);
    return running;
  }
}
