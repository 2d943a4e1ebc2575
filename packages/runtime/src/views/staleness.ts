import { type Caveat, listSome, type PinnedRepository, type View } from "@codereach/model";
import type { Failure } from "@codereach/queue/failures";
import type { Pinned } from "./pins.js";

/** For repositories that are answered from their last index without a look at their source. */
export function failedUpdateCaveats(
  unchecked: readonly PinnedRepository[],
  failures: ReadonlyMap<string, Failure>,
  subject: string | undefined,
): Caveat[] {
  const failed = unchecked.flatMap(({ repo, snapshot }) => {
    const failure = failures.get(repo);
    return failure ? [{ repo, failure, indexedAt: snapshot.indexedAt }] : [];
  });
  const told = failed.filter(({ repo }) => repo === subject || failed.length === 1);
  const messages = told.map(
    ({ repo, failure: { since, message }, indexedAt }) =>
      `Updates of ${repo} have failed${since ? ` since ${since}` : ""}, so its index of ${indexedAt} is used. ${message}`,
  );
  const rest = failed.filter((it) => !told.includes(it)).map(({ repo, indexedAt }) => `${repo} (${indexedAt})`);
  if (rest.length > 0) {
    messages.push(`Updates have failed, so older indexes are used: ${listSome(rest)}. \`codereach status\` says why.`);
  }
  return messages.map((message) => ({ code: "UPDATE_FAILED", message }));
}

const usesPackageOf = ({ snapshot: user }: PinnedRepository, { snapshot: provider }: PinnedRepository): boolean =>
  user.needs.some(({ name }) => {
    const provides = ({ provides }: typeof user): boolean => provides.some((it) => it.name === name);
    return provides(provider) && !provides(user);
  });

/** A folder that is gone, such as a deleted second clone, gives up each package that a repository still there provides. */
export function withoutDeadProviders(
  pinned: Pinned[],
  unchecked: readonly PinnedRepository[],
  subject: string | undefined,
): Pinned[] {
  const isGone = ({ state, caveat }: Pinned): boolean =>
    caveat?.code === "SOURCE_UNREACHABLE" && state?.repo !== subject;
  if (!pinned.some(isGone)) return pinned;
  const others = [...unchecked, ...pinned.flatMap((it) => (!isGone(it) && it.state) || [])];
  const alive = new Set(others.flatMap(({ snapshot }) => snapshot.provides.map(({ name }) => name)));
  return pinned.map((it) => {
    if (!it.state || !isGone(it)) return it;
    const { snapshot } = it.state;
    const provides = snapshot.provides.filter(({ name }) => !alive.has(name));
    return { ...it, state: { ...it.state, snapshot: { ...snapshot, provides } } };
  });
}

/** A folder that is gone would otherwise put a note on every answer about every other repository, for good. */
export function sortNotes(pinned: readonly Pinned[], subject: string | undefined): Pick<View, "caveats" | "asides"> {
  const own = pinned.find(({ state }) => state?.repo === subject)?.state;
  const caveats: Caveat[] = [];
  const asides: View["asides"] = [];
  for (const { state, caveat } of pinned) {
    if (!caveat) continue;
    const isUnrelated = own && state && state !== own && !usesPackageOf(own, state) && !usesPackageOf(state, own);
    if (isUnrelated && caveat.code === "SOURCE_UNREACHABLE") asides.push({ repo: state.repo, caveat });
    else caveats.push(caveat);
  }
  return { caveats, ...(asides.length > 0 && { asides }) };
}
