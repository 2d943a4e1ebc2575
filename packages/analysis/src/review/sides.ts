import { CodereachError, type Revision, type View, type Views } from "@codereach/model";

export interface ReviewRequest {
  repo: string;
  base?: string | undefined;
  head?: string | undefined;
  /** A unified diff, applied to `head`, or without one to `base`. */
  diff?: string | undefined;
  staged?: boolean | undefined;
  /** The caller's own state: a checkout, in which refs are read too, or a commit with the caller's edits. */
  own?: Revision | undefined;
}

/** The views before and after a change. A branch is compared with its merge base, as a pull request is. */
export async function reviewViews(views: Views, request: ReviewRequest): Promise<{ base: View; head: View }> {
  const { repo, base, head, diff, staged, own } = request;
  checkRequest(request);
  const at = own && "directory" in own && own.directory ? { directory: own.directory } : {};
  const commitView = (rev: string): Promise<View> =>
    views.ensureView({ repo, revision: { kind: "commit", rev, ...at } });

  const headRevision = (): Revision | undefined => {
    const rev = head ?? (diff === undefined ? undefined : (base ?? "HEAD"));
    if (rev !== undefined) return { kind: "commit", rev, ...(diff ? { patch: diff } : {}), ...at };
    if (staged) return { kind: "staged", ...at };
    // With only a base, a gateway that has no working tree compares its tracked commit.
    return own ?? (base === undefined ? { kind: "worktree" } : undefined);
  };
  const revision = headRevision();
  const headView = await views.ensureView(revision ? { repo, revision } : { repo });
  const commit = headView.repositories.find((pin) => pin.repo === repo)?.snapshot.commit;
  if (!commit) {
    throw new CodereachError(
      "UNKNOWN_REVISION",
      `${repo} has no commit, so there is nothing to compare it with. Commit it with git, then review what changes.`,
    );
  }
  if (head === undefined && (base === undefined || diff !== undefined)) {
    return { base: await commitView(commit), head: headView };
  }
  const left = base ?? (await views.history(repo, { kind: "defaultBranch", ...at })).rev;
  const mergeBase = await views.history(repo, { kind: "mergeBase", left, right: commit, ...at });
  return { base: await commitView(mergeBase.commit), head: headView };
}

function checkRequest({ base, head, diff, staged }: ReviewRequest): void {
  if (staged && (head !== undefined || diff !== undefined)) {
    throw new CodereachError("BAD_INPUT", "Staged changes cannot be combined with a head or a diff. Give one of them.");
  }
  if (base?.trim() === "" || head?.trim() === "") {
    const side = base?.trim() === "" ? "base" : "head";
    throw new CodereachError("BAD_INPUT", `The ${side} is empty. Name a branch, tag or commit, or leave it out.`);
  }
  if (diff?.trim() === "") {
    throw new CodereachError("BAD_PATCH", "The diff is empty. Check the command that made it, or leave it out.");
  }
}
