import type { Route } from "./intents.js";
import { type Rule, rule } from "./rule.js";
import { ALL, anyOf, IT, SHOW, SOME_TEXT, WHO } from "./vocabulary.js";

/** The shapes of sentence that several rules share. A rule supplies only its own words. */

const r = String.raw;

/** One direction of a relation: the nouns for what lies that way, and how to find it. */
type Direction = [nouns: string, ...routes: Route[]];

/** The forms of verbs such as "use" and "rely on". */
function formsOf(verbs: string, endings: (stem: string) => string): string {
  return anyOf(verbs.replace(/(?<=^|, )\w+/g, endings));
}

const active = (verb: string): string => `${verb.replace(/[ey]$/, "")}(?:e?s?|y|ies|y?ing)`;
const passive = (verb: string): string => `${verb.replace(/[ey]$/, "")}i?ed`;

/**
 * A rule for a relation between symbols, files, services or repositories. "Who calls X", "callers of X" and "where is
 * X called" ask what points at X. "What does X call", "callees of X" and "called by X" ask what X points at.
 */
export function relation(
  name: string,
  example: string,
  verbs: string,
  [users, ...routes]: Direction,
  [used, ...reversed]: Direction,
  ...ownWordings: string[]
): Rule {
  const [does, done] = [formsOf(verbs, active), formsOf(verbs, passive)];
  const subject = `(?!(?:is |are )?${SOME_TEXT})${IT}`;
  const wordings = [
    r`^(?:what|which|who)(?: \w+){0,3} (?:does|do) (?!(?:we|i) \w+ \S|no)(?<actor>.+) ${does}(?: \w+)?$`,
    r`^(?:${SHOW} )?(?:what|everything) (?<actor>\S+) ${does}$`,
    r`\b(?:${anyOf(used)} (?:of|for|from|around)|${done} (?:by|inside)(?! any)) (?<actor>.+)`,
    r`^(?:${SHOW} |find out |is |does )?(?:${WHO}|(?<=does )(?:the )?\S+(?: \w+)?) ${does} ${subject}`,
    r`\b${anyOf(users)} (?:of|for|to|into|on|under) ${subject}`,
    r`^(?:${SHOW} )?${ALL}(?<subject>\S+) ${anyOf(users)}$`,
    r`^(?:${SHOW} )?(?:where|everywhere|is|are)(?! there)(?: else)?(?:'s| is| are)? ${subject} ${done}\b(?! (?:to|for|as|when) ).{0,40}$`,
  ];
  const wide: Route[] = ["repositories", "services"];
  const inward = rule(name, [...wide, ...routes], example, ...wordings, ...ownWordings);
  return { ...inward, reversed: [...wide, ...reversed] };
}

const EXIST = anyOf(r`are there, exist, (?:are )?(?:exposed|defined|declared|listed|available|used|required|installed),
  (?:do we|does(?: \S+){1,3}) (?:have|use|expose|serve|offer|define|require|depend on)`);

/** "List the X", "which X are there", "what X does the shop have", and "X" alone. */
export const listOf = (things: string): string =>
  r`^(?:(?:${SHOW}|what are|where are|which|what|how many) ${ALL}(?:[\w-]+ ){0,2}?|${ALL}(?:[A-Z]\w* )??)${things}` +
  r`(?: ${EXIST})?(?: (?:of|in|for|about|(?:are )?under|with|and|handle|\w+ed by)(?: \S+){1,3})?$`;
