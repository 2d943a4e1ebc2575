import { overriding } from "@codereach/api/access/overriding";
import {
  batchesOf,
  byKeys,
  type Caveat,
  CodereachError,
  type HistoryAnswer,
  type HistoryKind,
  type HistoryQuestion,
  hashOf,
  listSome,
  type PinnedRepository,
  perObject,
  pinsByRepo,
  type Repository,
  type Revision,
  type View,
  type ViewRequest,
  type Views,
} from "@codereach/model";
import { runTask } from "@codereach/queue";
import { lastFailures } from "@codereach/queue/failures";
import { defaultRevision, type Installation, requireRepository } from "../installation.js";
import { unfinishedSync } from "../jobs/first-index.js";
import { type Listing, oldIndexesIn, sortedOut } from "./listings.js";
import { describePin, type Pinned, pinRepository } from "./pins.js";
import { previewCaveats } from "./previews.js";
import { failedUpdateCaveats, sortNotes, withoutDeadProviders } from "./staleness.js";
import { typeChecks } from "./type-checks.js";

/** Each check of a working tree runs git. */
export const CHECKS_AT_ONCE = 8;

const byRepo = byKeys<PinnedRepository>((state) => state.repo);

function unindexedCaveats(names: string[]): Caveat[] {
  if (names.length === 0) return [];
  const message = `Left out, for want of a first index: ${listSome(names)}. \`codereach status\` says why.`;
  return [{ code: "NOT_INDEXED", message }];
}

function oldIndexCaveats(states: readonly PinnedRepository[]): Caveat[] {
  const names = oldIndexesIn(states);
  if (names.length === 0) return [];
  const step = `Run \`codereach index --repo ${names[0]}\`${names.length > 1 ? ", and the same for the others" : ""}.`;
  const message = `An older codereach indexed ${listSome(names)}. Routes, other links by key, uses of files that are not code, result types and visibility are unknown there. ${step}`;
  return [{ code: "OLD_INDEX", message }];
}

/** Those that need no package of any of the repositories, so that no update of another can change them. */
function independent(pinned: readonly Pinned[], repositories: readonly Repository[]): Map<string, Pinned> {
  const provided = new Set(repositories.flatMap(({ current }) => current?.provides.map(({ name }) => name) ?? []));
  return new Map(
    pinned.flatMap((each) =>
      each.state?.snapshot.needs.every(({ name }) => !provided.has(name)) ? [[each.state.repo, each] as const] : [],
    ),
  );
}

const generationsOf = perObject((all: readonly Repository[]): string =>
  hashOf(all.map(({ name, current }) => `${name} ${current?.number}`).join()),
);

/**
 * The check of each working tree compares its links with all repositories, which need be read only once. That listing
 * ages, so a check is shared only among queries that have `seen` the same generations.
 */
function withOneListing(installation: Installation, seen: readonly Repository[]): Installation {
  const { indexer, checks } = installation;
  const run: typeof checks.run = (key, check) => checks.run(`${key} ${generationsOf(seen)}`, check);
  let listing: Promise<readonly Repository[]> | undefined;
  function repositories(names?: readonly string[]): Promise<readonly Repository[]> {
    if (names) return indexer.store.repositories(names);
    listing ??= indexer.store.repositories();
    return listing;
  }
  const store = overriding(indexer.store, { repositories });
  return { ...installation, indexer: { ...indexer, store }, checks: overriding(checks, { run }) };
}

