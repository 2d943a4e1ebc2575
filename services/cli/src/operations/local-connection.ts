import type { Context } from "@codereach/api";
import { createContext } from "@codereach/api/context";
import type { JobStatus } from "@codereach/model";
import { openRuntime, type Settings } from "@codereach/runtime";
import { localCheckout } from "@codereach/runtime/checkouts";
import type { Variables } from "../client.js";
import { tell } from "../terminal.js";
import type { Connection, ConnectionOptions } from "./connection.js";
import { jobDisplay } from "./progress.js";

/** Runs operations in this process, on the store and queue that the settings name. */
export async function connectLocally(settings: Settings, options: ConnectionOptions): Promise<Connection> {
  const display = jobDisplay();
  const runtime = await openRuntime(settings, {
    lifetime: "command",
    onProgress: ({ task, progress }) => display.progress("repo" in task ? task.repo : "", progress),
    onJobEvent: () => display.clear(),
  });
  const close = async (): Promise<void> => {
    display.clear();
    await runtime.close();
  };

  let announced = false;
  const onFirstIndex = (status: JobStatus): void => {
    if (!announced) {
      display.clear();
      tell(`Indexing ${status.repo} for the first time.`);
    }
    announced = true;
    display.status(status);
  };
  const { repo, rev, staged, anywhere } = options;
  // The schema is built while git says where we stand.
  const [checkout, api] = await Promise.all([
    anywhere ? null : localCheckout(runtime, { cwd: process.cwd(), repo, rev, staged }, onFirstIndex),
    import("@codereach/api"),
  ]).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const context = (): Context => createContext(runtime.services, { checkout: checkout ?? undefined });

  return {
    repo: repo ?? checkout?.repo ?? null,
    server: null,
    display,
    request: <Data>(query: string, variables?: Variables) =>
      api.runOperation<Data>(context(), query, variables).finally(display.clear),
    async *subscribe<Data>(query: string, variables?: Variables) {
      const { runSubscription } = await import("@codereach/api/operations/subscribe");
      yield* runSubscription<Data>(context(), query, variables);
    },
    close,
  };
}
