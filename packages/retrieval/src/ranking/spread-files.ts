import { groupBy } from "@codereach/model";
import { fileSignalsOf } from "./file-signals.js";
import type { Query } from "./query.js";
import type { Ranked, Ranking } from "./rank.js";
import { FILE_WEIGHTS, oddsBy } from "./weights.js";

/** What a hit is worth after each better one of its file. */
const REPEAT = { query: 0.01, report: 0.8 };

/**
 * Orders hits for a list. Who searches with a few words wants to see each likely file once, so a file's best hit stands
 * for the whole file, and the others fall back. A report is about one place, so there they fall back less.
 */
export function spreadOverFiles(query: Query, ranking: Ranking): Ranked[] {
  const repeat = query.isReport ? REPEAT.report : REPEAT.query;
  const files = query.isReport ? undefined : fileSignalsOf(query, ranking);
  const oddsOf = oddsBy(FILE_WEIGHTS);
  const spread = [...groupBy(ranking.ranked, ({ passage }) => passage.file)].flatMap(([file, own]) => {
    const signals = files?.get(file);
    const total = own.reduce((sum, { chance }) => sum + chance, 0);
    const odds = signals ? oddsOf(signals) : total;
    return own.map((hit, place) => ({
      ...hit,
      chance: place === 0 && signals ? odds : odds * (hit.chance / total) * repeat ** Math.min(place, 3),
    }));
  });
  return spread.sort((a, b) => b.chance - a.chance);
}
