import { type Rule, rule } from "./rule.js";
import { ALL, anyOf, EDIT, IT, NAME, PATH, SHOW, SYMPTOM } from "./vocabulary.js";
import { WORD_CLASSES } from "./word-classes.js";

const has = (...words: string[]): string => String.raw`\b(?:${words.join("|")})\b`;
const ANY = "^";
const NAMES_NOTHING = `^(?!.*(?:${NAME}|${PATH}))`;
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
const AFTER_OPENING = String.raw`^(?!how (?!.*\b(?:written|look|spel))|(?:\w+ ){0,3}tests (?:that|which|where) )(?:(?:${SHOW}|wh(?:ere|at)(?:'?s| is| are)) ${IT})?`;
const DIRECT_USE = `^(?!.*${has(WORD_CLASSES.RISK, "transitive\\w*", "indirect\\w*")}).*${has("us(?:e[sd]?|ing|ages?)", "consum\\w+", "referenc\\w+", "reads?", "checks?")}.*`;
/** What opens by asking to see something, and has no verb of change, asks for none. */
const AFTER_EDIT = String.raw`^(?!${ALL}(?:places|code|lines) )(?!(?:list|show|find|search|where|which|how)\b(?!.*\b(?:${EDIT}|should)\b))(?:(?:in \S+,? )?${EDIT} ${IT})?`;

/** How an intent is served when the weights choose it and no rule has an answer. Of its rows, the first that fits goes first. */
// biome-ignore format: one reading to a line
export const DEFAULT_READINGS: readonly Rule[] = [
  rule("words-of-source", ["definition", "file", "grep"], "parseConfig and its whole body", AFTER_OPENING),
  rule("words-of-text", ["grep"], "trust proxy in quotes", ANY),
  rule("described-behaviour", ["bundle"], "show me how caching is implemented", has(SYMPTOM), SENTENCE),
  rule("words-of-use", ["references", "impact", "grep"], "everything in the app that consumes parseConfig", DIRECT_USE),
  rule("words-of-risk", ["impact", "grep"], "suppose parseConfig returned null", ANY),
  rule("words-of-parts", ["outline", "tree"], "Parser at a glance", ANY),
  rule("index-state", ["status"], "is the index up to date", has(FRESHNESS)),
  rule("words-of-changes", ["changes"], "what did I change", has(EDITS)),
  rule("words-of-history", ["history"], "whose commit brought in parseConfig", has(HISTORY)),
  rule("session-so-far", ["session"], "what have we looked at", has(WORD_CLASSES.SESSION), NAMES_NOTHING),
  rule("words-of-change", ["plan"], "parseConfig should accept a URL too", AFTER_EDIT),
];
