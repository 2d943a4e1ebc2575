import { CodereachError } from "@codereach/model";
import { askGit } from "./run.js";

export const isCommitId = (rev: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(rev);

/** Refuses what git could read as an option, a range, a negation or a path. */
export function checkRev(rev: string): string {
  if (/^[^-^]/.test(rev) && rev.length <= 300 && !/[\p{Cc}:]|\.\./u.test(rev)) return rev;
  throw new CodereachError(
    "UNKNOWN_REVISION",
    `${JSON.stringify(rev.slice(0, 80))} cannot name a revision. Give one branch, tag, commit or pull request ref.`,
  );
}

/** Splits `main~2` into the name and the steps from it. */
export function splitRev(rev: string): { name: string; steps: string } {
  const at = rev.search(/[~^]/);
  return at < 0 ? { name: rev, steps: "" } : { name: rev.slice(0, at), steps: rev.slice(at) };
}

/** The full ref of a pull or merge request, from `#12`, `pull/12`, `merge-requests/12/head` and the like. */
export function pullRequestRef(name: string): string | null {
  const match = /^(?:#|(?:refs\/)?(pull|pull-requests|merge-requests)\/)(\d{1,9})(?:\/(head|merge|from))?$/.exec(name);
  if (!match) return null;
  const [, space = "pull", number, side = space === "pull-requests" ? "from" : "head"] = match;
  return `refs/${space}/${number}/${side}`;
}

/** The commit that the first known spelling names. */
export async function firstCommit(directory: string, spellings: readonly string[]): Promise<string | null> {
  for (const rev of spellings) {
    const commit = await askGit(directory, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${rev}^{commit}`]);
    if (commit !== null && isCommitId(commit)) return commit;
  }
  return null;
}

export const isShallow = async (directory: string): Promise<boolean> =>
  (await askGit(directory, ["rev-parse", "--is-shallow-repository"])) === "true";

export const DEEPEN = "Run `git fetch --unshallow`, or in GitHub Actions check out with `fetch-depth: 0`.";

/** Resolves a revision in a user's repository, into which nothing may be fetched. */
export async function resolveInCheckout(directory: string, rev: string): Promise<string> {
  const { name, steps } = splitRev(checkRev(rev));
  const request = pullRequestRef(name);
  // A fresh clone has most branches only as remote-tracking refs.
  const others = request ? [request, request.replace("refs/", "refs/remotes/")] : [`refs/remotes/origin/${name}`];
  const commit = await firstCommit(directory, [rev, ...others.map((other) => other + steps)]);
  if (commit !== null) return commit;
  let remedy = "Check its spelling, or run `git fetch`.";
  if (request) remedy = `Run \`git fetch origin ${request}:${request}\`.`;
  else if (await isShallow(directory)) remedy = `The clone is shallow. ${DEEPEN}`;
  else if ((await firstCommit(directory, ["HEAD"])) === null) remedy = "The repository has no commit yet; make one.";
  throw new CodereachError("UNKNOWN_REVISION", `${directory} has no branch, tag or commit "${rev}". ${remedy}`);
}
