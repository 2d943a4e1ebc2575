import { fromProfiles } from "@codereach/languages";
import { wordsOfRules } from "./asking-words.js";

const LONG_WORD = /(?<![\w\\./@-])[a-z]{4,}(?![\w./(-])/g;

/** Each lies one slip away from a word of the rules. */
const REAL_WORDS = "casual crate crates exits filed form lots sever stats sting three trial".split(" ");

/** Two inner letters swapped, or one left out: slips that seldom give another real word. */
function slipsOf(word: string): string[] {
  return [...word.slice(2)].flatMap((_, index) => {
    const [start, letter, next, end] = [
      word.slice(0, index + 1),
      word[index + 1],
      word[index + 2],
      word.slice(index + 3),
    ];
    return [`${start}${next}${letter}${end}`, ...(word.length > 5 ? [`${start}${next}${end}`] : [])];
  });
}

function learnCorrections(): Map<string, string> {
  const known = new Set([...wordsOfRules(), "directory"]);
  return new Map(
    [...known].flatMap((word) =>
      slipsOf(word).flatMap((slip) => (known.has(slip) || REAL_WORDS.includes(slip) ? [] : [[slip, word] as const])),
    ),
  );
}

const corrections = fromProfiles(learnCorrections);

/** Mends typing slips in the words that rules look for, and in no others. */
export function respelt(text: string): string {
  return text
    .split(/("[^"]*"|`[^`]*`)/)
    .map((part, index) => (index % 2 ? part : part.replace(LONG_WORD, (word) => corrections().get(word) ?? word)))
    .join("");
}
