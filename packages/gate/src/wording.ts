import { byKeys } from "@codereach/model";
import { STOP_WORDS } from "@codereach/retrieval/ranking/vocabulary";
import { INTENTS, type Intent } from "./intents.js";
import { MASKS } from "./mentions.js";
import { NO_ORDER, WORD_CLASSES } from "./word-classes.js";
import fitted from "./wording-weights.json" with { type: "json" };

/** For each feature, how much it speaks for each of the intents, in their order. `npm run bench -- gate-fit` writes it. */
export type Weights = Record<string, number[] | undefined>;

/** Weights are stored as whole numbers of this part. */
export const WEIGHT_UNIT = 0.1;
/** Cutting words short joins their forms, and forgives a slip near the end. */
const STEM = 5;

const SHAPES: [shape: RegExp, stand: string][] = [
  [new RegExp(`${MASKS.name}+`, "g"), "<name>"],
  [new RegExp(`${MASKS.path}+`, "g"), "<path>"],
  [new RegExp(`${MASKS.literal}+`, "g"), "<text>"],
  [/\b\w+(?:[-=:]\w+){2,}|\b[A-Z]\w*-\w+/g, "<token>"],
  [/\b[A-Z]{3,}\b/g, "<caps>"],
  [/(?<=\w )[A-Z][a-z]+/g, "<cap>"],
  [/\b\d\w*/g, "<number>"],
];

const CLASSES = Object.entries(WORD_CLASSES).map(
  ([name, words]) => [name, new RegExp(String.raw`\b${words}\b`, "gi")] as const,
);

const CLAUSE_START = /(?:^|[.,;:?!-] |\b(?:and|then|so|please|now|you) )$/;
const ORDER = new RegExp(
  String.raw`(?:^|[.,;:!] )(?!${NO_ORDER} )[a-z-]+ (?:(?:out|up|in|down) )?(?:(?:the|an?|all|every|it|this|that)\b|<\w+> \w)`,
);

/** The frame of a sentence: "where is the cache cleared" is "where is the _ _ed", whatever it is about. */
const frameOf = (word: string): string =>
  STOP_WORDS.has(word.replace(/'.*/, "")) || !/^[a-z]/.test(word)
    ? word
    : `_${/(?:ing|ed|ly|s)$/.exec(word)?.[0] ?? ""}`;

const runsOf = (words: readonly string[], length: number): string[] =>
  ["^", ...words, "$"].flatMap((_, at, all) => (at + length <= all.length ? all.slice(at, at + length).join(" ") : []));

/** The words of a masked request, their pairs, its frame, and the classes of words that it has or opens a clause with. */
export function featuresOfWording(shapes: string): string[] {
  const text = SHAPES.reduce((rest, [shape, stand]) => rest.replace(shape, stand), shapes).toLowerCase();
  const written = text.match(/<\w+>|[a-z']+|[^\w\s]/g) ?? [];
  const words = written.map((word) => (word.startsWith("<") ? word : word.replace("'", "").slice(0, STEM)));
  const frame = written.map(frameOf);
  const classes = CLASSES.flatMap(([name, pattern]) =>
    Array.from(text.matchAll(pattern), ({ index }) => (CLAUSE_START.test(text.slice(0, index)) ? `^${name}` : name)),
  );
  const code = /<name>|<path>/.test(text) ? "with code" : "without code";
  return [
    ...words,
    ...runsOf(words, 2),
    ...runsOf(frame, 2),
    ...runsOf(frame, 3),
    ...classes.flatMap((name) => [name, `${name} ${code}`]),
    ...(ORDER.test(text) ? ["an order"] : []),
    `${Math.min(Math.floor(words.length / 3), 5) * 3}+ words ${code}`,
  ];
}

/** A long request has more features, and no more to say about its intent. */
export const scaleOf = (features: readonly string[]): number => features.length ** -0.25;

/** The intents with their likelihoods, likeliest first. It is a logistic regression. */
export function likelyIntents(features: readonly string[], weights: Weights = fitted): [Intent, number][] {
  const known = features.filter((feature) => Object.hasOwn(weights, feature));
  const odds = INTENTS.map((_, at) =>
    Math.exp(known.reduce((sum, feature) => sum + (weights[feature]?.[at] ?? 0), 0) * WEIGHT_UNIT * scaleOf(features)),
  );
  const total = odds.reduce((sum, each) => sum + each, 0);
  return INTENTS.map((intent, at): [Intent, number] => [intent, (odds[at] ?? 0) / total]).sort(
    byKeys(([, likelihood]) => -likelihood),
  );
}
