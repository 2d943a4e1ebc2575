import { stemmer } from "stemmer";

const WORD = /[\p{L}\p{N}_$]+/gu;
/** Holds one word, or beyond ASCII any number. It is found several times as fast. */
const RUN = /[\w$\u0080-\uffff]+/g;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}/gu;
const MAX_WORD = 64;
const MAX_REMEMBERED = 200_000;

const remembered = new Map<string, readonly string[]>();
const stemmed = new Map<string, string>();

/** `parseHTMLBody` gives parse, html and body. */
export const wordParts = (word: string): string[] => (word.match(PART) ?? []).map((part) => part.toLowerCase());

function stemOf(part: string): string {
  let stem = stemmed.get(part);
  if (stem === undefined) {
    stem = stemmer(part);
    stemmed.set(part, stem);
  }
  return stem;
}

/** V8 keeps a whole text alive for as long as a word that was cut from it. This copy holds only the word. */
export const detached = (word: string): string => ` ${word}`.slice(1);

function termsOfWord(written: string): readonly string[] {
  if (written.length > MAX_WORD) return [];
  let terms = remembered.get(written);
  if (!terms) {
    const word = detached(written);
    const parts = wordParts(word);
    const stems = parts.filter((part) => !/^[a-z0-9]$/.test(part)).map(stemOf);
    terms = parts.length > 1 ? [...stems, parts.join("")] : stems;
    if (remembered.size >= MAX_REMEMBERED) for (const memory of [remembered, stemmed]) memory.clear();
    remembered.set(word, terms);
  }
  return terms;
}

/**
 * The search terms of a text, in order and with repeats: the stem of each part of each word, and a compound word whole.
 * Terms hold only letters and digits. Stores index them, so a change here is a change of the stored format.
 */
export function searchTerms(text: string): string[] {
  const terms: string[] = [];
  for (const word of text.match(WORD) ?? []) terms.push(...termsOfWord(word));
  return terms;
}

/** Each of `searchTerms` once. */
export function distinctTerms(text: string): Set<string> {
  const terms = new Set<string>();
  for (const run of new Set(text.match(RUN))) {
    const words = BEYOND_ASCII.test(run) ? (run.match(WORD) ?? []) : [run];
    for (const word of words) for (const term of termsOfWord(word)) terms.add(term);
  }
  return terms;
}
