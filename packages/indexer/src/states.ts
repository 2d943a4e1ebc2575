import { existsSync, realpathSync } from "node:fs";
import { CodereachError, type Repository, type Revision, type Store } from "@codereach/model";
import { commitTree } from "./files/commit.js";
import type { DiskOptions } from "./files/disk.js";
import { folderTree } from "./files/folder.js";
import { differingPaths, digestOf, type Entry, type FileLimits, type Tree } from "./files/tree.js";
import { convertedPaths, stagedTree } from "./files/worktree.js";
import { type Checkout, pathInside } from "./git/checkout.js";
import { Mirror } from "./git/mirror.js";
import { resolveInCheckout } from "./git/revisions.js";
import type { IndexerOptions } from "./port.js";
import { Worktrees } from "./worktrees/worktrees.js";

/** What tells one state of a repository from every other. */
export interface StateName {
  commit: string | null;
  /** The digest of the listing, where that is not simply the commit's. */
  files: string | null;
  /** A diff on top of the commit, or empty. */
  patch: string;
  /** The exclusions that take the place of the commit's own. */
  exclude?: readonly string[] | undefined;
}

/** A state whose files are listed only if they must be. */
export interface State extends StateName {
  /** Shared by states that tend to follow one another: those of one checkout, one branch, or patches on one commit. */
  lineage: string;
  /** It is, or stands on, what a sync would publish. */
  tracked: boolean;
  list(): Promise<Tree>;
  /** Whether it holds edits that no commit has. Giving its commit's listing saves asking git for it. */
  isDirty(committed?: Entry[]): Promise<boolean>;
}

type Listing = IndexerOptions & { settings: FileLimits };

export async function registered(store: Store, repo: string): Promise<Repository> {
  const [repository] = await store.repositories([repo]);
  if (repository) return repository;
  throw new CodereachError("UNKNOWN_REPOSITORY", `No repository is indexed as "${repo}". Run \`codereach index\`.`);
}

const diskOptions = ({ settings }: IndexerOptions, repo: string): DiskOptions => ({
  limits: settings,
  cache: { home: settings.home, repo },
});

function commitState(
  { settings }: Listing,
  where: () => Promise<string>,
  { commit, patch, tracked, lineage }: { commit: string } & Pick<State, "patch" | "tracked" | "lineage">,
): State {
  return {
    commit,
    files: null,
    patch,
    exclude: settings.ownExclude,
    lineage,
    tracked,
    async list() {
      const tree = await commitTree(await where(), commit, settings);
      return patch ? (await import("./patch/patched-tree.js")).patchedTree(tree, patch, settings) : tree;
    },
    isDirty: async () => patch !== "",
  };
}

const listedState = (tree: Tree, lineage: string, tracked: boolean, isDirty: State["isDirty"]): State => ({
  commit: tree.commit,
  files: digestOf(tree.entries),
  patch: "",
  lineage,
  tracked,
  list: async () => tree,
  isDirty,
});

async function editsState(
  options: IndexerOptions,
  repo: string,
  checkout: Checkout,
  kind: "worktree" | "staged",
  tracked: boolean,
): Promise<State> {
  const { settings, worktrees = new Worktrees() } = options;
  const { root, head } = checkout;
  if (checkout.bare) {
    if (head !== null)
      return commitState(options, async () => root, { commit: head, patch: "", tracked, lineage: root });
    throw new CodereachError("BAD_SOURCE", `${root} is a bare repository whose HEAD names no commit. Push one first.`);
  }
  const tree = await (kind === "staged"
    ? stagedTree(checkout, settings)
    : worktrees.list(checkout, diskOptions(options, repo)));
  return listedState(tree, root, tracked && (head !== null || kind === "worktree"), async (known) => {
    if (head === null) return true;
    const committed = known ?? (await commitTree(root, head, settings)).entries;
    const converted = kind === "worktree" ? await convertedPaths(checkout, tree, committed) : new Set();
    return differingPaths(tree.entries, committed).some((path) => !converted.has(path));
  });
}

