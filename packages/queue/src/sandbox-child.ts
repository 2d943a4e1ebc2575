import { type Progress, toErrorData } from "@codereach/model";
import type { Runner } from "./port.js";
import type { FromSandbox, ToSandbox } from "./sandbox-messages.js";

const PROGRESS_EVERY_MS = 100;

/** The main function of a sandbox: runs the tasks that its parent sends, one at a time, on a runner that stays warm. */
export function serveTasks<Config>(openRunner: (config: Config) => Promise<Runner>, exit: () => void): void {
  let opening: Promise<Runner> | undefined;
  const runnerFor = (config: Config): Promise<Runner> => {
    opening ??= openRunner(config).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
  const firstTask = new AbortController();
  // The callback takes the error of a parent that has gone; the disconnect then ends this process.
  const send = (message: FromSandbox): void => void process.send?.(message, () => {});

  process.on("message", async ({ config, task }: ToSandbox<Config>) => {
    if (!task) {
      // A failure to preload is ignored here, because the task that needs the module will report it.
      await runnerFor(config)
        .then((runner) => runner.warmUp?.(firstTask.signal))
        .catch(() => {});
      return;
    }
    firstTask.abort();
    let last = { phase: "", at: 0 };
    const onProgress = (progress: Progress): void => {
      if (progress.phase === last.phase && Date.now() - last.at < PROGRESS_EVERY_MS) return;
      last = { phase: progress.phase, at: Date.now() };
      send({ type: "progress", progress });
    };
    try {
      const runner = await runnerFor(config);
      send({ type: "done", outcome: await runner.run(task, { onProgress }) });
    } catch (error) {
      send({ type: "failed", error: toErrorData(error) });
    }
  });
  // Ctrl-C and service managers signal the whole process group, but the parent decides when a job ends.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", exit);
}
