import { fromProfiles } from "@codereach/languages";
import { STOP_WORDS, WEAK_WORDS } from "@codereach/retrieval/ranking/vocabulary";
import { DEFAULT_READINGS } from "./default-readings.js";
import { sentenceRules } from "./rules.js";
import { isKindWord } from "./terms.js";
import { WORD_CLASSES } from "./word-classes.js";

const wordsOf = (pattern: RegExp): string[] => pattern.source.replace(/\\\w/g, " ").match(/[a-z]{4,}/g) ?? [];

/** The longer words that the rules spell out. */
export const wordsOfRules = fromProfiles(
  () => new Set([...sentenceRules(), ...DEFAULT_READINGS].flatMap(({ pattern }) => wordsOf(pattern))),
);

const IN_CLASS = new RegExp(`^(?:${Object.values(WORD_CLASSES).join("|")})$`);

/** Whether a word says what kind of answer is wanted, and not what it is about. */
export function isAskingWord(written: string): boolean {
  const word = written.toLowerCase();
  return [word, word.replace(/(?:s|ed|ing)$/, ""), word.replace(/(?:ed|ing)$/, "e")].some(
    (form) =>
      STOP_WORDS.has(form) ||
      WEAK_WORDS.has(form) ||
      wordsOfRules().has(form) ||
      isKindWord(form) ||
      IN_CLASS.test(form),
  );
}