/** The checkout in which a revision is read: the given directory, or else the tracked one. */
export async function checkoutOf(
  { worktrees = new Worktrees() }: IndexerOptions,
  { name, source }: Repository,
  directory?: string,
): Promise<Checkout> {
  if (source.kind === "folder") {
    throw new CodereachError(
      "UNKNOWN_REVISION",
      `${name} is a plain folder, so it has no commits, branches or staged changes. Ask about it without a revision.`,
    );
  }
  if (directory !== undefined) {
    const checkout = await worktrees.find(directory);
    if (checkout && (source.kind === "url" || checkout.location === source.location)) return checkout;
    throw new CodereachError(
      "BAD_INPUT",
      `${directory} is not a checkout of ${name}. Index it under a name of its own.`,
    );
  }
  if (source.kind === "url") {
    throw new CodereachError("BAD_INPUT", `${name} is indexed from a URL and has no checkout. Name a revision.`);
  }
  // When the tracked worktree has been removed, the main one takes its place.
  for (const folder of [source.worktree, source.location.replace(/[\\/]\.git$/, "")]) {
    const checkout = await worktrees.find(folder);
    if (checkout?.location === source.location) return checkout;
  }
  throw new CodereachError(
    "BAD_SOURCE",
    `The repository of ${name} is no longer at ${source.worktree}. Put it back, or remove ${name} and index it where it is now.`,
  );
}

/** What a sync would publish now. For a URL, the remote is asked, and fetched from only when the files are listed. */
export async function trackedState(options: IndexerOptions, repository: Repository): Promise<State> {
  const { name, source } = repository;
  if (source.kind === "folder") {
    return listedState(
      await folderTree(source.location, diskOptions(options, name)),
      source.location,
      true,
      async () => false,
    );
  }
  if (source.kind === "url") {
    const mirror = new Mirror(options, name, source);
    const { commit } = await mirror.remoteHead();
    const fetched = (): Promise<string> => mirror.resolve(commit).then(() => mirror.directory);
    return commitState(options, fetched, { commit, patch: "", tracked: true, lineage: "HEAD" });
  }
  const checkout = await checkoutOf(options, repository);
  const { root, head } = checkout;
  if (head === null) return editsState(options, name, checkout, "worktree", true);
  return commitState(options, async () => root, { commit: head, patch: "", tracked: true, lineage: root });
}

export const patchOf = ({ patch }: { patch?: string }): string => (patch?.trim() ? patch : "");

/** Null where the published generation is meant, whatever it is. */
export async function stateOf(
  given: IndexerOptions,
  repository: Repository,
  revision: Revision,
): Promise<State | null> {
  if (revision.kind === "indexed") return null;
  const { name, source, current } = repository;
  const { directory, exclude } = revision;
  const options: Listing = exclude ? { ...given, settings: { ...given.settings, ownExclude: exclude } } : given;

  if (source.kind === "folder" && revision.kind === "worktree") {
    if (
      directory === undefined ||
      (existsSync(directory) && pathInside(source.location, realpathSync.native(directory)) !== null)
    ) {
      return trackedState(options, repository);
    }
    throw new CodereachError(
      "BAD_INPUT",
      `${directory} is not the folder of ${name}. Index it under a name of its own.`,
    );
  }
  if (source.kind === "url" && directory === undefined) {
    if (revision.kind === "worktree") return null;
    if (revision.kind === "commit") {
      const mirror = new Mirror(options, name, source);
      const commit = await mirror.resolve(revision.rev);
      // A commit id is answered from the mirror alone, so it still works while the remote is down.
      const tracked =
        commit === current?.commit || (commit !== revision.rev && commit === (await mirror.remoteHead()).commit);
      return commitState(options, async () => mirror.directory, {
        commit,
        patch: patchOf(revision),
        tracked,
        lineage: revision.rev,
      });
    }
  }

  const checkout = await checkoutOf(options, repository, directory);
  const isTracked = source.kind === "git" && (directory === undefined || checkout.root === source.worktree);
  if (revision.kind !== "commit") return editsState(options, name, checkout, revision.kind, isTracked);
  const commit = await resolveInCheckout(checkout.root, revision.rev);
  const tracked = isTracked && commit === checkout.head;
  return commitState(options, async () => checkout.root, {
    commit,
    patch: patchOf(revision),
    tracked,
    lineage: revision.rev,
  });
}