export function createViews(installation: Installation): Views {
  const { store, queue, jobWaitMs, freshWaitMs } = installation;

  async function notIndexed(repo: string): Promise<CodereachError> {
    const failure = (await lastFailures(store.records)).get(repo);
    if (!failure && (await unfinishedSync(installation, repo))) {
      const message = `"${repo}" has no index yet. Its first index has not finished, and linking is under way. Ask again later.`;
      return new CodereachError("NOT_INDEXED", message);
    }
    const why = failure ? `Its first index failed: ${failure.message}` : "Its first index has not finished.";
    return new CodereachError(
      "NOT_INDEXED",
      `"${repo}" has no index yet. ${why} Run \`codereach index\` and wait for it.`,
    );
  }

  const list = async (): Promise<Listing> => sortedOut(await store.repositories(), installation.shared);

  /** A working tree that the answer cannot draw on is left out of the view, and so is neither checked nor stale. */
  const otherWorktrees = ({ worktrees }: Listing, { repo, only }: ViewRequest): Repository[] =>
    worktrees.filter(({ name }) => name !== repo && (only?.includes(name) ?? true));

  /** Pins the subject and the working trees. The others are in the view as they are published. */
  async function pinChecked(
    listing: Listing,
    request: ViewRequest,
    freshUntil: number,
    settled: ReadonlyMap<string, Pinned> = new Map(),
  ): Promise<Pinned[]> {
    const { repo, revision, sourceOnly } = request;
    const checking = withOneListing(installation, listing.all);
    const pin = (repository: Repository, asked?: Revision): Pinned | Promise<Pinned> =>
      settled.get(repository.name) ?? pinRepository(checking, repository, asked, freshUntil, sourceOnly);
    const pinned: Pinned[] = [];
    if (repo !== undefined) {
      // First, so that the time for updates goes to it before any other.
      const subject = await pin(listing.byName.get(repo) ?? requireRepository([], repo), revision);
      if (!subject.state) throw await notIndexed(repo);
      pinned.push(subject);
    }
    const indexed = otherWorktrees(listing, request).filter(({ current }) => current !== null);
    for (const batch of batchesOf(indexed, CHECKS_AT_ONCE)) {
      pinned.push(...(await Promise.all(batch.map((other) => pin(other)))));
    }
    return pinned;
  }

  /** Whether the answer may hold a repository as it was last indexed, with no look at its source. */
  function drawsUncheckedOn({ repo, revision, only }: ViewRequest, repository: Repository): boolean {
    const isSubject = repository.name === repo;
    const { kind } = (isSubject && revision) || defaultRevision(installation, repository);
    return kind === "indexed" && (isSubject || (only?.includes(repository.name) ?? true));
  }

  async function ensureView(request: ViewRequest): Promise<View> {
    if (request.repo === undefined && request.revision !== undefined) {
      throw new CodereachError("BAD_INPUT", "A revision needs a repository: say which one it belongs to.");
    }
    const freshUntil = Date.now() + freshWaitMs;
    const [first, failures] = await Promise.all([list(), lastFailures(store.records)]);
    let listing = first;
    let pinned = await pinChecked(listing, request, freshUntil);
    // A new generation changes the links of its dependents, which may have been pinned before it.
    const isNew = ({ state }: Pinned) => state && state.generation !== first.byName.get(state.repo)?.current?.number;
    if (pinned.some(isNew) && (pinned.length > 1 || first.published.some(({ repo }) => repo !== request.repo))) {
      listing = await list();
      pinned = await pinChecked(listing, request, freshUntil, independent(pinned, [...first.all, ...listing.all]));
    }

    const unindexed = [
      ...listing.unindexed.filter((name) => name !== request.repo),
      ...otherWorktrees(listing, request).flatMap(({ name, current }) => (current === null ? name : [])),
    ].sort();
    pinned = withoutDeadProviders(pinned, listing.published, request.repo);
    const states = listing.statesWith(pinned.flatMap(({ state }) => state ?? []));
    if (states.length === 0) {
      if (request.sourceOnly && unindexed.length === 1) return ensureView({ ...request, repo: unindexed[0] });
      if (unindexed[0]) throw await notIndexed(unindexed[0]);
      throw new CodereachError(
        "NOT_INDEXED",
        "Nothing is indexed yet. Run `codereach index` with a folder or a git URL.",
      );
    }
    const notes = sortNotes(pinned, request.repo);
    const unchecked = [...failures.keys()].sort().flatMap((name) => {
      const [repository, state] = [listing.byName.get(name), pinsByRepo(states).get(name)];
      return repository && state && drawsUncheckedOn(request, repository) ? state : [];
    });
    return {
      ...notes,
      repositories: states,
      caveats: [
        ...notes.caveats,
        ...failedUpdateCaveats(unchecked, failures, request.repo),
        ...unindexedCaveats(unindexed),
        ...oldIndexCaveats(states),
      ],
    };
  }

  return {
    ensureView,
    async restoreView(pins) {
      const states = await Promise.all(pins.map((pin) => describePin(store, pin)));
      const repositories = states.filter((state) => state !== null);
      if (pins.length > 0 && repositories.length === pins.length)
        return {
          repositories: repositories.sort(byRepo),
          caveats: [...oldIndexCaveats(repositories), ...previewCaveats(repositories)],
        };
      throw new CodereachError(
        "CURSOR_EXPIRED",
        "The state that this cursor describes is gone. Ask again from the first page.",
      );
    },
    check: typeChecks(installation),
    async history<K extends HistoryKind>(repo: string, question: HistoryQuestion<K>) {
      requireRepository(await store.repositories([repo]), repo);
      const task = { kind: "history", repo, question: question as HistoryQuestion } as const;
      return (await runTask(queue, task, jobWaitMs)) as HistoryAnswer<K>;
    },
  };
}
