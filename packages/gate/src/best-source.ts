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

/** In a longer request, most words are said in passing. */
const MAX_WORDS = 12;

/** The names and words of a request that its answer lacks. Of a long one, words count only against a symbol. */
function leftOver({ head }: Reading, { text, subject, caveats }: Served): Term[] {
  const confessions = caveats.filter(({ code }) => code === "UNKNOWN_SYMBOL" || code === "PARTLY_ANSWERED");
  const isAnswered = isIn(confessions.reduce((rest, { message }) => rest.replace(message, ""), `${subject} ${text}`));
  const wordsCount = subject !== undefined || head.split(" ").length <= MAX_WORDS;
  const isTelling = ({ shape }: Term): boolean =>
    shape === "word" ? wordsCount : shape === "name" || shape === "literal";
  return parsePhrase(head).terms.filter((term) => isTelling(term) && !isAnswered(term));
}

const isOfTopic = ({ marked, text }: Term): boolean => marked || !isAskingWord(text);

/** One stray word is no topic, unless it stands among the words of the subject, or beside a second. */
const isTopic = ({ subject }: Reading, terms: readonly Term[]): boolean =>
  terms.filter(isOfTopic).some(({ marked, text }) => terms.length > 1 || marked || subject.includes(text));

/**
 * An exact answer may rest on a wrong reading. If it is empty or a guess, or lacks words of the request that the best-ranked source
 * has, that source follows it in up to half of the budget, so that the caller need not ask again.
 */
export async function withBestSource(
  asking: Asking,
  reading: Reading,
  whole: Served,
  serveWithin: (budget: number) => Promise<Served>,
): Promise<Served> {
  const lacking = leftOver(reading, whole);
  if (!whole.isDoubtful && !isTopic(reading, lacking)) return whole;
  const half = asking.budget >> 1;
  const budget = half - (await countTokens(HEADING)) - 1;
  if (budget < 2 * MIN_BUDGET) return whole;

  const exact = (await countTokens(whole.text)) <= half ? whole : await serveWithin(half);
  const more = await bundleAsAsked({ ...asking, budget, caveats: [], held: shownIn(exact, asking.held) });
  // Where no rule cut the subject out, the reading is a guess, and any of the words is a gain.
  const isGuess = reading.subject === reading.head;
  const helps = more.slices.some(
    ({ text }) =>
      whole.isDoubtful || isTopic(reading, lacking.filter(isIn(text))) || (isGuess && lacking.some(isIn(text))),
  );
  return helps ? joined(exact, HEADING, more) : whole;
}
