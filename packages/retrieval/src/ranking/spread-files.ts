import { groupBy } from "@codereach/model";
import type { Ranked } from "./rank.js";

/** What a hit is worth after each better one of its file. */
const REPEAT = { query: 0.05, report: 0.6 };

/**
 * Orders hits for a list. Who searches with a few words wants to see each likely file once, so a file's best hit stands
 * for all of its hits, and the others fall back. A report is about one place, so there they fall back less.
 */
export function spreadOverFiles(ranked: readonly Ranked[], isReport: boolean): Ranked[] {
  const repeat = isReport ? REPEAT.report : REPEAT.query;
  const spread = [...groupBy(ranked, ({ passage: { file } }) => `${file.repo}\n${file.path}`).values()].flatMap(
    (own) => {
      const total = own.reduce((sum, { chance }) => sum + chance, 0);
      return own.map((hit, place) => ({
        ...hit,
        chance: place === 0 && !isReport ? total : hit.chance * repeat ** Math.min(place, 3),
      }));
    },
  );
  return spread.sort((a, b) => b.chance - a.chance);
}
