import { CodereachError, isOldIndex, type Revision, type View, type Views } from "@codereach/model";

/** A commit, perhaps with a unified diff on top. */
export interface PatchedCommit {
  rev: string;
  patch?: string | null;
}

export interface ReviewRequest {
  repo: string;
  base?: string | null;
  head?: string | null;
  /** A unified diff, applied to `base`. */
  diff?: string | null;
  staged?: boolean | null;
  /** Both sides exactly, in place of all the above. */
  between?: { base: PatchedCommit; head: PatchedCommit } | null;
  /** The caller's own state: a checkout, in which refs are read too, or a commit with the caller's edits. */
  own?: Revision;
}

/** Each attempt waits as long as any query waits for a working tree. */
const FRESH_ATTEMPTS = 10;
const FALLBACKS = ["STALE", "UPDATE_FAILED", "SOURCE_UNREACHABLE"];

/** The views before and after a change. A branch is compared with its merge base, as a pull request is. */
export async function reviewViews(views: Views, request: ReviewRequest): Promise<{ base: View; head: View }> {
  const { repo, base, head, diff, staged, between, own } = request;
  checkRequest(request);
  const at = own && "directory" in own && own.directory ? { directory: own.directory } : {};
  const commit = ({ rev, patch }: PatchedCommit): Revision => ({ kind: "commit", rev, ...(patch && { patch }), ...at });

  const headRevision = (): Revision | undefined => {
    if (between) return commit(between.head);
    if (diff != null) return commit({ rev: base ?? "HEAD", patch: diff });
    if (head != null) return commit({ rev: head });
    if (staged) return { kind: "staged", ...at };
    // With only a base, a shared gateway compares the commit that it tracks.
    return own ?? (base == null ? { kind: "worktree" } : undefined);
  };
  let headView = await freshView(views, repo, headRevision());
  const headCommit = headView.repositories.find((pin) => pin.repo === repo)?.snapshot.commit;
  if (!headCommit) {
    throw new CodereachError(
      "UNKNOWN_REVISION",
      `${repo} has no commit, so there is nothing to compare it with. Commit it with git, then review what changes.`,
    );
  }
  const baseCommit = async (): Promise<PatchedCommit> => {
    if (between) return between.base;
    if (diff != null || (base == null && head == null)) return { rev: headCommit };
    const left = base ?? (await views.history(repo, { kind: "defaultBranch", ...at })).rev;
    const right = head ?? headCommit;
    return { rev: (await views.history(repo, { kind: "mergeBase", left, right, ...at })).commit };
  };
  const baseView = await freshView(views, repo, commit(await baseCommit()));
  // Pinning the base may have replaced an old index. What the head's old rows lack would then look removed.
  const isOld = (view: View): boolean => view.repositories.some((pin) => pin.repo === repo && isOldIndex(pin.snapshot));
  if (isOld(headView) && !isOld(baseView)) return reviewViews(views, request);
  // A change must not hide what it breaks by excluding it.
  const [before, after] = [baseView, headView].map((view) => view.repositories.find((pin) => pin.repo === repo));
  const exclude = before?.snapshot.exclude ?? [];
  if (JSON.stringify(after?.snapshot.exclude ?? []) !== JSON.stringify(exclude)) {
    const asked = headRevision() ?? { kind: "worktree" };
    const revision = after?.dirty || "directory" in asked ? asked : commit({ rev: headCommit });
    headView = await freshView(views, repo, { ...revision, exclude });
  }
  // The other repositories must be the same on both sides, whatever was published in between.
  const repositories = headView.repositories.map(
    (pin) => (pin.repo === repo && baseView.repositories.find((it) => it.repo === repo)) || pin,
  );
  return { base: { ...baseView, repositories }, head: headView };
}

/** Other questions may be answered from the last index with a caveat. A review of it would find no change. */
async function freshView(views: Views, repo: string, revision: Revision | undefined): Promise<View> {
  for (let attempt = 0; attempt < FRESH_ATTEMPTS; attempt++) {
    const view = await views.ensureView({ repo, revision });
    const pin = view.repositories.find((it) => it.repo === repo);
    const isBehind = (pin?.stalePaths.length ?? 0) > 0;
    const caveat = view.caveats.find(
      ({ code, message }) => FALLBACKS.includes(code) && message.split(" ").includes(repo),
    );
    if (caveat && caveat.code !== "STALE") throw new CodereachError("INDEX_FAILED", caveat.message);
    if (!isBehind && !caveat) return view;
  }
  throw new CodereachError(
    "TIMEOUT",
    `The working tree of ${repo} is still being indexed. Review it again in a moment.`,
  );
}

function checkRequest({ base, head, diff, staged, between }: ReviewRequest): void {
  const heads = Object.entries({ head, diff, staged: staged || null, between }).filter(([, value]) => value != null);
  const given = [...heads.map(([name]) => name), ...(between && base != null ? ["base"] : [])];
  if (given.length > 1) {
    throw new CodereachError("BAD_INPUT", `${given.join(" and ")} each say what to review. Give one of them.`);
  }
  if (base?.trim() === "" || head?.trim() === "") {
    const side = base?.trim() === "" ? "base" : "head";
    throw new CodereachError("BAD_INPUT", `The ${side} is empty. Name a branch, tag or commit, or leave it out.`);
  }
  if (diff?.trim() === "") {
    throw new CodereachError("BAD_PATCH", "The diff is empty. Check the command that made it, or leave it out.");
  }
}
