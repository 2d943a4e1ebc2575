import { listSome } from "@codereach/model";
import { countTokens, MIN_BUDGET } from "@codereach/retrieval";
import { isAskingWord } from "./asking-words.js";
import { INTENT_OF_ROUTE } from "./intents.js";
import { joined, shownIn } from "./joined-answers.js";
import { masked, mentionsIn } from "./mentions.js";
import { headOf, type Reading, readingsOf } from "./request.js";
import type { Asking, Served } from "./route-context.js";
import { sentenceRules } from "./rules.js";
import { parsePhrase } from "./terms.js";
import { ALL, anyOf, SHOW } from "./vocabulary.js";

const MAX_QUESTIONS = 4;
const AND = "(?:,? and|,? plus|,? with|,)";
const ASPECT = anyOf(`callers, callees, call sites, usages?, uses, users, references, tests?, definition, declaration,
  signature, source, body, implementations?, subclasses, overrides, importers, dependents`);
const ASPECTS = `${ASPECT}(?:${AND} (?:the |its |their )?${ASPECT})`;
const DONE = String.raw`(?:\w+ed|set|read|written)`;

/** "Where is X registered and tested". */
const PARTICIPLES = new RegExp(`^(where (?:is|are) .+?) (${DONE}(?:${AND} ${DONE})+)((?: (?:in|outside) .+)?)$`, "i");
/** "The definition and callers of X". */
const ASPECTS_OF = new RegExp(`^(?:${SHOW} )?${ALL}(${ASPECTS}+) ((?:of|for) .+)$`, "i");
/** "Show X with its callers and tests". */
const AND_ITS = new RegExp(`^(.+?)${AND} (?:all )?(?:its|their) (${ASPECTS}*)$`, "i");
const OPENER = "(?:who|what|which|where|how)(?:'s)?";
const NEXT_QUESTION = new RegExp(
  String.raw`(?:,? and|\?(?: and)?|(?<=^(?:${OPENER}|${SHOW}) .*)[,;]) (?:also )?(?=(?:${OPENER}|is it|are they|(?:every|any)thing that|(?:the |any )?tests (?:for|that)) \S)`,
  "gi",
);
const PRONOUN = /\b(?:it|they|them|one$)\b/i;
const RUN_THEM = /\brun them$/i;
const TESTS = /\btest(?:s|ed)?\b/i;

const firstReading = (question: string): Reading | undefined => readingsOf(question).next().value;

const nameIn = (phrase: string): string | undefined =>
  parsePhrase(`the ${phrase}`).terms.find(({ marked }) => marked)?.text;

const itemsOf = (list: string): string[] => list.split(new RegExp(`${AND} (?:the |its |their )?`, "i"));

function clausesOf(head: string): string[] {
  const [, start, participles, place] = PARTICIPLES.exec(head) ?? [];
  if (participles) return itemsOf(participles).map((done) => `${start} ${done}${place}`);
  const [, aspects, owner] = ASPECTS_OF.exec(head) ?? [];
  if (aspects) return itemsOf(aspects).map((aspect) => `${aspect} ${owner}`);
  const [, main = head, more] = AND_ITS.exec(head) ?? [];
  const joints = [...masked(main, mentionsIn(main)).matchAll(NEXT_QUESTION)];
  const starts = [0, ...joints.map(({ index, 0: joint }) => index + joint.length)];
  return [
    ...starts.map((from, at) => main.slice(from, joints[at]?.index)),
    ...(more ? itemsOf(more).map((aspect) => `${aspect} of it`) : []),
  ];
}

/** Each clause as a question that stands alone, with the first one's subject for "it". */
function split(head: string): string[] {
  const [first = head, ...rest] = clausesOf(head);
  if (!rest.some((clause) => PRONOUN.test(clause))) return [first, ...rest];
  const { subject = first } = firstReading(first) ?? {};
  const { terms } = parsePhrase(`the ${subject}`);
  const topic = terms.filter(({ text, shape }) => shape !== "word" || !isAskingWord(text)).map(({ text }) => text);
  const isList = terms.some(({ marked, after }) => marked && after === "and");
  const whole = subject === first ? topic.join(" ") : subject;
  const named = isList || topic.length > 2 ? whole : (nameIn(subject) ?? whole);
  const meant = (clause: string): string =>
    TESTS.test(first) && RUN_THEM.test(clause) ? `the tests for ${named}` : named;
  return named === "" ? [head] : [first, ...rest.map((clause) => clause.replace(PRONOUN, () => meant(clause)))];
}

/**
 * The questions of "who calls X and which tests cover it" or "where is X registered and tested". Those that all need a
 * search are one topic, and stay together, unless one is after tests. So do those that would get the same answer.
 */
export function questionsIn(request: string): string[] | undefined {
  const questions = request.includes("\n") ? [] : split(headOf(request));
  if (questions.length < 2) return undefined;
  const readings = questions.map(firstReading);
  if (readings.some((reading) => !reading || INTENT_OF_ROUTE[reading.routes[0] ?? "bundle"] === "MUTATE"))
    return undefined;
  // A list of the tests that reach something comes with their commands.
  if (questions.length === 2 && readings[0]?.routes[0] === "tests" && RUN_THEM.test(headOf(request)))
    return questions.slice(0, 1);
  const answers = readings.map((it) => `${it?.routes[0]} ${nameIn(it?.subject ?? "")} ${TESTS.test(it?.head ?? "")}`);
  const distinct = questions.filter((_, at) => answers.indexOf(answers[at] ?? "") === at);
  const isExact = readings.some(
    (reading) => reading?.routes[0] !== "bundle" && sentenceRules().some(({ name }) => name === reading?.rule),
  );
  const asksForBoth = new Set(questions.map((question) => TESTS.test(question))).size > 1;
  return (isExact || asksForBoth) && distinct.length > 1 ? distinct : undefined;
}

/** The request, with a caveat that names the questions which it will not answer. */
function leavingOut(asking: Asking, questions: readonly string[], why: string): Asking {
  if (questions.length === 0) return asking;
  const message = `${why} has no room for ${listSome(questions.map((it) => `"${it}"`))}. Ask that separately.`;
  return { ...asking, caveats: [{ code: "PARTLY_ANSWERED", message }, ...asking.caveats] };
}

/** Answers each question under its own heading. Each gets an even share of what the earlier ones leave of the budget. */
export async function answerEach<Answer extends Served>(
  given: Asking,
  asked: readonly string[],
  answer: (asking: Asking) => Promise<Answer>,
): Promise<Answer> {
  const questions = asked.slice(0, MAX_QUESTIONS);
  const asking = leavingOut(given, asked.slice(MAX_QUESTIONS), "One answer");
  const [one = "", ...others] = questions;
  const headings = questions.map((question) => `\n\n# ${question}\n`);
  let left = asking.budget - (await countTokens(headings.join(""))) - 2 * questions.length;
  if (left < questions.length * MIN_BUDGET)
    return answer({ ...leavingOut(given, asked.slice(1), "The budget"), request: one });
  let all = await answer({ ...asking, request: one, budget: Math.floor(left / questions.length), caveats: [] });
  left -= await countTokens(all.text);
  all = { ...all, text: `# ${one}\n${all.text}` };
  for (const [at, request] of others.entries()) {
    const budget = Math.floor(left / (others.length - at));
    const caveats = at === others.length - 1 ? asking.caveats : [];
    const next = await answer({ ...asking, request, budget, caveats, held: shownIn(all, asking.held) });
    left -= await countTokens(next.text);
    all = joined(all, `\n\n# ${request}\n`, next);
  }
  return all;
}
