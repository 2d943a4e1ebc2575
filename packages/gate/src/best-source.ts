import { distinctTerms, searchTerms } from "@codereach/model";
import { countTokens, MIN_BUDGET } from "@codereach/retrieval";
import { isAskingWord } from "./asking-words.js";
import { joined, shownIn } from "./joined-answers.js";
import type { Asking, Served } from "./route-context.js";
import { bundleAsAsked } from "./routes/source.js";
import { parsePhrase, type Term } from "./terms.js";

const HEADING = "\n\n# Other code that matches the request\n";

/** The terms that a text does not have. A note that only says that one is missing does not count. */
function absentFrom(text: string, terms: readonly Term[]): Term[] {
  const body = text.replace(/^Note: .*$/gm, "");
  const [known, lower] = [distinctTerms(body), body.toLowerCase()];
  return terms.filter(({ text: written, shape }) => {
    // Of a word in prose any form will do, and of a name its parts.
    const wanted = shape === "word" ? searchTerms(written).slice(0, 1) : searchTerms(written);
    return !lower.includes(written.toLowerCase()) && !wanted.every((term) => known.has(term));
  });
}

/**
 * An exact answer may rest on a wrong reading. If it is empty, or lacks words of the request that the best-ranked source
 * has, that source follows it in up to half of the budget, so that the caller need not ask again.
 */
export async function withBestSource(
  asking: Asking,
  head: string,
  whole: Served,
  serveWithin: (budget: number) => Promise<Served>,
): Promise<Served> {
  const telling = parsePhrase(head).terms.filter(
    ({ shape, text }) => shape !== "regex" && (shape !== "word" || !isAskingWord(text)),
  );
  const lacking = absentFrom(`${whole.subject ?? ""}\n${whole.text}`, telling);
  const half = asking.budget >> 1;
  const budget = half - (await countTokens(HEADING)) - 1;
  if ((lacking.length === 0 && !whole.isEmpty) || budget < 2 * MIN_BUDGET) return whole;

  const exact = (await countTokens(whole.text)) <= half ? whole : await serveWithin(half);
  const more = await bundleAsAsked({ ...asking, budget, caveats: [], held: shownIn(exact, asking.held) });
  const source = more.slices.map(({ path, text }) => `${path}\n${text}`).join("\n");
  const helps = whole.isEmpty ? source !== "" : absentFrom(source, lacking).length < lacking.length;
  return helps ? joined(exact, HEADING, more) : whole;
}
