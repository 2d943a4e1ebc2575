import { byKeys, groupBy, searchTerms } from "@codereach/model";
import { SPELLINGS, STOP_WORDS, WEAK_WORDS } from "@codereach/retrieval/ranking/vocabulary";
import { isAskingWord } from "./asking-words.js";
import { parsePhrase, type Term } from "./terms.js";

/** A word of a request, as it is looked for in lines and in paths. */
export interface TopicWord {
  /** Text that every form of it has. */
  pattern: string;
  /** The letters of a name or a quotation, which counts even where it stands alone. */
  exact?: string;
  /** Its stem, and those of the ways in which code shortens it. */
  stems: string[];
  /** It may only say what kind of answer is wanted. */
  isFaint: boolean;
}

/** Each word costs one search of the text. */
const MAX_WORDS = 6;
/** So long a word is not part of a name by chance, though the name may split it: "userinfo" in `UserInfoTest`. */
const LONG_WORD = 8;

export const ABOUT_TESTS = /\b(?:test(?:s|ed)?|specs?)\b/i;

/** `--dry-run` is also `dry_run` and `dryRun`. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");

function wordOf({ text, shape }: Term): TopicWord {
  if (shape !== "word" || text.includes("-")) {
    const name =
      shape === "name"
        ? (text
            .replace(/\(.*/, "")
            .split(/\.|::|#/)
            .at(-1) ?? text)
        : text;
    const [longest = name] = name.split("-").sort(byKeys((part) => -part.length));
    return { pattern: longest.toLowerCase(), exact: lettersOf(name), stems: [], isFaint: false };
  }
  const [word, [stem = ""]] = [text.toLowerCase(), searchTerms(text)];
  const forms = SPELLINGS.map((group) => searchTerms(group.join(" "))).find((group) => group.includes(stem));
  const pattern = word.startsWith(stem) ? stem : stem.slice(0, -1);
  return { pattern, stems: forms ?? [stem], isFaint: isAskingWord(word) };
}

const isTelling = ({ text, shape }: Term): boolean =>
  shape === "word"
    ? !ABOUT_TESTS.test(text) && ![STOP_WORDS, WEAK_WORDS].some((words) => words.has(text.toLowerCase()))
    : shape === "name" || shape === "literal";

/** The words that say what a phrase is about, with names and quotations first. */
export function topicWordsIn(phrase: string): TopicWord[] {
  const all = parsePhrase(`the ${phrase}`).terms.filter(isTelling).map(wordOf);
  return [...groupBy(all, ({ pattern }) => pattern)]
    .flatMap(([pattern, same]) => (pattern.length > 2 ? same.slice(0, 1) : []))
    .sort(byKeys(({ exact }) => Number(exact === undefined)))
    .slice(0, MAX_WORDS);
}

export function wordsPresentIn<Word extends TopicWord>(text: string, words: readonly Word[]): Word[] {
  const [letters, terms] = [lettersOf(text), searchTerms(text)];
  return words.filter(({ exact, stems, pattern }) =>
    exact
      ? letters.includes(exact)
      : stems.some((it) => terms.includes(it)) || (pattern.length >= LONG_WORD && letters.includes(pattern)),
  );
}
