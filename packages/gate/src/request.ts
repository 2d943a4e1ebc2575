import { byKeys, unique } from "@codereach/model";
import { type Frame, parseFrame } from "@codereach/retrieval/traces/frames";
import { DEFAULT_READINGS } from "./default-readings.js";
import { INTENT_OF_ROUTE, type Intent, type Route } from "./intents.js";
import { hasMark } from "./log-marks.js";
import { MASKS, masked, mentionsIn } from "./mentions.js";
import type { Rule } from "./rule.js";
import { NOUN_OF_ROUTE, sentenceRules } from "./rules.js";
import { respelt } from "./spelling.js";
import { parsePhrase } from "./terms.js";
import { ALL, SHOW } from "./vocabulary.js";
import { featuresOfWording, likelyIntents, type Weights } from "./wording.js";

/** Intent shows at the ends of a request. Rules read this much of it, so that a long one costs no more. */
export const MAX_READ = 480;
const READ_AT_END = 160;
const MAX_CLAUSES = 12;
/** An intent that is less likely than this gets no reading by default. */
const LEAST_LIKELY = 0.15;
/** An intent for which a rule found a subject goes before one that is up to this many times as likely. */
const RULED_ODDS = 4;

/** What a rule made of a request. */
export interface Reading {
  rule: string;
  routes: readonly Route[];
  /** The sentence or clause that it read, without its pleasantries. */
  head: string;
  /** The words that say what it is about. */
  subject: string;
  /** What it relates that to, or empty. */
  other: string;
}

/** The end of a dependency at which the subject stands: "which use X" ends at it, and "which does X use" starts there. */
export function namedEnd({ head, subject }: Reading): "from" | "to" | undefined {
  if (subject === head || /^(?:which|what|whom|each other)\b/i.test(subject)) return undefined;
  return /\b(?:does|do) /i.test(head) ? "from" : "to";
}

const PLEASANTRIES =
  /^(?:(?:please|pls|plz|kindly|hey|hi|ok|okay|so|now|for now|and|but|then|also|first|just|quickly|quick (?:question|one)|go ahead and|let'?s|time to|(?:can|could|would|will) (?:you|u|we)|(?:can|could|may) i(?= see| get| have)|(?:i|we)(?:'d| would)? (?:want|need|like|have) (?:you )?to(?: know)?|we should|let me|lemme|do you know|tell me(?= wh| how)|i only (?:want|need)|change of plan|actually)[,:]? )+/i;
