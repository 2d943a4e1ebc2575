import type { ErrorData, Records } from "@codereach/model";

const SPACE = "index-failures";

/** Why the last index of each repository failed. It outlives the job, which the queue forgets. */
export async function lastFailures(records: Records): Promise<Map<string, ErrorData>> {
  return new Map((await records.list(SPACE)).map(({ key, value }) => [key, JSON.parse(value) as ErrorData]));
}

export async function noteFailure(records: Records, repo: string, error: ErrorData | null): Promise<void> {
  if (error) await records.put(SPACE, repo, JSON.stringify(error));
  else await records.delete(SPACE, repo);
}
