import { profileOf } from "@codereach/languages";
import { counted, type FileRole } from "@codereach/model";
import { masked, mentionsIn } from "./mentions.js";
import { placeOfTerm } from "./named-places.js";
import type { Asking } from "./route-context.js";
import { parsePhrase } from "./terms.js";

type Keeps = (path: string, role: FileRole) => boolean;

/** The part of the code that some words of a request keep it to. */
export interface RequestArea {
  /** Those words, with the space before them. */
  said: string;
  /** For the answer: " in src/core". */
  label: string;
  /** Absent when the words name a kind of file, such as tests, or a place to leave out. */
  path?: string;
  /** Without a path or a word such as "folder", the words may be about something else. */
  isSure: boolean;
  /** Only words that follow a name can say which of its namesakes is meant. */
  isLast: boolean;
  keeps: Keeps;
}

const isTemplate = (path: string): boolean =>
  !profileOf(path) && /(?:^|\/)(?:templates?|views|partials|layouts)\/|\.html?$/.test(path);

const KINDS_OF_FILE: [words: string, keeps: Keeps][] = [
  ["tests?", (_, role) => role === "TEST"],
  ["docs|documentation", (_, role) => role === "DOCUMENT"],
  ["templates?", isTemplate],
  ["readme", (path) => /(?:^|\/)readme[^/]*$/i.test(path)],
  ["changelog", (path) => /(?:^|\/)(?:change(?:log|s)|history|news)[^/]*$/i.test(path)],
];
const KIND = `(?:${KINDS_OF_FILE.map(([words]) => words).join("|")})`;
const KINDS = `(?<kinds>${KIND}(?: (?:or|and) (?:the )?${KIND})?)`;
const END = "(?=,? |$)";
const IN_KIND = new RegExp(
  ` (?:in|under|within|from|(?<not>outside(?: of)?|excluding|except(?: in)?|not in|ignoring)) (?:the )?${KINDS}(?: files| code)?${END}`,
  "di",
);
/** "Which tests use X", "does the README mention X", "parser tests that use X". */
const KIND_THAT_DOES = new RegExp(
  String.raw`(?<=^(?:(?:which|what|do|does)(?: the| any)?|(?:\w+ ){0,2}\w+(?= \w+ that ))) ${KINDS}(?= (?!do |does |are |is |files? )\w)`,
  "di",
);

const WORD = String.raw`\x60?[\p{L}\p{N}_./-]+\x60?`;
const NOUN = "folder|directory|dir|package|module|file|service|app";
const IN_PLACE = new RegExp(
  ` (?:in|under|inside|within|from|(?<not>outside(?: of)?)) (?<the>(?:the|our) )?(?<name>${WORD})(?<noun> (?:${NOUN}))?(?: code| only)?${END}`,
  "gu",
);
/** "In the reader handler" may be reader/handler, and "in the mysql driver" driver/mysql. */
const IN_TWO_WORDS = new RegExp(
  String.raw` (?:in|under|inside|within) (?:the|our) (\p{Ll}+) (?!(?:${NOUN})$)(\p{Ll}+)(?: (?:${NOUN}))?$`,
  "u",
);

const isQuoted = (phrase: string, at: number): boolean =>
  mentionsIn(phrase).some(({ start, end }) => start <= at && at < end);

/** Closing words come first, since they are the likeliest to be a place. */
const placesSaid = (phrase: string): RegExpExecArray[] =>
  [...phrase.matchAll(IN_PLACE)].filter(({ index }) => !isQuoted(phrase, index)).reverse();

function areaOfKind(phrase: string, pattern: RegExp): RequestArea | undefined {
  const match = pattern.exec(masked(phrase, mentionsIn(phrase)));
  const { kinds, not } = match?.groups ?? {};
  if (!match || !kinds) return undefined;
  const [said, isLast] = [match[0], phrase.endsWith(match[0])];
  const wanted = KINDS_OF_FILE.filter(([words]) => new RegExp(String.raw`\b(?:${words})\b`, "i").test(kinds));
  const keeps: Keeps = (path, role) => wanted.some(([, fits]) => fits(path, role)) === (not === undefined);
  return { said, label: pattern === IN_KIND ? said : ` in${said}`, isSure: true, isLast, keeps };
}

