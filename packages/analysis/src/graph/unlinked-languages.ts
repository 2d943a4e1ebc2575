import { allProfiles } from "@codereach/languages";
import { type Caveat, groupBy, listSome, type PinnedRepository, whyUnlinked } from "@codereach/model";

const UNLINKED = "UNLINKED_LANGUAGE";

/** For repositories whose main language gives no graph. */
export function mainLanguageCaveats(repositories: readonly PinnedRepository[]): Caveat[] {
  const limited = repositories.flatMap(({ repo, snapshot }) => {
    const main = snapshot.totals.languages?.[0];
    const limit = main && whyUnlinked(main);
    return limit ? { repo, limit } : [];
  });
  return [...groupBy(limited, ({ limit }) => limit)].map(([limit, some]) => ({
    code: UNLINKED,
    message: `${limit}. It is the main language of ${listSome(some.map(({ repo }) => repo))}.`,
  }));
}

/** For an answer about files in these languages, unless the repositories' main language says it already. */
export function unlinkedCaveats(repositories: readonly PinnedRepository[], ids: ReadonlySet<string | null>): Caveat[] {
  const profiles = allProfiles().filter(({ id }) => ids.has(id));
  // Nearly every repository has a script, which has no bearing on an answer about its program.
  const isAboutProgram = profiles.some(({ files }) => !files?.standsAlone);
  return profiles
    .filter(({ unlinked, files }) => unlinked && !(isAboutProgram && files?.standsAlone))
    .filter(({ name }) => !repositories.every(({ snapshot }) => snapshot.totals.languages?.[0]?.name === name))
    .map(({ name }) => ({ code: UNLINKED, message: `${whyUnlinked({ name, support: "OUTLINED" })}.` }));
}
