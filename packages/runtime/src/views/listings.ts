import { byKeys, isOldIndex, type PinnedRepository, perObject, type Repository } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { defaultRevision } from "../installation.js";
import { published } from "./pins.js";

/** A store's list of repositories, sorted out once so that a view costs only as much as what it must check. */
export interface Listing {
  all: readonly Repository[];
  byName: ReadonlyMap<string, Repository>;
  /** Those whose default state is a working tree, which each view has to look at. */
  worktrees: readonly Repository[];
  /** The states of the others, and the names of those that have no index yet. */
  published: readonly PinnedRepository[];
  unindexed: readonly string[];
  /** The published states, with these in place of their namesakes. Equal states give the same list. */
  statesWith(checked: readonly PinnedRepository[]): readonly PinnedRepository[];
}

/** The lists of states that one listing keeps. */
const MAX_VIEWS = 16;

const byRepo = byKeys<PinnedRepository>(({ repo }) => repo);

const publishedOnce = perObject((repository: Repository) => published(repository));

function listingOf(all: readonly Repository[], shared: boolean): Listing {
  const isWorktree = (it: Repository): boolean => defaultRevision({ shared }, it).kind !== "indexed";
  const settled = all.filter((it) => !isWorktree(it));
  const states = settled.flatMap((it) => publishedOnce(it) ?? []);
  const generations = new Map(states.map(({ repo, generation }) => [repo, generation]));
  const views = new LRUCache<string, readonly PinnedRepository[]>({ max: MAX_VIEWS });
  return {
    all,
    byName: new Map(all.map((it) => [it.name, it])),
    worktrees: all.filter(isWorktree),
    published: states,
    unindexed: settled.filter(({ current }) => current === null).map(({ name }) => name),
    statesWith(checked) {
      const differing = checked.filter(
        (it) => generations.get(it.repo) !== it.generation || it.overlay !== null || it.stalePaths.length > 0,
      );
      if (differing.length === 0) return states;
      const key = JSON.stringify(
        differing
          .map(({ snapshot, ...pin }) => [pin, snapshot.indexedAt, snapshot.provides.map(({ name }) => name)] as const)
          .sort(byKeys(([pin]) => pin.repo)),
      );
      const known = views.get(key);
      if (known) return known;
      const replaced = new Set(differing.map(({ repo }) => repo));
      const merged = [...states.filter(({ repo }) => !replaced.has(repo)), ...differing].sort(byRepo);
      views.set(key, merged);
      return merged;
    },
  };
}

const [ofShared, ofOwn] = [
  perObject((all: readonly Repository[]) => listingOf(all, true)),
  perObject((all: readonly Repository[]) => listingOf(all, false)),
];

export const sortedOut = (all: readonly Repository[], shared: boolean): Listing => (shared ? ofShared : ofOwn)(all);

export const oldIndexesIn = perObject((states: readonly PinnedRepository[]): readonly string[] =>
  states.filter(({ snapshot }) => isOldIndex(snapshot)).map(({ repo }) => repo),
);
