import { CodereachError } from "@codereach/model";

export const MIN_BUDGET = 50;
const MAX_BUDGET = 1_000_000;

export type CountTokens = (text: string) => number;

/** Each word that the tokenizer remembers can keep the whole text that it was cut from in memory. */
const REMEMBERED_WORDS = 5000;

let loading: Promise<CountTokens> | undefined;

/** Counts o200k_base tokens. The vocabulary takes a few hundred milliseconds to load, so ask only when you must. */
export function loadTokenizer(): Promise<CountTokens> {
  loading ??= import("gpt-tokenizer/encoding/o200k_base").then(({ countTokens, setMergeCacheSize }) => {
    setMergeCacheSize(REMEMBERED_WORDS);
    // Source may well hold "<|endoftext|>", which is then ordinary text.
    const options = { disallowedSpecial: new Set<string>() };
    return (text) => countTokens(text, options);
  });
  return loading;
}

export const countTokens = async (text: string): Promise<number> => (await loadTokenizer())(text);

/** A token is at least one byte, so this much is known without the tokenizer. */
export const surelyFits = (text: string, budget: number): boolean => Buffer.byteLength(text) <= budget;

/** Real text never averages this many characters a token, so longer text is turned away uncounted. */
const MOST_CHARACTERS_A_TOKEN = 24;

export const cannotFit = (text: string, budget: number): boolean => text.length > budget * MOST_CHARACTERS_A_TOKEN;

export function checkBudget(budget: number): number {
  if (Number.isInteger(budget) && budget >= MIN_BUDGET && budget <= MAX_BUDGET) return budget;
  const cause = budget < MIN_BUDGET ? "is too small to hold anything" : "is out of range";
  throw new CodereachError(
    "BAD_INPUT",
    `A budget of ${budget} tokens ${cause}. Give a whole number from ${MIN_BUDGET} to ${MAX_BUDGET}.`,
  );
}
