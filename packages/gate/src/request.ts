import { type Frame, parseFrame } from "@codereach/retrieval/traces/frames";
import type { Route } from "./intents.js";
import { hasMark } from "./log-marks.js";
import { masked, mentionsIn } from "./mentions.js";
import { LOOSE_RULES, type Rule, sentenceRules } from "./rules.js";
import { respelt } from "./spelling.js";
import { parsePhrase } from "./terms.js";

/** Intent shows at the ends of a request. Rules read this much of it, so that a long one costs no more. */
export const MAX_READ = 480;
const READ_AT_END = 160;
const MAX_CLAUSES = 12;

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

const PLEASANTRIES =
  /^(?:(?:please|pls|plz|kindly|hey|hi|ok|okay|so|now|for now|and|but|then|also|first|just|quickly|quick (?:question|one)|go ahead and|let'?s|time to|(?:can|could|would|will) (?:you|u|we)|(?:can|could|may) i(?= see| get| have)|(?:i|we)(?:'d| would)? (?:want|need|like|have) (?:you )?to(?: know)?|we should|let me|lemme|do you know|tell me(?= wh| how)|i only (?:want|need)|change of plan|actually)[,:]? )+/i;
const THANKS = /(?:,? (?:please|pls|plz|thanks|thx|thank you|for me))?[ ?!.]*$/i;
/** Why it is wanted says nothing of what is wanted. */
const PURPOSE = /,? (?:so (?:that|i|we)|because) .*/i;
const QUESTION = /^(?:wh(?:at|ich|o|ere|y)|how|is|are|does|would (?!you)|will (?!you))/i;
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
  return respelt(read).slice(0, MAX_READ).replace(PLEASANTRIES, "").replace(THANKS, "");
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

function readingOf({ name, pattern, routes }: Rule, piece: Piece, whole: Piece): Reading | undefined {
  const match = pattern.exec(piece.shapes);
  if (!match) return undefined;
  const groups = Object.entries<[number, number] | undefined>(match.indices?.groups ?? {});
  const part = (prefix: string): string | undefined => {
    const range = groups.find(([group, found]) => found && group.startsWith(prefix))?.[1];
    return range && piece.text.slice(...range).trim();
  };
  const [named, other] = [part("subject"), part("other")];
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

/** The reading of each rule that matches: sentence by sentence, then clause by clause, then loosely of the whole. */
export function* readingsOf(request: string): Generator<Reading> {
  const text = headOf(request);
  const [, from, to] = /^(?:sed (?:-\S+ )*['"]?|%)?s\/([^/]+)\/([^/]*)\//.exec(text) ?? [];
  if (from)
    yield {
      rule: "substitution",
      routes: ["plan"],
      head: `rename ${from} to ${to}`,
      subject: `${from} to ${to}`,
      other: "",
    };
  if (hasMark("trace", request) || /\n[ \t]+at [\w.$]+ ?\(/.test(request) || framesOf(request).length > 0)
    yield { rule: "traceback", routes: ["frames"], head: text, subject: text, other: "" };
  const whole = { text, shapes: masked(text, mentionsIn(text)) };
  const sentences = split(whole, /[.?!;]+ | (?:--?|[–—]) /g);
  const clauses = sentences.flatMap((sentence) =>
    split(sentence, /[,:] /g).filter((clause) => clause.text !== sentence.text),
  );
  // Before a closing question, a change is only being thought about.
  const endsAsking = sentences.length > 1 && QUESTION.test(sentences[0]?.text ?? "");
  const pieces = [...sentences, ...clauses].filter((piece) => !DISMISSAL.test(piece.text)).slice(0, MAX_CLAUSES);
  for (const piece of pieces) {
    for (const rule of sentenceRules()) {
      const reading = endsAsking && rule.routes[0] === "plan" ? undefined : readingOf(rule, piece, whole);
      if (reading) yield reading;
    }
  }
  const meant = sentences.length === 1 ? tidied(whole) : whole;
  for (const rule of LOOSE_RULES) {
    const reading = readingOf(rule, meant, meant);
    if (reading) yield reading;
  }
}
