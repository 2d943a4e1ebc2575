import { asRegex } from "@codereach/model";
import type { GrepOptions } from "@codereach/retrieval";
import { parsePhrase, type Term } from "./terms.js";

const ABOUT_TEXT =
  /^(?:grep|search|strings?|text|literal|word|phrase|value|number|comments?|appears?|occurs?|mention(?:s|ed)?|hard-?coded|regexp?|pattern|lines?|notes?|left|remaining|markers?|directives?|typo|count|spots?|exact|match(?:es)?|hits|check|whether|hunt|track|case-insensitive)$/i;

const MAX_RUNS = 16;

/** Runs of the words as written, longest first, for a message that was pasted without quotes. */
function runsOf(phrase: string): string[] {
  const words = phrase.split(" ").slice(0, 24);
  const runs = [5, 3, 2].flatMap((length) =>
    words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" ")),
  );
  const telling = runs.filter(
    (run) => parsePhrase(`the ${run}`).terms.filter(({ text }) => !ABOUT_TEXT.test(text)).length > 1,
  );
  return telling.slice(0, MAX_RUNS).map((run) => run.replace(/[.,;:]$/, ""));
}

const isListed = ({ after, marked }: Term): boolean => after === "or" || (after === "and" && marked);

/** "A or B" and "A and B" ask for the lines of both. */
function eitherOf(terms: readonly Term[]): GrepOptions[] {
  const second = terms.findIndex(isListed);
  // In "A, B or C", no word stands between the first names.
  const first = terms.findLastIndex(
    ({ after }, index) => index < second && (after !== "" || !terms[index - 1]?.marked),
  );
  const choices = terms.filter((term, index) => isListed(term) || (first <= index && index < second));
  if (second < 1 || !choices.some(({ marked }) => marked) || choices.some(({ shape }) => shape === "path")) return [];
  const pattern = choices.map(({ text }) => asRegex(text)).join("|");
  return [{ pattern, regex: true }];
}

/** Words without quotes are recalled, and the line may have others between them. */
export const ANY_GAP = ".{0,20}";

/** What to look for, surest first: a quotation, the words as written, a name, a number, and last the plain words. */
export function searchesFor(terms: readonly Term[], written: string): GrepOptions[] {
  // The source has an error's message, but not the class that a runtime prints before it.
  const phrase = written.replace(/^[\w.$]*(?:Error|Exception): (?=\S)/, "");
  const first = (shape: Term["shape"]): string | undefined => terms.find((term) => term.shape === shape)?.text;
  const asWritten = (pattern: string): GrepOptions[] => [
    { pattern },
    ...(/[\\|*[^$]/.test(pattern) ? [{ pattern, regex: true }] : []),
  ];
  const regex = first("regex");
  if (regex)
    return [
      { pattern: regex, regex: true, ignoreCase: written.includes(`${regex}/i`) },
      { pattern: regex, regex: true, ignoreCase: true },
    ];
  const quoted = first("literal");
  const either = eitherOf(terms);
  if (quoted && either.length > 0) return either;
  // Nearly every line has the letter of 'e', so its quotes are part of what is meant.
  if (quoted && /^[a-z]$/i.test(quoted)) return [{ pattern: `['"]${quoted}['"]`, regex: true }];
  // A program declares `--dry-run` as "dry-run", and its help spells it with the dashes.
  if (quoted && /^--\w[\w-]*$/.test(quoted))
    return [
      { pattern: String.raw`(?:--|['"])${quoted.slice(2)}\b`, regex: true },
      { pattern: quoted, ignoreCase: true },
    ];
  if (quoted) return [...asWritten(quoted), { pattern: quoted, ignoreCase: true }];

  const words = terms.filter(({ shape, text }) => shape === "word" && !ABOUT_TEXT.test(text)).map(({ text }) => text);
  const shouted = words.flatMap((word) => /^([A-Z]{3,}|todo|fixme)s?$/.exec(word)?.[1]?.toUpperCase() ?? []).join("|");
  const odd = /(?<!\S)(?:\d\w\w|@\w|\w+-\w+-|[A-Z]\w*-(?=[A-Z\d])|\w+[:=](?=\w))\S*\w|(?<!\S)\d{3}(?!\S)/.exec(
    phrase,
  )?.[0];
  const exact = first("name")?.replace(/\(\)$/, "(") ?? odd ?? first("path");
  // Beside a name, other words are likelier to be the request's own, as in "check whether X-Real-IP is set".
  const runs = runsOf(phrase).filter((run) => run.includes(exact ?? "") || run.split(" ").length > 3);
  const verbatim = [...(phrase.length > 2 ? asWritten(phrase) : []), ...runs.map((pattern) => ({ pattern }))];
  const isMarker = /^(?:TODO|FIXME)\b/.test(shouted);
  if (either.length > 0 && !isMarker) return [...asWritten(phrase), ...either];
  if (exact) return [...verbatim, { pattern: exact }, { pattern: exact, ignoreCase: true }];
  if (isMarker) return [{ pattern: shouted, regex: true, ignoreCase: true, word: true }];
  if (shouted) return [...verbatim, { pattern: shouted, regex: true }];
  if (words.length === 0) return verbatim;
  const apart = { pattern: words.join(ANY_GAP), regex: true, ignoreCase: true };
  // The type `Self` is not every `self`.
  const capitalised = words.length === 1 ? words.filter((word) => /^\p{Lu}/u.test(word)) : [];
  return [
    ...verbatim,
    ...capitalised.map((pattern) => ({ pattern, word: true })),
    { pattern: words.join(" "), ignoreCase: true },
    ...(words.length > 1 ? [apart] : []),
  ];
}
