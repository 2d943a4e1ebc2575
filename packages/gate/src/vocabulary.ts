import { allFileRules } from "@codereach/languages";
import { MASKS } from "./mentions.js";

/** The classes of words and shapes that rules are written in, as pieces of patterns. */

export const anyOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join("|")})`;

export const NAME = `${MASKS.name}+`;
export const PATH = `${MASKS.path}+`;
export const LITERAL = `${MASKS.literal}+`;
export const NUMBER = String.raw`(?<!\S)(?:\d[\d_.]{2,}|0[xob]\w+)(?!\S)`;
export const IT = "(?<subject>.+)";
export const ALL = "(?:(?:all|every|each|any)(?: of)?(?: the)? |the )?";
const WHICH = String.raw`(?:who|what|which|anything|anyone|anybody|everyone|everything|whatever)(?: [\w-]+){0,3}?`;
/** Whatever does something to a subject: "who", "which views in src/api", "all the places where we". */
export const WHO = String.raw`(?:${WHICH}|${ALL}(?:(?:\w+ )?(?:class(?:es)?|tests(?= that))|places?|code|files|types|modules|functions|everywhere|where))(?: (?:in|under|outside)(?: \S+){1,3}?)?(?: that| where)?(?: do)?(?: we)?`;
export const WHOLE = "(?:this|the) (?:repo|repository|project|codebase|code base)";

export const KINDS =
  anyOf(`function, func, fn, def, method, class, interface, type, struct, enum, record, constant, const,
  variable, var, field, property, constructor, decorator, annotation, symbol`);

/** "The word slave" is a text, and "the string type" is not. */
export const SOME_TEXT = String.raw`the (?:word|string|phrase|url) (?!${KINDS}\b|used\b|in\b)\S`;

export const PARTS =
  anyOf(`methods, functions, funcs, classes, fields, members, symbols, types, structs, interfaces, enums,
  exports, constants, properties, attributes, declarations, definitions, defs, signatures, constructors, api, api surface`);

/** What people call a documentation comment. */
export const docWords = (): string =>
  ["docstring", ...allFileRules().flatMap((files) => files.docWords ?? [])].join("|");

export const PLACES = anyOf(`repo, repository, project, codebase, code base, (?:sub-?)?packages?, (?:sub-?)?modules?,
  (?:sub-?)?folders?, (?:sub-?)?dirs?, (?:sub-?)?director(?:y|ies), pkgs?`);

export const SHOW = `${anyOf(`show, list, give, get, find, print, display, open, read, view, see, fetch, pull up, bring up,
  locate, dump, cat, paste, quote, grab, enumerate, output, peek at, look at, look ?up, go ?to, jump to, take me to,
  navigate to, gimme, point me (?:at|to), reveal, retrieve, load, pull`)}(?: me| us)?`;

export const EDIT =
  anyOf(`rename, change, add, remove, delete, replace, refactor, fix, implement, update, move, extract,
  inline, make, set, bump, convert, create, write, introduce, drop, swap, wrap, split, merge, deprecate, increase,
  decrease, raise, lower, reduce, enable, disable, rewrite, migrate, switch, get rid of, turn, insert, append, prepend,
  patch, modify, edit, clean up, tidy, simplify, upgrade, mark, allow, expose, strip, guard, port, put, reword, dedupe,
  deduplicate, rip, nuke, kill, hoist, factor, collapse, annotate, document, reorder, revert, teach, stop, prevent,
  tighten, loosen, relax, flip, halve, double, shorten, extend, correct, harden, optimi[sz]e, moderni[sz]e, rework,
  restructure, consolidate, combine, retire, promote, scaffold, generate, comment out, uncomment, speed up, (?:git )?(?:mv|rm), repair, mend, throw in, sed, memoi[sz]e, take out, break up, unexport, reformat, format, throw away, cut, purge,
  scrap, ditch, eliminate, alter, adjust, tweak, cap, clamp, silence, suppress, hook up, wire up, backport, rebuild, reimplement`);

/** What a report of a fault says. */
export const SYMPTOM =
  anyOf(`doesn'?t, don'?t, isn'?t, aren'?t, won'?t, can'?t, didn'?t, never, fails?, failing, crash(?:es|ing)?,
  hangs?, wrong, broken, missing, weird, unexpected\\w*, any idea, what'?s going on, seems?, no effect, not working, stopped, keeps, even though, although, for some reason, gets? (?:lost|dropped|ignored)`);
