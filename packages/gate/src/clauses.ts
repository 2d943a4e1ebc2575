import { distinctCaveats } from "@codereach/model";
import { countTokens, MIN_BUDGET } from "@codereach/retrieval";
import { INTENT_OF_ROUTE } from "./intents.js";
import { masked, mentionsIn } from "./mentions.js";
import { headOf, type Reading, readingsOf } from "./request.js";
import type { Asking, Served } from "./route-context.js";
import { sentenceRules } from "./rules.js";
import { parsePhrase } from "./terms.js";

const TWO_PARTICIPLES = /^(where (?:is|are) .+) (\w+ed),? and (\w+ed)((?: (?:in|outside) .+)?)$/di;
const SECOND_QUESTION = /(?:,? and|\?(?: and)?) (?:also )?(?=(?:who|what|which|where|how|is it|are they)(?:'s)? \S)/i;
const PRONOUN = /\b(?:it|they|them)\b/i;

const firstReading = (question: string): Reading | undefined => readingsOf(question).next().value;

const nameIn = (phrase: string): string | undefined =>
  parsePhrase(`the ${phrase}`).terms.find(({ marked }) => marked)?.text;

function split(head: string): [string, string] | undefined {
  const [, start, one, other, place] = TWO_PARTICIPLES.exec(head) ?? [];
  if (start) return [`${start} ${one}${place}`, `${start} ${other}${place}`];
  const joint = SECOND_QUESTION.exec(masked(head, mentionsIn(head)));
  if (!joint) return undefined;
  const [first, second] = [head.slice(0, joint.index), head.slice(joint.index + joint[0].length)];
  if (!PRONOUN.test(second)) return [first, second];
  const { subject = first } = firstReading(first) ?? {};
  const name = nameIn(subject);
  if (name === undefined && subject === first) return undefined;
  return [first, second.replace(PRONOUN, () => name ?? subject)];
}

/**
 * The two questions of "who calls X and which tests cover it" or "where is X registered and tested". Two that both
 * need a search are one topic, and stay together, as do two that would get the same answer.
 */
export function questionsIn(request: string): [string, string] | undefined {
  const questions = request.includes("\n") ? undefined : split(headOf(request));
  const readings = questions?.map(firstReading) ?? [];
  if (readings.some((reading) => !reading || INTENT_OF_ROUTE[reading.routes[0] ?? "bundle"] === "MUTATE"))
    return undefined;
  const answers = new Set(readings.map((it) => `${it?.routes[0]} ${nameIn(it?.subject ?? "")}`));
  if (answers.size < 2) return undefined;
  const isExact = readings.some(
    (reading) => reading?.routes[0] !== "bundle" && sentenceRules().some(({ name }) => name === reading?.rule),
  );
  return isExact ? questions : undefined;
}

/** Answers each question under its own heading. The second gets what the first leaves of the budget. */
export async function answerBoth<Answer extends Served>(
  asking: Asking,
  [one, other]: [string, string],
  answer: (asking: Asking) => Promise<Answer>,
): Promise<Answer> {
  const [firstHeading, secondHeading] = [`# ${one}\n`, `\n\n# ${other}\n`];
  const budget = asking.budget - (await countTokens(firstHeading + secondHeading)) - 4;
  if (budget < 2 * MIN_BUDGET) {
    const message = `The budget has no room for "${other}". Ask that separately.`;
    return answer({ ...asking, request: one, caveats: [{ code: "PARTLY_ANSWERED", message }, ...asking.caveats] });
  }
  const first = await answer({ ...asking, request: one, budget: budget >> 1, caveats: [] });
  const second = await answer({ ...asking, request: other, budget: budget - (await countTokens(first.text)) });
  return {
    ...first,
    text: firstHeading + first.text.trimEnd() + secondHeading + second.text,
    slices: [...first.slices, ...second.slices],
    pointers: [...(first.pointers ?? []), ...(second.pointers ?? [])],
    caveats: distinctCaveats([...first.caveats, ...second.caveats]),
    subject: first.subject ?? second.subject,
  };
}
