import type { FileRole } from "@codereach/model";
import { placeOfTerm } from "./named-places.js";
import type { Asking } from "./route-context.js";
import { parsePhrase } from "./terms.js";

/** The part of the code that the closing words of a request keep it to. */
export interface RequestArea {
  /** The closing words, with the space before them. */
  said: string;
  /** For the answer: " in src/core". */
  label: string;
  /** Absent when the words name a kind of file, such as tests. */
  path?: string;
  /** Without a path or a word such as "folder", the words may be about something else. */
  isSure: boolean;
  keeps(path: string, role: FileRole): boolean;
}

const PLACE =
  / (?:(in|under|inside|within|from)|outside(?: of)?) (?:(?:the|our) )?`?([\p{L}\p{N}_./-]+)`?( (?:folder|directory|dir|package|module|file|service|app))?(?: code| only)?$/u;
const ROLE =
  / (?:(in|under|within|from)|outside(?: of)?|excluding|except(?: in)?|not in|ignoring) (?:the )?(?:(tests?)|docs|documentation)(?: files| code)?$/i;

/** "In the frontend", "under src/api" or "outside tests", if the index has such a place. */
export async function areaClosing({ scope }: Asking, phrase: string): Promise<RequestArea | undefined> {
  const [words, isWanted, tests] = ROLE.exec(phrase) ?? [];
  if (words) {
    const keeps = (_: string, role: FileRole): boolean =>
      (role === (tests ? "TEST" : "DOCUMENT")) === Boolean(isWanted);
    return { said: words, label: words, isSure: true, keeps };
  }
  const [said, inside, name, noun] = PLACE.exec(phrase) ?? [];
  if (!said || !name) return undefined;
  const [term] = parsePhrase(`the ${name}`).terms;
  const shape = term?.shape === "path" ? "path" : "word";
  const isSure = noun !== undefined || shape === "path";
  const path = term || isSure ? (await placeOfTerm(scope, { text: name, shape }))?.path : undefined;
  if (!path) return undefined;
  const keeps = (each: string): boolean => `/${each}/`.includes(`/${path}/`) === Boolean(inside);
  return { said, label: ` ${inside ? "in" : "outside"} ${path}`, path: inside && path, isSure, keeps };
}

/** Closing words that look like a place, whether or not the index has one. */
export const placeWordsIn = (phrase: string): string | undefined => {
  const [said, , name] = PLACE.exec(phrase) ?? [];
  return said && / (?:the|our) |\//.test(said) && parsePhrase(`the ${name}`).terms.length > 0 ? said : undefined;
};