function areaAt(path: string, said: string, isInside: boolean): Omit<RequestArea, "isSure" | "isLast"> {
  const keeps = (each: string): boolean => `/${each}/`.includes(`/${path}/`) === isInside;
  return { said, label: ` ${isInside ? "in" : "outside"} ${path}`, path: isInside ? path : undefined, keeps };
}

async function areaOfPlace({ scope }: Asking, phrase: string): Promise<RequestArea | undefined> {
  const [words, first, second] = IN_TWO_WORDS.exec(phrase) ?? [];
  for (const text of words ? [`${first}/${second}`, `${second}/${first}`] : []) {
    const nested = (await placeOfTerm(scope, { text, shape: "word" }))?.path;
    if (words && nested) return { ...areaAt(nested, words, true), isSure: true, isLast: true };
  }

  for (const { 0: said, groups = {} } of placesSaid(phrase)) {
    const name = groups.name?.replaceAll("`", "") ?? "";
    const [term] = parsePhrase(`the ${name}`).terms;
    const shape = term?.shape === "path" ? "path" : "word";
    // A name in lower case that is also a file's is a module, where one with a capital may be the class in that file.
    const isModule = term?.shape === "name" && name === name.toLowerCase();
    const [isSure, isLast] = [groups.noun !== undefined || shape === "path" || isModule, phrase.endsWith(said)];
    if (!isLast && said.startsWith(" from")) continue;
    const path = (await placeOfTerm(scope, { text: name, shape }))?.path;
    // A common word, or one in mid-sentence, is a place only near the root, where folders are the parts of a system.
    if (path && (isSure || (term && isLast) || isNearRoot(path)))
      return { ...areaAt(path, said, groups.not === undefined), isSure, isLast };
  }
  return undefined;
}

export const isNearRoot = (path: string): boolean => /^[^/.]+(?:\/[^/.]+)?$/.test(path);

/** "In the frontend", "under src/api" or "outside tests", wherever it stands, if the index has such a place. */
export async function areaIn(asking: Asking, phrase: string): Promise<RequestArea | undefined> {
  const kind = areaOfKind(phrase, IN_KIND);
  if (kind?.isLast) return kind;
  const place = await areaOfPlace(asking, phrase);
  return (place?.isSure ? place : kind) ?? place ?? areaOfKind(phrase, KIND_THAT_DOES);
}

/** Words that look like a place, whether or not the index has one. */
export function placeWordsIn(phrase: string): string[] {
  const two = IN_TWO_WORDS.exec(phrase)?.[0];
  const said = placesSaid(phrase).flatMap(({ 0: words, groups = {} }) => {
    const looksLikeOne = groups.the ?? groups.noun ?? /[./]\w/.test(groups.name ?? "");
    const isNamed = parsePhrase(`the ${groups.name}`).terms.length > 0;
    return looksLikeOne && isNamed && !two?.startsWith(words) ? words : [];
  });
  return two ? [two, ...said] : said;
}

/**
 * The items that lie in the request's area, under a line that says so. Where the place only said where the subject is
 * declared, all are kept, and the line tells how many lie there.
 */
export function narrowed<Item>(
  items: readonly Item[],
  noun: string,
  placeOf: (item: Item) => Parameters<Keeps>,
  { area, home }: { area?: RequestArea; home?: RequestArea },
): { kept: Item[]; heading: string } {
  const inside = items.filter((item) => (area ?? home)?.keeps(...placeOf(item)) ?? true);
  const share = `${inside.length} of ${counted(items.length, noun)}`;
  if (area) return { kept: inside, heading: `Only${area.label}: ${share}\n` };
  const heading = home && inside.length < items.length ? `Everywhere, with ${share}${home.label}\n` : "";
  return { kept: [...items], heading };
}
