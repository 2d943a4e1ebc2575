import { distinctTerms, searchTerms } from "@codereach/model";
import { countTokens, MIN_BUDGET } from "@codereach/retrieval";
import { isAskingWord } from "./asking-words.js";
import { joined, shownIn } from "./joined-answers.js";
import type { Reading } from "./request.js";
import type { Asking, Served } from "./route-context.js";
import { bundleAsAsked } from "./routes/source.js";
import { parsePhrase, type Term } from "./terms.js";

const HEADING = "\n\n# Other code that matches the request\n";

/** Of a word in prose any form will do, and of a name its parts. */
function isIn(text: string): (term: Term) => boolean {
  const [known, lower] = [distinctTerms(text), text.toLowerCase()];
  return ({ text: written, shape }) =>
    lower.includes(written.toLowerCase()) ||
    searchTerms(written)
      .slice(0, shape === "word" ? 1 : undefined)
      .every((term) => known.has(term));
}

/** The names of a request that its answer lacks and, if that is about a symbol, the other words that tell of a topic. */
function leftOver({ head }: Reading, { text, subject, caveats }: Served): Term[] {
  const confessions = caveats.filter(({ code }) => code === "UNKNOWN_SYMBOL" || code === "PARTLY_ANSWERED");
  const isAnswered = isIn(confessions.reduce((rest, { message }) => rest.replace(message, ""), `${subject} ${text}`));
  const isTelling = ({ shape, text: word }: Term): boolean =>
    shape === "word" ? subject !== undefined && !isAskingWord(word) : shape === "name" || shape === "literal";
  return parsePhrase(head).terms.filter((term) => isTelling(term) && !isAnswered(term));
}

/** One stray word is no topic, unless it stands where a rule expects the subject. */
const isTopic = ({ subject, head }: Reading, terms: readonly Term[]): boolean =>
  terms.length > 1 || terms.some(({ shape, text }) => shape !== "word" || (subject !== head && subject.includes(text)));

/**
 * An exact answer may rest on a wrong reading. If it is empty, or lacks words of the request that the best-ranked source
 * has, that source follows it in up to half of the budget, so that the caller need not ask again.
 */
export async function withBestSource(
  asking: Asking,
  reading: Reading,
  whole: Served,
  serveWithin: (budget: number) => Promise<Served>,
): Promise<Served> {
  const lacking = leftOver(reading, whole);
  if (!whole.isEmpty && !isTopic(reading, lacking)) return whole;
  const half = asking.budget >> 1;
  const budget = half - (await countTokens(HEADING)) - 1;
  if (budget < 2 * MIN_BUDGET) return whole;

  const exact = (await countTokens(whole.text)) <= half ? whole : await serveWithin(half);
  const more = await bundleAsAsked({ ...asking, budget, caveats: [], held: shownIn(exact, asking.held) });
  const helps = more.slices.some(({ text }) => whole.isEmpty || isTopic(reading, lacking.filter(isIn(text))));
  return helps ? joined(exact, HEADING, more) : whole;
}
