import { hasCode } from "@codereach/model";
import { type GrepOptions, glob, grep, renderGlob, renderGrep, withSymbols } from "@codereach/retrieval";
import { MISS, type Serve } from "../asking.js";
import { parsePhrase, type Term } from "../terms.js";

const SAYS_WHERE = /^(?:in|under|inside|within|across|from)$/;
const ABOUT_TEXT =
  /^(?:grep|search|strings?|text|literal|word|phrase|value|number|comments?|appears?|occurs?|mention(?:s|ed)?|hard-?coded|regexp?|pattern|lines?|notes?|left|remaining)$/i;
/** No hit takes fewer tokens than this. */
const LEAST_TOKENS_A_HIT = 4;

const bare = ({ text }: Term): string => text.replace(/^\.?\/|\/$/g, "");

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

/** What to look for, surest first: a quotation, the words as written, a name, a number, and last the plain words. */
function searchesFor(terms: readonly Term[], phrase: string): GrepOptions[] {
  const first = (shape: Term["shape"]): string | undefined => terms.find((term) => term.shape === shape)?.text;
  const asWritten = (pattern: string): GrepOptions[] => [
    { pattern },
    ...(/[\\|*[^$]/.test(pattern) ? [{ pattern, regex: true }] : []),
  ];
  const regex = first("regex");
  if (regex)
    return [
      { pattern: regex, regex: true },
      { pattern: regex, regex: true, ignoreCase: true },
    ];
  const quoted = first("literal");
  if (quoted) return [...asWritten(quoted), { pattern: quoted, ignoreCase: true }];

  const words = terms.filter(({ shape, text }) => shape === "word" && !ABOUT_TEXT.test(text)).map(({ text }) => text);
  const shouted = words.flatMap((word) => /^([A-Z]{3,}|todo|fixme)s?$/.exec(word)?.[1]?.toUpperCase() ?? []).join("|");
  const odd = /(?<!\S)(?:\d\w\w|@\w|\w+-\w+-)\S*\w|(?<!\S)\d{3}(?!\S)/.exec(phrase)?.[0];
  const exact = first("name")?.replace(/\(\)$/, "(") ?? odd ?? first("path");
  const verbatim = [...(phrase.length > 2 ? asWritten(phrase) : []), ...runsOf(phrase).map((pattern) => ({ pattern }))];
  if (exact) return [...verbatim, { pattern: exact }, { pattern: exact, ignoreCase: true }];
  if (shouted) return [...verbatim, { pattern: shouted, regex: true }];
  return words.length > 0 ? [...verbatim, { pattern: words.join(" "), ignoreCase: true }] : verbatim;
}

/** A guess at a pattern may not be a valid one, which is then only a guess that failed. */
const unlessBad = (error: unknown): undefined => {
  if (hasCode(error, "BAD_INPUT")) return undefined;
  throw error;
};

export const text: Serve = async ({ scope, budget, caveats }, { subject, other, routes, rule }) => {
  const { terms } = parsePhrase(`${subject} ${other}`);
  const places = terms.filter(
    ({ shape, after }, index) => shape === "path" && (SAYS_WHERE.test(after) || (rule === "grep-command" && index > 0)),
  );
  const paths = places.flatMap((place) => [`**/${bare(place)}`, `**/${bare(place)}/**`]);
  const wanted = terms.filter((term) => !places.includes(term));
  // As a fall-back for a name that is no symbol, only that name is worth looking for.
  const isFirstChoice = routes[0] === "grep";
  if (!isFirstChoice && wanted.every(({ shape }) => shape === "word")) return MISS;

  const searches = searchesFor(wanted, isFirstChoice ? subject : "");
  for (const search of searches) {
    const found = await grep(scope.results, { ...search, paths }).catch(unlessBad);
    // That a quotation appears nowhere is an answer; that some words do not is only a wrong guess.
    const isExact = !search.pattern.includes(" ") || wanted.length < 3 || wanted.some(({ marked }) => marked);
    const settles = search === searches.at(-1) && isFirstChoice && rule !== "pasted-error" && isExact;
    if (!found || (found.matches.length === 0 && !settles)) continue;
    const { matches, complete } = found;
    const hits = await withSymbols(scope.results, matches.slice(0, budget / LEAST_TOKENS_A_HIT));
    return renderGrep(scope.results, hits, {
      budget,
      caveats: [...caveats, ...found.caveats],
      total: matches.length,
      complete,
    });
  }
  return MISS;
};

export const files: Serve = async ({ scope, budget, caveats }, { subject, other }) => {
  const [name] = parsePhrase(subject).terms;
  if (!name) return MISS;
  const [folder] = parsePhrase(other).terms;
  const start = folder ? `**/${bare(folder)}/**/` : "**/";
  const found = await glob(scope.results, start + (name.text.includes("*") ? name.text : `*${name.text}*`)).catch(
    unlessBad,
  );
  if (!found?.files.length) return MISS;
  return renderGlob(found.files, { budget, caveats: [...caveats, ...found.caveats], complete: found.complete });
};
