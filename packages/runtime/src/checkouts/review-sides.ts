import { resolveInCheckout } from "@codereach/indexer/git/revisions";
import { askGit } from "@codereach/indexer/git/run";
import { answerHistoryIn } from "@codereach/indexer/history";
import { localChanges } from "@codereach/indexer/local-changes";
import { hasCode } from "@codereach/model";
import { indexerSettingsOf, type Settings } from "@codereach/settings";
import { mainBranchesOf, newestShared } from "./current-repository.js";

export interface PatchedCommit {
  rev: string;
  patch?: string | undefined;
}

export interface SidesRequest {
  cwd: string;
  base?: string | undefined;
  head?: string | undefined;
  /** The checkout as it travels: a commit that the index can get by itself, and the rest as a patch. */
  own: PatchedCommit;
  /** Has the index pin a commit, and fails as a question about it would. */
  trial(rev: string): Promise<unknown>;
}

/**
 * Both sides of a review, for an index that cannot see the checkout. Refs are read here, where `HEAD~1` and `main` mean
 * what the user means, and commits that were never pushed travel as patches.
 */
export async function portableSides(
  { cwd, base, head, own, trial }: SidesRequest,
  settings: Settings,
): Promise<{ base: PatchedCommit; head: PatchedCommit }> {
  const sharedPart = async (commit: string): Promise<string> => {
    const newestIn = async (refs: string[]) => (await newestShared(cwd, commit, [...refs, own.rev])) ?? commit;
    const [newest, lasting] = await Promise.all([newestIn(["--remotes=origin"]), newestIn(mainBranchesOf("origin"))]);
    if (newest === lasting) return newest;
    // Its branch may have been deleted on the remote since it was fetched.
    return trial(newest).then(
      () => newest,
      (error: unknown) => (hasCode(error, "UNKNOWN_REVISION") ? lasting : Promise.reject(error)),
    );
  };
  const portable = async (commit: string): Promise<PatchedCommit> => {
    const shared = await sharedPart(commit);
    if (shared === commit) return { rev: commit };
    const { patch } = await localChanges(cwd, { base: shared, rev: commit, settings: indexerSettingsOf(settings) });
    return { rev: shared, patch };
  };
  const right = await resolveInCheckout(cwd, head ?? "HEAD");
  const left = base ?? (head === undefined ? right : (await answerHistoryIn(cwd, { kind: "defaultBranch" })).rev);
  const { commit } = await answerHistoryIn(cwd, { kind: "mergeBase", left, right: head ?? "HEAD" });
  return { base: await portable(commit), head: head === undefined ? own : await portable(right) };
}

export const commitOf = (cwd: string, rev: string): Promise<string> => resolveInCheckout(cwd, rev);

/** The address of the checkout's `origin`, which may hold a credential; null when it has none. */
export const originOf = (cwd: string): Promise<string | null> => askGit(cwd, ["config", "--get", "remote.origin.url"]);
