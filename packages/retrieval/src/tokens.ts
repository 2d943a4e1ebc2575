import { CodereachError, detached } from "@codereach/model";
import { LRUCache } from "lru-cache";

export const MIN_BUDGET = 50;
const MAX_BUDGET = 1_000_000;

export type CountTokens = (text: string) => number;

/** Each word that the tokenizer remembers can keep the whole text that it was cut from in memory. */
const REMEMBERED_WORDS = 5000;

/** In bytes of the heap, roughly. */
const ROOM_FOR_LINES = 4 * 2 ** 20;
const LONGEST_LINE = 500;

/** No token spans the start of a line, unless that line is blank or starts with a slash. */
const BETWEEN_TOKENS = /\n(?=[^\s\u0085/]|[ \t]+[^\s\u0085])/g;

/** A list is written again and again until it fits its budget, and answers share headings, so few lines are new. */
function lineByLine(count: CountTokens): CountTokens {
  const counts = new LRUCache<string, number>({
    maxSize: ROOM_FOR_LINES,
    sizeCalculation: (_, line) => 100 + line.length,
  });
  function countLine(line: string): number {
    if (line.length > LONGEST_LINE) return count(line);
    let tokens = counts.get(line);
    if (tokens === undefined) {
      const own = detached(line);
      tokens = count(own);
      counts.set(own, tokens);
    }
    return tokens;
  }
  return (text) => {
    let [tokens, start] = [0, 0];
    while (BETWEEN_TOKENS.test(text)) {
      tokens += countLine(text.slice(start, BETWEEN_TOKENS.lastIndex));
      start = BETWEEN_TOKENS.lastIndex;
    }
    return tokens + countLine(text.slice(start));
  };
}

let loading: Promise<CountTokens> | undefined;

/** Counts o200k_base tokens. The vocabulary takes a few hundred milliseconds to load, so ask only when you must. */
export function loadTokenizer(): Promise<CountTokens> {
  loading ??= import("gpt-tokenizer/encoding/o200k_base").then(({ countTokens, setMergeCacheSize }) => {
    setMergeCacheSize(REMEMBERED_WORDS);
    // Source may well hold "<|endoftext|>", which is then ordinary text.
    const options = { disallowedSpecial: new Set<string>() };
    return lineByLine((text) => countTokens(text, options));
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
