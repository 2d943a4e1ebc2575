import {
  CodereachError,
  type Commit,
  groupBy,
  type HistoryAnswer,
  type HistoryKind,
  type HistoryQuestion,
} from "@codereach/model";
import { findCheckout } from "./git/checkout.js";
import { Mirror } from "./git/mirror.js";
import { DEEPEN, firstCommit, isShallow, resolveInCheckout } from "./git/revisions.js";
import { askGit, complaintOf, gitFailure, tryGit } from "./git/run.js";
import type { IndexerOptions } from "./port.js";
import { checkoutOf, registered } from "./states.js";

const MAX_COMMITS = 1000;
const USUAL_BRANCHES = ["main", "master", "trunk", "develop"];

/** A checkout or a mirror. */
interface History {
  directory: string;
  resolve(rev: string): Promise<string>;
  defaultBranch(): Promise<string>;
}

async function defaultBranchOf(directory: string): Promise<string> {
  const named = await askGit(directory, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  if (named !== null && (await firstCommit(directory, [named]))) return named;
  const listed = await askGit(directory, [
    "for-each-ref",
    "--format=%(refname:lstrip=2)",
    "refs/heads",
    "refs/remotes/origin",
  ]);
  const branches = listed?.split("\n") ?? [];
  const usual = USUAL_BRANCHES.flatMap((name) => [`origin/${name}`, name]).find((name) => branches.includes(name));
  const only = branches.length === 1 ? branches[0] : undefined;
  const branch = usual ?? only;
  if (branch !== undefined) return branch;
  throw new CodereachError(
    "UNKNOWN_REVISION",
    `The default branch of ${directory} is not known. Name the base, or run \`git remote set-head origin --auto\`.`,
  );
}

const historyIn = (directory: string): History => ({
  directory,
  resolve: (rev) => resolveInCheckout(directory, rev),
  defaultBranch: () => defaultBranchOf(directory),
});

async function historyOf(options: IndexerOptions, repo: string, directory: string | undefined): Promise<History> {
  const repository = await registered(options.store, repo);
  if (repository.source.kind === "url" && directory === undefined) {
    const mirror = new Mirror(options, repo, repository.source);
    return {
      directory: mirror.directory,
      resolve: (rev) => mirror.resolve(rev),
      defaultBranch: async () => (await mirror.remoteHead()).branch ?? "HEAD",
    };
  }
  return historyIn((await checkoutOf(options, repository, directory)).root);
}

async function mergeBase({ directory, resolve }: History, left: string, right: string): Promise<string> {
  const result = await tryGit(directory, ["merge-base", await resolve(left), await resolve(right)]);
  if (result.status === 0) return result.stdout.toString().trim();
  if (result.status !== 1) throw gitFailure(directory, result);
  const remedy = (await isShallow(directory))
    ? `The clone is shallow, so it may lie beyond what was fetched. ${DEEPEN}`
    : "Their histories are unrelated; choose another base.";
  throw new CodereachError("UNKNOWN_REVISION", `"${left}" and "${right}" have no commit in common. ${remedy}`);
}

async function log(history: History, { rev, path, lines, limit }: HistoryQuestion<"log">): Promise<Commit[]> {
  if (path !== undefined && /^\/|(^|\/)\.\.(\/|$)|\0/.test(path)) {
    throw new CodereachError(
      "BAD_INPUT",
      `${JSON.stringify(path)} is outside the repository. Give a path from its root.`,
    );
  }
  if (
    lines &&
    !(
      path &&
      Number.isInteger(lines.start) &&
      Number.isInteger(lines.end) &&
      lines.start >= 1 &&
      lines.end >= lines.start
    )
  ) {
    throw new CodereachError("BAD_INPUT", "The history of lines needs a path and a range that counts from 1.");
  }
  const commit = await history.resolve(rev);
  const most = Math.min(Math.max(Math.trunc(limit) || 0, 0), MAX_COMMITS);
  const quiet = ["--no-patch", "--no-ext-diff", "--no-textconv", "--no-color", "--no-notes", "--encoding=UTF-8"];
  const scope = lines ? [`-L${lines.start},${lines.end}:${path}`, commit] : [commit, "--", ...(path ? [path] : [])];
  const result = await tryGit(
    history.directory,
    ["-c", "log.follow=false", "log", ...quiet, "--format=%H%x00%aN%x00%aI%x00%s", `--max-count=${most}`, ...scope],
    { env: { GIT_LITERAL_PATHSPECS: "1" }, timeoutSeconds: 60 },
  );
  if (/There is no path|has only \d+ line/.test(result.stderr)) {
    throw new CodereachError("UNKNOWN_PATH", `At ${rev}: ${complaintOf(result)}. Only committed lines have a history.`);
  }
  if (/promisor|lazy fetch/.test(result.stderr) && result.status !== 0) {
    const message = `The history of ${path ?? rev} needs content that this partial clone lacks. Clone without --filter.`;
    throw new CodereachError("GIT_FAILED", message);
  }
  if (result.status !== 0) throw gitFailure(history.directory, result);
  return [...result.stdout.toString().matchAll(/^(\w+)\0([^\0]*)\0([^\0]*)\0([^\n]*)/gm)].map(
    ([, id = "", author = "", date = "", subject = ""]) => ({ id, author, date, subject }),
  );
}

/** A commit that touches more files reformats or moves them, and says nothing about any one. */
const SWEEPING = 100;

async function churn(history: History, { rev, limit }: HistoryQuestion<"churn">): Promise<HistoryAnswer<"churn">> {
  const names = ["--no-merges", "--no-renames", "--name-only", "--no-ext-diff", "-z", "--format=tformat:/"];
  const args = ["log", ...names, `--max-count=${Math.min(limit, MAX_COMMITS)}`, await history.resolve(rev), "--"];
  const result = await tryGit(history.directory, args, { timeoutSeconds: 60 });
  if (result.status !== 0) throw gitFailure(history.directory, result);
  // No path ends with a slash.
  const commits = result.stdout
    .toString()
    .split(/\/\0\n?/)
    .slice(1)
    .map((paths) => paths.split("\0").filter(Boolean));
  const counted = commits.filter(({ length }) => length <= SWEEPING);
  const files = [...groupBy(counted.flat(), (path) => path)];
  return { commits: counted.length, files: files.map(([path, { length }]) => [path, length]) };
}

async function answer(history: History, question: HistoryQuestion): Promise<HistoryAnswer> {
  switch (question.kind) {
    case "resolve":
      return { commit: await history.resolve(question.rev) };
    case "defaultBranch":
      return { rev: await history.defaultBranch() };
    case "mergeBase":
      return { commit: await mergeBase(history, question.left, question.right) };
    case "churn":
      return churn(history, question);
    case "log":
      return { commits: await log(history, question) };
  }
}

export async function answerHistory<K extends HistoryKind>(
  options: IndexerOptions,
  repo: string,
  question: HistoryQuestion<K>,
): Promise<HistoryAnswer<K>> {
  const history = await historyOf(options, repo, question.directory);
  return answer(history, question as HistoryQuestion) as Promise<HistoryAnswer<K>>;
}

/** Answers in a checkout that need not be indexed. */
export async function answerHistoryIn<K extends HistoryKind>(
  directory: string,
  question: HistoryQuestion<K>,
): Promise<HistoryAnswer<K>> {
  const checkout = await findCheckout(directory);
  if (checkout) return answer(historyIn(checkout.root), question as HistoryQuestion) as Promise<HistoryAnswer<K>>;
  throw new CodereachError("BAD_SOURCE", `${directory} is not in a git repository. Run the command in a checkout.`);
}
