import { CodereachError } from "@codereach/model";
import type { Runner, RunOptions } from "./port.js";
import { Sandbox, type SandboxOptions } from "./sandbox.js";
import { type Outcome, repoOf, type Task } from "./tasks.js";

interface Idle {
  sandbox: Sandbox;
  timer: NodeJS.Timeout;
}

const SPARE_LIFE_MS = 5 * 60_000;

/**
 * Runs each task in a sandbox, preferably the one that last indexed its repository and still has it in memory.
 * The queue bounds how many run at once. One sandbox stays for good; the others end when they have been idle a while.
 */
export function openSandboxPool(options: SandboxOptions): Runner {
  const lastIndexed = new Map<Sandbox, string | null>();
  let idle: Idle[] = [];
  let closed = false;

  function takeIdle(matches: (sandbox: Sandbox) => boolean): Sandbox | undefined {
    const found = idle.findLast(({ sandbox }) => matches(sandbox));
    idle = idle.filter((other) => other !== found);
    clearTimeout(found?.timer);
    return found?.sandbox;
  }

  function start(): Sandbox {
    if (closed) throw new CodereachError("UNAVAILABLE", "codereach is shutting down. Send the request again.");
    for (const sandbox of lastIndexed.keys()) if (!sandbox.alive) forget(sandbox);
    const sandbox = new Sandbox(options);
    lastIndexed.set(sandbox, null);
    return sandbox;
  }

  function forget(sandbox: Sandbox): void {
    takeIdle((other) => other === sandbox);
    lastIndexed.delete(sandbox);
    void sandbox.close();
  }

  function rest(sandbox: Sandbox): void {
    const retire = (): void => {
      if (idle.length > 1) forget(sandbox);
    };
    idle.push({ sandbox, timer: setTimeout(retire, SPARE_LIFE_MS).unref() });
  }

  async function runIn(sandbox: Sandbox, task: Task, run?: RunOptions): Promise<Outcome> {
    if (task.kind === "sync" || task.kind === "pin") lastIndexed.set(sandbox, task.repo);
    try {
      return await sandbox.run(task, run);
    } finally {
      if (sandbox.alive) rest(sandbox);
      else forget(sandbox);
    }
  }

  return {
    async run(task, run) {
      const warm =
        takeIdle((sandbox) => sandbox.alive && lastIndexed.get(sandbox) === repoOf(task)) ??
        takeIdle((sandbox) => sandbox.alive);
      if (warm) {
        try {
          return await runIn(warm, task, run);
        } catch (error) {
          // Earlier tasks may have used up the memory, so a task counts as too big only if a new sandbox fails too.
          if (!warm.outOfMemory) throw error;
        }
      }
      return runIn(start(), task, run);
    },
    async warmUp() {
      const sandbox = start();
      sandbox.warmUp();
      rest(sandbox);
    },
    async close() {
      closed = true;
      await Promise.all([...lastIndexed.keys()].map((sandbox) => sandbox.close()));
    },
  };
}
