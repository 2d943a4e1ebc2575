import { type Frame, parseFrame } from "./frames.js";
import type { Route } from "./intents.js";
import { masked, mentionsIn } from "./mentions.js";
import { RULES } from "./rules.js";

/** Intent shows at the start of a request. Rules read this much of it, so that a long one costs no more. */
export const MAX_READ = 320;

/** What a rule made of a request. */
export interface Reading {
  rule: string;
  routes: readonly Route[];
  /** The start of the request, without its pleasantries. */
  head: string;
  /** The words that say what it is about. */
  subject: string;
  /** What it relates that to, or empty. */
  other: string;
}

const PLEASANTRIES =
  /^(?:(?:please|pls|plz|hey|hi|ok|okay|so|now|and|then|also|next|just|quickly|quick question|go ahead and|let'?s|(?:can|could|would|will) you|(?:i|we)(?:'d| would)? (?:want|need|like|have) (?:you )?to(?: know)?|we should|let me|do you know|tell me(?= wh))[,:]? )+/i;

export function headOf(request: string): string {
  const start = request.trimStart().slice(0, MAX_READ * 4);
  return start
    .replace(/\s+/g, " ")
    .replaceAll("’", "'")
    .replace(PLEASANTRIES, "")
    .slice(0, MAX_READ)
    .replace(/(?:,? (?:please|pls|thanks))?[ ?!.]*$/i, "");
}

export const framesOf = (request: string): Frame[] =>
  request.includes("\n") || request.includes('File "')
    ? request.split("\n").flatMap((line) => parseFrame(line) ?? [])
    : [];

/** The reading of each rule that matches, in the table's order. */
export function* readingsOf(request: string): Generator<Reading> {
  const head = headOf(request);
  if (framesOf(request).length > 0) yield { rule: "traceback", routes: ["frames"], head, subject: head, other: "" };
  const shapes = masked(head, mentionsIn(head));
  for (const { name, pattern, routes } of RULES) {
    const match = pattern.exec(shapes);
    if (!match) continue;
    const groups = Object.entries<[number, number] | undefined>(match.indices?.groups ?? {});
    const part = (prefix: string): string | undefined => {
      const range = groups.find(([group, found]) => found && group.startsWith(prefix))?.[1];
      return range && head.slice(...range).trim();
    };
    yield { rule: name, routes, head, subject: part("subject") ?? head, other: part("other") ?? "" };
  }
}
