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

/** What to look for, surest first: a quotation, a name, a number, and last the plain words. */
function searchesFor(terms: readonly Term[]): GrepOptions[] {
  const first = (shape: Term["shape"]): string | undefined => terms.find((term) => term.shape === shape)?.text;
  const regex = first("regex");
  if (regex) return [{ pattern: regex, regex: true }];
  const quoted = first("literal");
  if (quoted) {
    const asPattern = /[\\|*[^$]/.test(quoted) ? [{ pattern: quoted, regex: true }] : [];
    return [{ pattern: quoted }, ...asPattern, { pattern: quoted, ignoreCase: true }];
  }
  const words = terms.filter(({ shape, text }) => shape === "word" && !ABOUT_TEXT.test(text)).map(({ text }) => text);
  const shouted = words.flatMap((word) => /^([A-Z]{3,})s?$/.exec(word)?.[1] ?? []);
  const exact = first("name")?.replace(/\(\)$/, "(") ?? first("path") ?? words.find((word) => /^\d/.test(word));
  if (exact) return [{ pattern: exact }, { pattern: exact, ignoreCase: true }];
  if (shouted.length > 0) return [{ pattern: shouted.join("|"), regex: true }];
  return words.length > 0 ? [{ pattern: words.join(" "), ignoreCase: true }] : [];
}

/** A guess at a pattern may not be a valid one, which is then only a guess that failed. */
const unlessBad = (error: unknown): undefined => {
  if (hasCode(error, "BAD_INPUT")) return undefined;
  throw error;
};

export const text: Serve = async ({ scope, budget, caveats }, { subject, other, routes }) => {
  const { terms } = parsePhrase(`${subject} ${other}`);
  const places = terms.filter(({ shape, after }) => shape === "path" && SAYS_WHERE.test(after));
  const paths = places.flatMap((place) => [`**/${bare(place)}`, `**/${bare(place)}/**`]);
  const wanted = terms.filter((term) => !places.includes(term));
  // As a fall-back for a name that is no symbol, only that name is worth looking for.
  const isFirstChoice = routes[0] === "grep";
  if (!isFirstChoice && wanted.every(({ shape }) => shape === "word")) return MISS;

  const searches = searchesFor(wanted);
  for (const search of searches) {
    const found = await grep(scope.results, { ...search, paths }).catch(unlessBad);
    // That a quotation appears nowhere is an answer; that some words do not is only a wrong guess.
    const settles =
      search === searches.at(-1) && isFirstChoice && wanted.some(({ marked, text }) => marked || /^\d/.test(text));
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
