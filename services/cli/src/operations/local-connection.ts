import type { Checkout, Context } from "@codereach/api";
import type { JobStatus } from "@codereach/model";
import { openRuntime } from "@codereach/runtime";
import { localCheckout } from "@codereach/runtime/checkouts/checkouts";
import type { Settings } from "@codereach/settings";
import { tell } from "../terminal.js";
import type { Connection, ConnectionOptions } from "./connection.js";
import { jobDisplay } from "./progress.js";

/** Runs operations in this process, on the store and queue that the settings name. */
export async function connectLocally(settings: Settings, options: ConnectionOptions): Promise<Connection> {
  const { repo, rev, staged, anywhere, onJob, lifetime = "command" } = options;
  const display = jobDisplay({ bar: lifetime === "command" });
  let announced = false;
  const onFirstIndex = (status: JobStatus): void => {
    if (!announced) {
      display.clear();
      tell(`Indexing ${status.repo} for the first time.`);
    }
    announced = true;
    display.status(status);
    onJob?.(status.state === "DONE" || status.state === "FAILED" ? undefined : status);
  };
  const runtime = await openRuntime(settings, {
    lifetime,
    onFirstIndex,
    onProgress({ task, progress }) {
      display.progress("repo" in task ? task.repo : "", progress);
      if ("repo" in task) onJob?.({ repo: task.repo, progress });
    },
    onJobEvent(event) {
      onJob?.(undefined);
      display.clear();
      if (event.type === "done" && event.warning) tell(`warning: ${event.warning}`);
    },
  });
  const close = async (): Promise<void> => {
    display.clear();
    await runtime.close();
  };

  const locate = (): Promise<Checkout | null> => localCheckout(runtime, { cwd: process.cwd(), repo, rev, staged });
  // The schema is built while git says where we stand.
  const [checkout, api] = await Promise.all([anywhere ? null : locate(), import("@codereach/api")]).catch(
    async (error: unknown) => {
      await close();
      throw error;
    },
  );
  // A patch describes the working tree as it was when the patch was made.
  const ages = lifetime === "service" && checkout?.revision.kind === "commit";
  const context = async (signal?: AbortSignal): Promise<Context> =>
    api.createContext(runtime.services, { checkout: (ages ? await locate() : checkout) ?? undefined, signal });

  return {
    repo: repo ?? checkout?.repo ?? null,
    server: null,
    checkout,
    display,
    request: async (query, variables, signal) =>
      api.runOperation(await context(signal), query, variables).finally(display.clear),
    async *subscribe(query, variables) {
      const { runSubscription } = await import("@codereach/api/operations/subscribe");
      yield* runSubscription(await context(), query, variables);
    },
    close,
  };
}
