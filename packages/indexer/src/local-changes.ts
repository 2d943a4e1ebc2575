import { CodereachError, Lines } from "@codereach/model";
import { commitTree } from "./files/commit.js";
import { textOf } from "./files/intake.js";
import { settingsIn } from "./files/own-settings.js";
import { ownMatcherOf } from "./files/selection.js";
import { differingPaths, type Entry, type FileLimits, readInBatches, type Tree } from "./files/tree.js";
import { convertedPaths, stagedTree } from "./files/worktree.js";
import { resolveInCheckout } from "./git/revisions.js";
import { askGit } from "./git/run.js";
import { fitPatch } from "./patch/fit.js";
import type { Side } from "./patch/write.js";
import { DEFAULT_INDEXER_SETTINGS, type IndexerSettings, type LocalChanges } from "./port.js";
import { Worktrees } from "./worktrees/worktrees.js";

interface LocalChangesOptions {
  /** What is staged, instead of the working tree. */
  staged?: boolean;
  /** A commit, instead of the working tree. */
  rev?: string;
  /** The commit to start from. By default, the newest one before the state that a remote is known to have. */
  base?: string;
  /** The most that the patch may take of a request. */
  maxBytes?: number;
  settings?: Partial<IndexerSettings>;
  worktrees?: Worktrees;
}

async function pushedAncestor(root: string, head: string): Promise<string> {
  const upstream = await askGit(root, ["rev-parse", "--symbolic-full-name", "@{upstream}"]);
  const remotes = upstream?.startsWith("refs/remotes/") ? [upstream, "--remotes=origin"] : ["--remotes"];
  const unpushed = await askGit(root, ["rev-list", "--boundary", "--topo-order", head, "--not", ...remotes]);
  return /^-(\w+)$/m.exec(unpushed ?? "")?.[1] ?? head;
}

/** What a patch may say of each file: of a secret one, nothing. */
async function sidesOf(
  tree: Tree,
  paths: ReadonlySet<string>,
  limits: FileLimits,
): Promise<Map<string, Side | "secret">> {
  const entries = tree.entries.filter(({ path }) => paths.has(path));
  const isIncluded = await ownMatcherOf((await settingsIn(tree)).include);
  const sides = new Map<string, Side | "secret">();
  const note = ({ path }: Entry, content: Awaited<ReturnType<typeof textOf>>): void => {
    if (content instanceof Lines) sides.set(path, { text: content.text });
    else sides.set(path, ["CREDENTIALS", "EXCLUDED"].includes(content.code) ? "secret" : { unread: content.code });
  };
  for (const entry of entries) if (entry.skip) note(entry, entry.skip);
  const readable = entries.filter(({ skip }) => !skip);
  for await (const batch of readInBatches(tree, readable)) {
    for (const file of batch) note(file.entry, await textOf(file, limits, isIncluded));
  }
  return sides;
}

/** A checkout as a commit and a patch, for a gateway that cannot see it. Files that would not be stored are not sent. */
export async function localChanges(directory: string, options: LocalChangesOptions = {}): Promise<LocalChanges> {
  const limits = { ...DEFAULT_INDEXER_SETTINGS, ...options.settings };
  const { worktrees = new Worktrees() } = options;
  const checkout = await worktrees.find(directory);
  if (!checkout?.head || checkout.bare) {
    throw new CodereachError(
      "BAD_SOURCE",
      `${directory} is not a git checkout with a commit, so its changes cannot be sent. Name a revision instead.`,
    );
  }
  const { root } = checkout;
  const { base, rev, staged } = options;
  const tip = rev === undefined ? checkout.head : await resolveInCheckout(root, rev);
  const commit = base === undefined ? await pushedAncestor(root, tip) : await resolveInCheckout(root, base);
  const cache = limits.home === undefined ? null : { home: limits.home, repo: checkout.location };
  const before = await commitTree(root, commit, limits);
  // A patch is read under the exclusions of its commit.
  const alike = { ...limits, ownExclude: before.exclude };
  const listAfter = (): Promise<Tree> => {
    if (rev !== undefined) return commitTree(root, tip, alike);
    return staged ? stagedTree(checkout, alike) : worktrees.list(checkout, { limits: alike, cache });
  };
  const after = await listAfter();
  const converted = staged || rev !== undefined ? new Set() : await convertedPaths(checkout, after, before.entries);
  const paths = new Set(differingPaths(before.entries, after.entries).filter((path) => !converted.has(path)));
  if (paths.size === 0) return { commit, patch: "" };

  const { writeDiff } = await import("./patch/write.js");
  const [old, now] = await Promise.all([sidesOf(before, paths, limits), sidesOf(after, paths, limits)]);
  const diffs = [...paths].map((path) => {
    const [from, to] = [old.get(path), now.get(path)];
    return { path, diff: from === "secret" || to === "secret" ? "" : writeDiff(path, from, to) };
  });
  return { commit, ...fitPatch(diffs, options.maxBytes ?? Number.POSITIVE_INFINITY) };
}
