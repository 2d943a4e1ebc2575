import type { SymbolKind } from "@codereach/model";
import { type Mention, masked, mentionsIn } from "./mentions.js";

/** A word or a mention that could name what a request is about. */
export interface Term {
  text: string;
  shape: Mention["shape"] | "word";
  /** Written as a name would be: code-cased, quoted, capitalised, or beside a word such as "method". */
  marked: boolean;
  /** The word before it, in lower case. */
  after: string;
}

export interface Phrase {
  terms: Term[];
  /** What a word such as "method" allows. */
  kinds?: readonly SymbolKind[];
  /** It says "this" or "it", and names nothing. */
  pointsBack: boolean;
}

const CALLABLE: SymbolKind[] = ["FUNCTION", "METHOD", "CONSTRUCTOR", "VARIABLE", "FIELD"];
const TYPES: SymbolKind[] = ["CLASS", "INTERFACE", "TYPE", "ENUM"];
const VALUES: SymbolKind[] = ["VARIABLE", "FIELD"];

const KIND_WORDS = new Map<string, readonly SymbolKind[]>([
  ...["function", "func", "fn", "def", "method", "helper", "decorator"].map((word) => [word, CALLABLE] as const),
  ...["class", "interface", "type", "struct", "enum", "record"].map((word) => [word, TYPES] as const),
  ...["constant", "const", "variable", "var", "field", "member", "flag", "option"].map(
    (word) => [word, VALUES] as const,
  ),
  ["property", [...VALUES, "METHOD"]],
]);

export const isKindWord = (word: string): boolean => KIND_WORDS.has(word);

/** The words that requests are made of, whatever they are about. */
const FILLER = new Set(
  `a about across actual actually affect affected after again against all also an and any anyone anything anywhere are
  as at be been being between blast body break breaks broken but by call called callers calls can change changed changes
  changing code codebase complete could current currently declaration declared defined definition delete deleting depend
  depends did dir directly directories directory do does downstream drop each else entire every everything everywhere exact
  exactly exist file files find folder folders for from full get give go goes had has have here i if impact impacted impl
  implementation implemented in inside into is it its itself just last layout level like list live lives located look looks
  me modify module modules my need not of off on one only or other our out overloads overview own package packages places please
  project radius really remove removing rename renaming repo repository safe safely see should show signature so some
  source still structure symbol than that the their them there these thing this those to top tree under up us use used uses
  was we were what whats when where which who whole will with within without would you your`.split(/\s+/),
);

const PRONOUN = /\b(?:this|that|it|its|them|these|those)\b(?! (?:repo|repository|project|codebase|branch)\b)/i;

export function parsePhrase(text: string): Phrase {
  const mentions = mentionsIn(text);
  const shapes = masked(text, mentions);
  const words = Array.from(shapes.matchAll(/(?<!['\p{L}])[\p{L}\p{N}][\p{L}\p{N}-]*/gu), (match) => ({
    text: match[0],
    shape: "word" as const,
    start: match.index,
  }));
  const pieces = [...mentions, ...words].sort((a, b) => a.start - b.start);
  const lower = pieces.map((piece) => (piece.shape === "word" ? piece.text.toLowerCase() : ""));
  const isKind = (index: number): boolean => KIND_WORDS.has(pieces[index]?.shape === "word" ? pieces[index].text : "");

  const terms = pieces.flatMap(({ text: written, shape }, index): Term[] => {
    const term = { text: written, shape, marked: true, after: lower[index - 1] ?? "" };
    if (shape !== "word") return [term];
    if (PRONOUN.test(written) || written === "I") return [];
    if (pieces.length === 1) return [{ ...term, marked: /^\p{Lu}/u.test(written) }];
    const common = FILLER.has(written.toLowerCase());
    if (isKind(index)) return [];
    const opensSentence = index === 0 && (common || /^\p{Lu}\p{Ll}+ing$/u.test(written));
    if (/^\p{Lu}/u.test(written) && !opensSentence && !(common && /[.?!] $/.test(text.slice(0, pieces[index]?.start))))
      return [term];
    if (isKind(index + 1) && (!common || (lower[index - 1] === "the" && index + 2 >= pieces.length))) return [term];
    return common ? [] : [{ ...term, marked: isKind(index - 1) }];
  });
  const kinds = lower.map((word) => KIND_WORDS.get(word)).find(Boolean);
  return { terms, kinds, pointsBack: !terms.some(({ marked }) => marked) && terms.length < 2 && PRONOUN.test(shapes) };
}

const PLACE_NOUN = /^ (?:package|module|folder|directory|dir|file)\b/i;

/** As "core" is in "the core package". */
export const isCalledPlace = (phrase: string, word: string): boolean =>
  phrase
    .split(word)
    .slice(1)
    .some((after) => PLACE_NOUN.test(after));
