import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Checkout, pathInside } from "@codereach/indexer/git/checkout";
import { isShallow } from "@codereach/indexer/git/revisions";
import { askGit, tryGit } from "@codereach/indexer/git/run";
import { addressOf } from "@codereach/indexer/git/urls";
import { Worktrees } from "@codereach/indexer/worktrees/worktrees";
import { allFileRules, profileOf } from "@codereach/languages";
import { byKeys, type Source } from "@codereach/model";

/** An indexed repository, as the store or a gateway lists it. */
export interface KnownRepository {
  name: string;
  kind: Source["kind"];
  location: string;
  commit: string | null;
}

/** The folder that a command was run in. */
export interface Place {
  directory: string;
  /** Null outside a git working tree. */
  checkout: Checkout | null;
}

export interface CurrentRepository {
  repository: KnownRepository;
  /** The top of the working tree or of the plain folder. */
  root: string;
  /** From there to where the command was run. */
  folder: string;
  /** The index reads this very repository, not another clone of it. */
  sameSource: boolean;
  /** The git remote that points at the indexed source. */
  remote?: string;
}

export async function findPlace(cwd: string, worktrees = new Worktrees()): Promise<Place> {
  const directory = realpathSync.native(cwd);
  const checkout = await worktrees.find(directory);
  return { directory, checkout: checkout?.bare ? null : checkout };
}

async function remotesOf({ root }: Checkout): Promise<Map<string, string>> {
  const lines = (await askGit(root, ["config", "--get-regexp", "^remote\\..*\\.url$"]))?.split("\n") ?? [];
  const remotes = new Map<string, string>();
  for (const line of lines) {
    const [, name, url] = /^remote\.(\S+)\.url (.*)$/.exec(line) ?? [];
    if (name && url && !remotes.has(addressOf(url))) remotes.set(addressOf(url), name);
  }
  return remotes;
}

const firstCommitsOf = async (root: string, ...revisions: string[]): Promise<string[]> =>
  (await askGit(root, ["rev-list", "--max-parents=0", ...revisions, "--"]))?.split("\n") ?? [];

/**
 * The commits that belong to the checkout's own project. A fetch or a subtree also brings those of other projects, which do not
 * descend from the first commit of any of its branches. A shallow clone cannot tell, so all that it holds count.
 */
export async function ownCommits({ root }: Checkout, commits: string[]): Promise<Set<string>> {
  const { stdout } = await tryGit(root, ["cat-file", "--batch-check"], { input: `${commits.join("\n")}\n` });
  const held = new Set(stdout.toString().match(/^[0-9a-f]+(?= commit )/gm));
  if (held.size === 0 || (await isShallow(root))) return held;
  const starts = await firstCommitsOf(root, "--first-parent", "--ignore-missing", "HEAD", "--branches");
  for (const commit of held) {
    if (!(await firstCommitsOf(root, commit)).some((first) => starts.includes(first))) held.delete(commit);
  }
  return held;
}

/**
 * Which of the repositories a place belongs to. With `anyClone`, for an index that others share, a clone also counts
 * when the indexed commit is one of its own, whatever its remotes are.
 */
export async function currentRepositoryIn(
  { directory, checkout }: Place,
  known: readonly KnownRepository[],
  anyClone: boolean,
): Promise<CurrentRepository | null> {
  const at = (repository: KnownRepository, root: string, sameSource: boolean, remote?: string): CurrentRepository => ({
    repository,
    root,
    folder: pathInside(root, directory) ?? "",
    sameSource,
    remote,
  });
  const innermost = known
    .filter(({ kind, location }) => kind === "folder" && pathInside(location, directory) !== null)
    .sort(byKeys(({ location }) => -location.length))[0];
  if (innermost && (!checkout || pathInside(checkout.root, innermost.location)))
    return at(innermost, innermost.location, true);
  if (!checkout) return null;

  const { root } = checkout;
  // Of several names for one source, the one that its folder gave it comes first.
  const ranked = [...known].sort(byKeys(({ name }) => (root.endsWith(`/${name}`) ? 0 : 1)));
  const own = ranked.find(({ kind, location }) => kind === "git" && location === checkout.location);
  if (own) return at(own, root, true);

  const clonable = ranked.filter(({ kind }) => kind === "url" || (anyClone && kind === "git"));
  if (clonable.length === 0 || checkout.head === null) return null;
  const remotes = await remotesOf(checkout);
  const origin = clonable.find(({ location }) => remotes.has(addressOf(location)));
  if (origin) return at(origin, root, false, remotes.get(addressOf(origin.location)));
  if (!anyClone) return null;
  const present = await ownCommits(
    checkout,
    clonable.flatMap(({ commit }) => commit ?? []),
  );
  const sharing = clonable.find(({ commit }) => commit !== null && present.has(commit));
  return sharing ? at(sharing, root, false) : null;
}

export const mainBranchesOf = (remote: string): string[] =>
  ["HEAD", "main", "master"].map((name) => `refs/remotes/${remote}/${name}`);

/**
 * The newest commit of the checkout that the index can get by itself; commits after it travel as a patch. A branch may
 * have been deleted on the remote since it was fetched, which `lasting` rules out by trusting only the main branch.
 */
export async function sharedBase(
  { root, sameSource, remote, repository }: CurrentRepository,
  lasting = false,
): Promise<string | undefined> {
  if (sameSource) return undefined;
  const branches = remote === undefined ? [] : lasting ? mainBranchesOf(remote) : [`--remotes=${remote}`];
  const pushed = [...branches, ...(repository.commit?.match(/^[0-9a-f]+$/) ?? [])];
  return (await newestShared(root, "HEAD", pushed)) ?? "HEAD";
}

/** The newest ancestor of a commit that these refs hold. Undefined when they hold the commit itself, or none of its history. */
export async function newestShared(root: string, commit: string, refs: readonly string[]): Promise<string | undefined> {
  const listed = await askGit(root, [
    "rev-list",
    "--ignore-missing",
    "--boundary",
    "--topo-order",
    commit,
    "--not",
    ...refs,
    "--",
  ]);
  return /^-([0-9a-f]+)$/m.exec(listed ?? "")?.[1];
}

/** Whether a query may index the place unasked. A plain folder could be anything, so it must look like a project. */
export function isProject({ directory, checkout }: Place, nothingIndexed: boolean): boolean {
  const manifests = allFileRules().flatMap((files) => files.manifests ?? []);
  if (checkout || manifests.some((name) => existsSync(join(directory, name)))) return true;
  return nothingIndexed && readdirSync(directory).some((name) => name === "src" || profileOf(name));
}
