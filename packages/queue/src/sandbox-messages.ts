import type { ErrorData, Progress } from "@codereach/model";
import type { Outcome, Task } from "./tasks.js";

/**
 * The configuration travels as a message, because it holds passwords and arguments show in a process listing.
 * Without a task, the sandbox gets ready for one, and gives no answer.
 */
export type ToSandbox<Config> = { config: Config; task?: Task };

export type FromSandbox =
  { type: "progress"; progress: Progress } | { type: "done"; outcome: Outcome } | { type: "failed"; error: ErrorData };
