import { type Caveat, counted, type Graph, type ProblemCode } from "@codereach/model";

/** A file with one of these problems may be text, but the index holds none of it. */
const UNSEARCHED: readonly ProblemCode[] = [
  "OVERSIZED",
  "MINIFIED",
  "CREDENTIALS",
  "MISSING",
  "UNREADABLE",
  "SUBMODULE",
];

/** Says which files no search can see. */
export function unsearchedCaveats({ view }: Graph): Caveat[] {
  const counts = UNSEARCHED.map((code) => ({
    code,
    count: view.repositories.reduce((sum, { snapshot }) => sum + (snapshot.totals.problems[code] ?? 0), 0),
  })).filter(({ count }) => count > 0);
  if (counts.length === 0) return [];
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const kinds = counts.map(({ code }) => code.toLowerCase()).join(", ");
  return [
    { code: "SKIPPED_FILES", message: `Not searched: ${counted(total, "file")} that the index skips (${kinds}).` },
  ];
}

export const NO_MATCH: Caveat = {
  code: "NO_MATCH",
  message: "Nothing in the index has these words. Try other words, or the name of something nearby.",
};
