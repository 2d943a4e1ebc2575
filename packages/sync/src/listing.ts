import {
  accessOf,
  type CallOptions,
  FORGES,
  type ForgeName,
  type ForgeSettings,
  forgeUrlOf,
  type ListedRepository,
  type Listing,
} from "@codereach/forges";
import { CodereachError } from "@codereach/model";
import { compileGlob } from "@codereach/model/globs";
import type { Entry } from "./file-schema.js";

export interface ListingOptions extends Pick<CallOptions, "onWait" | "signal"> {
  forges: ForgeSettings;
}

export type OwnerEntry = Entry<ForgeName>;

/** GitHub's primary limit is renewed each hour. */
const LONGEST_WAIT_MS = 65 * 60_000;

/** All repositories of an entry's owner, before any filter. `url` is the owner's own web address. */
export async function listOwner(entry: OwnerEntry, options: ListingOptions): Promise<Listing & { url: string }> {
  const { forges, onWait, signal } = options;
  const [forge, owner] = "github" in entry ? (["github", entry.github] as const) : (["gitlab", entry.gitlab] as const);
  const configured = forgeUrlOf(forges, forge);
  const host = entry.host === undefined || entry.host === new URL(configured).origin ? configured : entry.host;
  const access = accessOf(forges, forge, entry.host);
  const failure: CallOptions["failure"] = (code, why) =>
    new CodereachError(
      code === "UNAVAILABLE" || code === "RATE_LIMITED" ? code : "BAD_SOURCE",
      `The ${FORGES[forge].group} ${owner} cannot be listed at ${host}: ${why}`,
    );
  const listing = await FORGES[forge].list(access, owner, { failure, longestWaitMs: LONGEST_WAIT_MS, onWait, signal });
  // This is also what a token sees that has lost its access.
  if (listing.repositories.length === 0)
    throw failure("BAD_SOURCE", `it shows no repositories. Check that ${access.tokenVariable} may read them.`);
  return { ...listing, url: `${host}/${owner}` };
}

/** A glob after "!" matches the names that it would not. */
export function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const tests = globs.map((glob) => {
    const negated = /^!(?!\()/.test(glob);
    const matches = compileGlob(glob.slice(Number(negated)), { ignoreCase: true, extended: true, below: true });
    return (name: string) => matches(name) !== negated;
  });
  return (name) => tests.some((test) => test(name));
}

/** Whether a repository passes every filter of its entry. */
export function filterOf(entry: OwnerEntry): (repository: ListedRepository) => boolean {
  const [included, excluded] = [nameMatcher(entry.include), nameMatcher(entry.exclude)];
  const allows = (wanted: string[], values: (string | null)[]): boolean =>
    wanted.length === 0 || values.some((value) => value && wanted.includes(value.toLowerCase()));
  return (it) =>
    !it.disabled &&
    (entry.archived || !it.archived) &&
    (entry.forks || !it.fork) &&
    (entry.include.length === 0 || included(it.name)) &&
    !excluded(it.name) &&
    allows(entry.topics, it.topics) &&
    allows("languages" in entry ? entry.languages : [], [it.language]) &&
    allows(entry.visibility, [it.visibility]);
}
