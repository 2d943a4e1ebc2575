import { type ErrorData, parseRecord, type Records } from "@codereach/model";

const SPACE = "index-failures";
const FORGOTTEN: ErrorData = { code: "INDEX_FAILED", message: "The record of the cause is damaged." };

/** Why the last index of each repository failed. It outlives the job, which the queue forgets. */
export async function lastFailures(records: Records): Promise<Map<string, ErrorData>> {
  return new Map(
    (await records.list(SPACE)).map(({ key, value }) => [key, parseRecord<ErrorData>(value) ?? FORGOTTEN]),
  );
}

export async function noteFailure(records: Records, repo: string, error: ErrorData | null): Promise<void> {
  if (error) await records.put(SPACE, repo, JSON.stringify(error));
  else await records.delete(SPACE, repo);
}
