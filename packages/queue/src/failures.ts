import { type ErrorData, parseRecord, type Records } from "@codereach/model";

export interface Failure extends ErrorData {
  /** When the first of an unbroken series of failures came, in ISO 8601. The first release did not record it. */
  since?: string;
}

const SPACE = "index-failures";
const FORGOTTEN: Failure = { code: "INDEX_FAILED", message: "The record of the cause is damaged." };

/** Why the last index of each repository failed. It outlives the job, which the queue forgets. */
export async function lastFailures(records: Records): Promise<Map<string, Failure>> {
  return new Map((await records.list(SPACE)).map(({ key, value }) => [key, parseRecord<Failure>(value) ?? FORGOTTEN]));
}

export async function noteFailure(records: Records, repo: string, error: ErrorData | null): Promise<void> {
  if (!error) return void (await records.delete(SPACE, repo));
  const since = parseRecord<Failure>((await records.get(SPACE, repo)) ?? "")?.since ?? new Date().toISOString();
  await records.put(SPACE, repo, JSON.stringify({ ...error, since } satisfies Failure));
}
