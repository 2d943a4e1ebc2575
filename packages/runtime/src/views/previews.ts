import { type Caveat, hasCode, isPreview, type Pin, type Repository, type Revision } from "@codereach/model";
import { runTask } from "@codereach/queue";
import { lastFailures } from "@codereach/queue/failures";
import type { Installation } from "../installation.js";
import { startFirstIndex } from "../jobs/first-index.js";

const notLinked = (repo: string, next = ""): Caveat => ({
  code: "NOT_LINKED",
  message:
    `${repo} is not linked yet, so this answer knows its texts and declarations, but no uses or routes. ${next}`.trim(),
});

export const previewCaveats = (pins: readonly Pin[]): Caveat[] =>
  pins.filter(isPreview).map(({ repo }) => notLinked(repo));

/**
 * Has a preview made of a repository without an index, and sees to it that linking follows. Null if there is none to be
 * had, and then the ordinary way to an index finds and reports whatever is wrong.
 */
export async function pinPreview(
  installation: Installation,
  repository: Repository,
  revision: Revision,
): Promise<{ pin: Pin; caveat: Caveat } | null> {
  const { store, queue, abandonsJobs, jobWaitMs, onFirstIndex } = installation;
  const repo = repository.name;
  const failure = (await lastFailures(store.records)).get(repo);
  // Such a question is otherwise refused at once, and must not wait for a dead remote or an absent worker instead.
  if (revision.kind === "indexed" && (failure || (await queue.workers()) === 0)) return null;

  const waitMs = onFirstIndex ? Number.POSITIVE_INFINITY : jobWaitMs;
  const pin = await runTask(queue, { kind: "preview", repo, revision }, waitMs).catch((error: unknown) => {
    if (hasCode(error, "TIMEOUT")) throw error;
    return null;
  });
  if (!pin) return null;
  if (failure) return { pin, caveat: notLinked(repo, `Its first index failed: ${failure.message}`) };
  if (abandonsJobs)
    return { pin, caveat: notLinked(repo, "`codereach index` links it, and so does a question about uses.") };
  await startFirstIndex(installation, repository);
  return { pin, caveat: notLinked(repo, "Linking is under way.") };
}