const THANKS = /(?:,? (?:please|pls|plz|thanks|thx|thank you|for me))?[ ?!.]*$/i;
/** Why it is wanted says nothing of what is wanted. */
const PURPOSE = /,? (?:so (?:that|i|we)|because) .*/i;
const OPENING = new RegExp(`^(?:${SHOW} |wh(?:at|ere|ich) (?:is |are )?|(?:is|are) there )?${ALL}$`, "i");
const PLACE_AT_END = / (?:in|under|outside) (?:the )?\S+(?: \S+)?$/;
/** "In the frontend, who calls X" is read as "who calls X in the frontend". */
const PLACE_FIRST = /^(in|under|within|outside) (the \S+(?: \S+)?|\S*[./]\S*|tests)[,:] ((?:(?![.?!,] ).)+)$/i;
const DISMISSAL = /^(?:never mind|forget|not|skip|ignore|no need|(?:i )?don'?t (?:need|want|touch|care)) [^,:]*$/i;

export function headOf(request: string): string {
  const flat = (text: string): string =>
    text
      .replace(/(?<= )\.(?= )/g, "·")
      .replace(/\s*\n\s*\n\s*/g, ". ")
      .replace(/\s+/g, " ")
      .replaceAll("’", "'");
  const whole = request.trim();
  const start = flat(whole.slice(0, MAX_READ * 4));
  const end = flat(whole.slice(-READ_AT_END)).slice(-READ_AT_END);
  const read = start.length > MAX_READ ? `${start.slice(0, MAX_READ - READ_AT_END - 2)}. ${end}` : start;
  const meant = respelt(read).slice(0, MAX_READ).replace(PLEASANTRIES, "").replace(THANKS, "");
  return meant.replace(
    PLACE_FIRST,
    (_, word: string, place: string, rest: string) => `${rest} ${word.toLowerCase()} ${place}`,
  );
}

export const framesOf = (request: string): Frame[] =>
  request.includes("\n") || hasMark("loneFrame", request)
    ? request.split("\n").flatMap((line) => parseFrame(line) ?? [])
    : [];

/** Some of the request, as written and as rules read it. Both have one length. */
interface Piece {
  text: string;
  shapes: string;
}

const cut = ({ text, shapes }: Piece, start: number, end?: number): Piece => ({
  text: text.slice(start, end),
  shapes: shapes.slice(start, end),
});

function tidied(piece: Piece): Piece {
  const rest = cut(piece, PLEASANTRIES.exec(piece.shapes)?.[0].length ?? 0);
  const meant = cut(rest, 0, PURPOSE.exec(rest.shapes)?.index);
  return cut(meant, 0, THANKS.exec(meant.shapes)?.index);
}

/** Last first, because people say where they are before they say what they want. */
function split(piece: Piece, separator: RegExp): Piece[] {
  const parts: Piece[] = [];
  let start = 0;
  for (const { index, 0: gap } of piece.shapes.matchAll(separator)) {
    parts.unshift(cut(piece, start, index));
    start = index + gap.length;
  }
  return [cut(piece, start), ...parts].map(tidied);
}

function readingOf({ name, pattern, routes: inward, reversed }: Rule, piece: Piece, whole: Piece): Reading | undefined {
  const match = pattern.exec(piece.shapes);
  if (!match) return undefined;
  const groups = Object.entries<[number, number] | undefined>(match.indices?.groups ?? {});
  const part = (prefix: string): string | undefined => {
    const range = groups.find(([group, found]) => found && group.startsWith(prefix))?.[1];
    return range && piece.text.slice(...range).trim();
  };
  const [actor, other] = [part("actor"), part("other")];
  const named = actor ?? part("subject");
  const frame = piece.text.replace(named ?? "", "");
  const routes = ((actor && reversed) || inward).filter((route) => NOUN_OF_ROUTE[route]?.test(frame) ?? true);
  const reading = {
    rule: name,
    routes,
    head: piece.text,
    subject: named ?? other ?? piece.text,
    other: named === undefined ? "" : (other ?? ""),
  };
  // "We may drop parse. Does anything rely on it?" names its subject in another sentence.
  const { terms, pointsBack } = parsePhrase(
    reading.subject.replace(/^\p{Lu}(?=\p{Ll}*(?: |$))/u, (capital) =>
      reading.subject === piece.text ? capital.toLowerCase() : capital,
    ),
  );
  const isVague = pointsBack || (reading.subject === piece.text && !terms.some(({ marked }) => marked));
  if (!isVague || piece.text === whole.text) return reading;
  const rest = whole.text.replace(piece.text, " ").trim();
  const [mention] = parsePhrase(`the ${rest}`).terms.filter(({ shape }) => shape !== "word");
  if (routes[0] === "grep") return { ...reading, subject: rest };
  if (routes[0] === "plan" && mention)
    return { ...reading, subject: reading.subject.replace(/\b(?:it|this|that|them)\b/i, () => mention.text) };
  return { ...reading, subject: mention?.text ?? rest };
}

/** Whether a rule's wording is the whole request, around a subject of a word or two. */
function leavesNothing({ pattern }: Rule, { shapes }: Piece, { subject, head, other }: Reading): boolean {
  const { index = 0, 0: read = "" } = pattern.exec(shapes) ?? {};
  const named = subject === head ? "" : `${subject} ${other}`.trim().replace(PLACE_AT_END, "");
  return (
    OPENING.test(shapes.slice(0, index)) &&
    shapes.slice(index + read.length).replace(PLACE_AT_END, "") === "" &&
    named.split(" ").filter((word) => !/^(?:the|an?)$/.test(word)).length <= 2
  );
}

const intentOf = ({ routes: [route = "bundle"] }: Pick<Reading, "routes">): Intent => INTENT_OF_ROUTE[route];

/** What the rules make of a request, sentence by sentence and then clause by clause, and the features of its wording. */
export function parseRequest(request: string) {
  const text = headOf(request);
  const whole = { text, shapes: masked(text, mentionsIn(text)) };
  const sentences = split(whole, /[.?!;]+ | (?:--?|[–—]) /g);
  const clauses = sentences.flatMap((sentence) =>
    split(sentence, /[,:] /g).filter((clause) => clause.text !== sentence.text),
  );
  const pieces = [...sentences, ...clauses].filter((piece) => !DISMISSAL.test(piece.text)).slice(0, MAX_CLAUSES);
  const meant = sentences.length === 1 ? tidied(whole) : whole;
  const matches = pieces.flatMap((piece) =>
    sentenceRules().flatMap((rule) => {
      const isWhole = piece.text === meant.text;
      // A clause of one word is no request for a symbol of that name.
      const reading =
        isWhole || piece.text.includes(" ") || piece.shapes.includes(MASKS.literal)
          ? readingOf(rule, piece, whole)
          : undefined;
      return reading ? { reading, isExact: isWhole && leavesNothing(rule, piece, reading) } : [];
    }),
  );
  const features = [
    "always",
    ...featuresOfWording(meant.shapes),
    ...matches.flatMap(({ reading, isExact }) => [
      `rule ${reading.rule}`,
      `${isExact ? "exact" : "some"} rule for ${intentOf(reading)}`,
    ]),
  ];
  return { meant, matches, features: unique(features) };
}

function* readingsByShape(request: string): Generator<Reading> {
  const head = headOf(request);
  const [, from, to] = /^(?:sed (?:-\S+ )*['"]?|%)?s\/([^/]+)\/([^/]*)\//.exec(head) ?? [];
  if (from) {
    const subject = `${from} to ${to}`;
    yield { rule: "substitution", routes: ["plan"], head: `rename ${subject}`, subject, other: "" };
  }
  const [mention] = mentionsIn(head);
  if (mention?.shape === "path" && mention.end - mention.start === head.length)
    yield { rule: "bare-path", routes: ["outline", "tree", "file", "glob", "grep"], head, subject: head, other: "" };
  if (hasMark("trace", request) || /\n[ \t]+at [\w.$]+ ?\(/.test(request) || framesOf(request).length > 0)
    yield { rule: "traceback", routes: ["frames"], head, subject: head, other: "" };
}

/** The readings of a request, best first: those that leave no word over, and then those of each intent by its likelihood. */
export function* readingsOf(request: string, weights?: Weights): Generator<Reading> {
  yield* readingsByShape(request);
  const { meant, matches, features } = parseRequest(request);
  yield* matches.flatMap(({ reading, isExact }) => (isExact ? reading : []));
  const ruled = new Set(matches.map(({ reading }) => intentOf(reading)));
  const likeliest = likelyIntents(features, weights).sort(
    byKeys(([intent, likelihood]) => -likelihood * (ruled.has(intent) ? RULED_ODDS : 1)),
  );
  for (const [rank, [intent, likelihood]] of likeliest.entries()) {
    yield* matches.flatMap(({ reading, isExact }) => (!isExact && intentOf(reading) === intent ? reading : []));
    if (likelihood < LEAST_LIKELY && intent !== "SEMANTIC") continue;
    // No probe can refute these, so they are never a second choice.
    if (rank > 0 && (intent === "MUTATE" || intent === "STATEFUL") && !ruled.has(intent)) continue;
    yield* DEFAULT_READINGS.flatMap((rule) => (intentOf(rule) === intent && readingOf(rule, meant, meant)) || []);
    // A search answers anything, so it goes before whatever is less likely.
    if (intent === "SEMANTIC") return;
  }
}
