import { type Rule, rule } from "./rule.js";
import { anyOf, IT, PLACES, SHOW, SYMPTOM } from "./vocabulary.js";

const has = (...words: string[]): string => String.raw`\b(?:${words.join("|")})\b`;
const ANY = "^";
const WHOLE_WORDS =
  anyOf(`dir\\w*, files, layout, structure\\w*, organi[sz]\\w+, tree, top, root, map, overview, pieces, parts,
  components, sources?, tests`);
const FRESHNESS = anyOf(`(?:re-?)?index(?:ed|ing)?, scann?\\w*, stale, fresh, (?:up to|out of) date, in sync, picked up,
  are (?:you|your), graph current, current head, (?:commit|revision|sha) (?:am i|are we|is this)`);
const EDITS =
  anyOf(`(?:un)?(?:commit+ed|staged|tracked|pushed|saved), staging, edits?, modifications, diff\\w*, dirty, clean,
  branch, checkout, pending, wip, work(?:ing)? ?(?:tree|copy|dir\\w*), (?<!commits )since, (?:changed|modified|new) files,
  git stat\\w+, ^what(?:'?s| has)? changed$, (?:i|we|my|our)\\b.*\\b(?:(?:chang|edit|modif|touch|delet|add|bre?ak|broke)\\w*|work|commit$)`);
const HISTORY =
  anyOf(`commits?, git, who(?:se|'s)?, when, authors?, history, log, blame, merged?, landed, recent\\w*, lately,
  yesterday, week, month, year, chang\\w+, touched, modified, edited, churn, last person`);
/** A shorter request may be a name or a text that no probe found, which is left to the intent model. */
const SENTENCE = String.raw`^(?:explain|describe|why|how)\b|^\S+(?: \S+){3}`;
const AFTER_OPENING = String.raw`^(?!how (?!.*\b(?:written|look|spel)))(?:(?:${SHOW}|wh(?:ere|at)(?:'?s| is| are)) ${IT})?`;

/** How an intent is served when the weights choose it and no rule has an answer. Of its rows, the first that fits goes first. */
// biome-ignore format: one reading to a line
export const DEFAULT_READINGS: readonly Rule[] = [
  rule("words-of-source", ["definition", "file", "grep"], "parseConfig and its whole body", AFTER_OPENING),
  rule("words-of-text", ["grep"], "trust proxy in quotes", ANY),
  rule("described-behaviour", ["bundle"], "show me how caching is implemented", has(SYMPTOM), SENTENCE),
  rule("words-of-use", ["impact", "grep"], "suppose parseConfig returned null", ANY),
  rule("layout", ["outline", "tree"], "show the project layout", has(PLACES, WHOLE_WORDS)),
  rule("words-of-parts", ["outline", "tree"], "Parser at a glance", ANY),
  rule("index-state", ["status"], "is the index up to date", has(FRESHNESS)),
  rule("words-of-changes", ["changes"], "what did I change", has(EDITS)),
  rule("words-of-history", ["history"], "whose commit brought in parseConfig", has(HISTORY)),
  rule("session-so-far", ["session"], "what have we looked at", ANY),
  rule("words-of-change", ["plan"], "parseConfig should accept a URL too", ANY),
];
