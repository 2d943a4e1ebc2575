import { type CheckResult, hasCode, type Views } from "@codereach/model";
import { runTask } from "@codereach/queue";
import type { Installation } from "../installation.js";

const NOTHING_CHECKED: CheckResult = { base: [], head: [], checked: [] };

/** Each page of a review asks again, so the latest answer is kept. */
export function typeChecks({ queue, jobWaitMs }: Installation): Views["check"] {
  let latest: { key: string; result: CheckResult } | undefined;
  return async (request) => {
    const key = JSON.stringify(request);
    if (latest?.key === key) return latest.result;
    if ((await queue.workers()) === 0) return NOTHING_CHECKED;
    try {
      const result = await runTask(queue, { kind: "check", repo: request.head.repo, request }, jobWaitMs);
      latest = { key, result };
      return result;
    } catch (error) {
      if (hasCode(error, "TIMEOUT")) return NOTHING_CHECKED;
      throw error;
    }
  };
}
