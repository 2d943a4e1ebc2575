import { append, CodereachError, type FileRole, searchTerms, unique, wordParts } from "@codereach/model";
import type { Frame } from "../traces/frames.js";
import { type Part, readReport } from "./report.js";
import { DERIVATIONS, SPELLINGS, STOP_WORDS, SYNONYMS, WEAK_WORDS } from "./vocabulary.js";

/** One thing that a task speaks of, with the terms under which code may have it. */
export interface Concept {
  weight: number;
  /** It is in a report's title, or the task is no report. */
  inTitle: boolean;
  /** The task's own term comes first, with likeness 1. */
  forms: { term: string; likeness: number }[];
}

export interface Query {
  text: string;
  /** The title of a report, or else the whole task, in lower case. */
  title: string;
  concepts: Concept[];
  /** Words that are shaped like code: `parseBody`, `max_age`, `run()`, the parts of `Foo.bar`. */
  identifiers: Set<string>;
  /** The words that may name a declaration, by the part of the task that they are in. A title's need no shape. */
  names: Record<Part["kind"], Set<string>>;
  /** Paths and dotted names of modules, in lower case, with slashes, and without an extension. */
  paths: string[];
  /** The terms of the title's concepts, each with its likeness. */
  titleTerms: Map<string, number>;
  /** The initials of each three or four words in a row. */
  acronyms: Set<string>;
  /** The terms of each line, in order. */
  lines: string[][];
  /** `foo.bar` for each `Foo.bar`, `Foo#bar` and `Foo::bar`. */
  qualified: Set<string>;
  /** Every word as written. */
  words: Set<string>;
  /** Quoted text, and words such as `X-Real-IP` or `text/html`, in lower case. */
  literals: string[];
  /** The terms of neighbouring words. */
  pairs: [string, string][];
  /** Kinds of file that are ranked down unless a task asks for them. */
  wants: Set<FileRole>;
  /** It has several lines, as a bug report or a log has. */
  isReport: boolean;
  frames: Frame[];
}

export const MAX_TASK = 100_000;
const MAX_CONCEPTS = 80;
const MAX_NAMED = 48;
const MAX_LINES = 150;
const MAX_LINE = 600;
const WEAK = 0.3;
const LIKENESS = { spelling: 0.85, derived: 0.6, synonym: 0.4 };
const JOINED = 0.6;
/** In a longer text, "example" and "docs" are just words. */
const MAX_EXPLICIT_REQUEST = 160;
/** "Check out" may be written as one word. */
const PHRASAL = /\b(\p{L}{3,}) (in|out|up|down|off|on|back|over)\b/giu;

const WORD = /[\p{L}\p{N}_$]+/gu;
const CHAIN = /[\p{L}\p{N}_$]+(?:(?:\.#?|#|::|->)[\p{L}\p{N}_$]+)*\(?/gu;
const CODE_SHAPED = /\p{Ll}\p{Lu}|\p{Lu}\p{Lu}\p{Ll}\p{Ll}|[_$]/u;
const QUOTED = /"([^"\n]{3,120})"|`([^`\n]{2,120})`|(?<![\p{L}\p{N}])'([^'\n]{3,120})'(?![\p{L}\p{N}])/gu;
const PUNCTUATED = /[\p{L}\p{N}_]+(?:[-/+=.][\p{L}\p{N}_]+)*/gu;

const PATH = /[\p{L}\p{N}_-]+(?:(?:[./\\]|::)[\p{L}\p{N}_-]+)+/gu;

const ASKS_FOR: [FileRole, RegExp][] = [
  [
    "TEST",
    /\b(?:(?:unit|integration|e2e|which|what|failing|flaky|existing) tests?|tests? (?:for|of|that|with|about|cases?|covers?|covering|fails?)|(?:write|add) (?:an? |some |more )?tests?|is \S+ tested|tested\?|^tests?\b(?! client))/i,
  ],
  ["EXAMPLE", /(?<!\bfor )\b(?:examples?|samples?|demos?)\b(?![.@])/i],
  ["GENERATED", /\b(?:generated (?:code|files?|types?|clients?)|stubs?|codegen)\b/i],
  ["DOCUMENT", /\b(?:docs|documentation|documented|readme|changelog|tutorial|guide)\b/i],
  ["OTHER", /\b(?:dockerfile|makefile|workflow|manifest|ci)\b|\.(?:json|ya?ml|toml|xml|ini|cfg|sql|sh)\b(?!\()/i],
];

const stemOf = (word: string): string => searchTerms(word)[0] ?? word;

let related: Map<string, Concept["forms"]> | undefined;

function relatedForms(term: string): Concept["forms"] {
  if (!related) {
    related = new Map();
    for (const [groups, likeness] of [
      [SPELLINGS, LIKENESS.spelling],
      [SYNONYMS, LIKENESS.synonym],
    ] as const) {
      for (const group of groups.map((members) => unique(members.map(stemOf)))) {
        for (const from of group)
          for (const to of group) if (from !== to) append(related, from, { term: to, likeness });
      }
    }
  }
  return related.get(term) ?? [];
}

/** Stemming keeps "router" apart from "routing", and "conversion" apart from "convert". */
function derivedForms(word: string): Concept["forms"] {
  const [ending, others = []] = DERIVATIONS.find(([pattern]) => pattern.test(word)) ?? [];
  return ending
    ? others.map((other) => ({ term: stemOf(word.replace(ending, other)), likeness: LIKENESS.derived }))
    : [];
}

/** "Server-sent events" may be written as its initials. */
function acronymsOf(text: string): string[] {
  const initials = (text.toLowerCase().match(WORD) ?? [])
    .map((word) => (STOP_WORDS.has(word) ? " " : word[0]))
    .join("");
  return [3, 4].flatMap((length) =>
    [...initials.matchAll(new RegExp(`(?=([a-z]{${length}}))`, "g"))].map(([, it = ""]) => it),
  );
}

function formsOf(term: string, word: string, derives = false): Concept["forms"] {
  const respelled = word.replace(/(?<=\p{L}{3})i([sz])(?=e[sdr]?$|ing$|ations?$)/u, (_, s) =>
    s === "s" ? "iz" : "is",
  );
  const forms = [
    { term, likeness: 1 },
    // "keepalive" is the compound term of keepAlive, which is not stemmed.
    { term: word, likeness: 1 },
    { term: stemOf(respelled), likeness: 1 },
    ...(derives ? derivedForms(word) : []),
    ...relatedForms(term),
  ];
  return forms.filter((form, index) => forms.findIndex((other) => other.term === form.term) === index);
}

function conceptsOf(parts: readonly Part[], identifiers: ReadonlySet<string>): Pick<Query, "concepts" | "pairs"> {
  const concepts = new Map<string, Concept>();
  const pairs = new Map<string, [string, string]>();
  /** Repeats raise a word's weight only so far. */
  const most = 1.5 * (parts[0]?.weight ?? 1);
  let inTitle = true;
  const note = (term: string, weight: number, forms: () => Concept["forms"]): void => {
    const known = concepts.get(term);
    if (known) known.weight = Math.min(most, Math.max(known.weight, weight) + 0.25 * Math.min(known.weight, weight));
    else if (concepts.size < MAX_CONCEPTS) concepts.set(term, { weight, inTitle, forms: forms() });
  };
  const all = parts.flatMap(({ text, ...part }) => (text.match(WORD) ?? []).map((word) => ({ word, ...part })));
  const telling = all.filter(({ word }) => identifiers.has(word) || !STOP_WORDS.has(word.toLowerCase()));
  let previous: { part: string; term: string } | undefined;
  for (const [, verb = "", particle = ""] of parts[0]?.text.matchAll(PHRASAL) ?? []) {
    const words = unique([verb, stemOf(verb)].map((form) => `${form}${particle}`.toLowerCase()));
    note(words[0] ?? "", 1, () => words.flatMap((word) => formsOf(stemOf(word), word)));
  }
  for (const { word, weight: full, kind } of telling.length > 0 ? telling : all) {
    inTitle = kind === parts[0]?.kind;
    const pieces = wordParts(word);
    const weight = !identifiers.has(word) && WEAK_WORDS.has(word.toLowerCase()) ? WEAK * full : full;
    const whole = pieces.length > 1 ? searchTerms(word).at(-1) : undefined;
    if (whole) note(whole, full, () => formsOf(whole, whole));
    for (const [index, part] of pieces.entries()) {
      const [term] = searchTerms(part);
      if (!term) continue;
      note(term, whole && (STOP_WORDS.has(part) || WEAK_WORDS.has(part)) ? WEAK * full : weight, () =>
        formsOf(term, part, inTitle),
      );
      if (previous && previous.term !== term && pairs.size < MAX_CONCEPTS) {
        pairs.set(`${previous.term} ${term}`, [previous.term, term]);
        // "status codes" may be written statusCode or statusCodes.
        const joined = previous.part + part;
        const forms = unique([joined, joined.replace(/s$/, "")]).map((form) => ({ term: form, likeness: 1 }));
        if (index === 0 && inTitle && concepts.size < MAX_CONCEPTS / 2) note(joined, JOINED * full, () => forms);
      }
      previous = { part, term };
    }
  }
  return { concepts: [...concepts.values()], pairs: [...pairs.values()] };
}

function namesOf(parts: readonly Part[], identifiers: ReadonlySet<string>): Query["names"] {
  const names: Query["names"] = { title: new Set(), prose: new Set(), code: new Set() };
  for (const { kind, text } of parts) {
    for (const word of text.match(WORD) ?? []) {
      const isPlain = kind === "title" && !STOP_WORDS.has(word.toLowerCase()) && !WEAK_WORDS.has(word.toLowerCase());
      if (identifiers.has(word) || (isPlain && names.title.size < MAX_NAMED)) names[kind].add(word);
    }
  }
  return names;
}

export function checkTask(text: string, noun = "task"): string {
  if (text.trim() === "") throw new CodereachError("BAD_INPUT", `The ${noun} is empty. Say what you are looking for.`);
  if (text.length <= MAX_TASK) return text;
  throw new CodereachError("BAD_INPUT", `The ${noun} is over ${MAX_TASK} characters. Keep the part that matters.`);
}

/** Reads a task in plain words. No character in it has a meaning to any store. */
export function parseQuery(task: string): Query {
  const { parts, frames } = readReport(task);
  const text = parts.map((part) => part.text).join("\n");
  const isReport = task.trim().includes("\n");
  const identifiers = new Set<string>();
  const qualified = new Set<string>();
  const quoted = [...text.matchAll(QUOTED)];
  const chains = text.match(CHAIN) ?? [];
  for (const chain of chains) {
    const names = chain.match(WORD) ?? [];
    if (names.length > 1 && names.every((name) => name.length === 1 || /^\d/.test(name))) continue;
    for (const [index, name] of names.entries()) {
      const isCode = names.length > 1 || chain.endsWith("(") || CODE_SHAPED.test(name) || chains.length === 1;
      if (isCode && identifiers.size < MAX_NAMED) identifiers.add(name);
      if (index > 0 && qualified.size < MAX_NAMED) qualified.add(`${names[index - 1]}.${name}`.toLowerCase());
    }
  }
  for (const [, , code] of quoted) if (code && /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(code)) identifiers.add(code);
  const literals = [
    ...quoted.map(([, double, code, single]) => double ?? code ?? single ?? ""),
    ...(text.match(PUNCTUATED) ?? []).filter((word) => word.length > 4 && /[-/+=.]/.test(word)),
  ];
  const { concepts, pairs } = conceptsOf(parts, identifiers);
  const titleForms = concepts
    .flatMap(({ inTitle, forms }) => (inTitle ? forms : []))
    .sort((a, b) => a.likeness - b.likeness);
  const paths = unique((text.match(PATH) ?? []).map((path) => path.toLowerCase().replace(/[.\\]|::/g, "/")));
  return {
    text,
    title: parts[0]?.text.toLowerCase() ?? "",
    names: namesOf(parts, identifiers),
    acronyms: new Set(isReport ? [] : acronymsOf(text.slice(0, MAX_LINE))),
    paths: paths.slice(0, MAX_NAMED),
    lines: unique(text.split("\n"))
      .slice(0, MAX_LINES)
      .map((line) => searchTerms(line.slice(0, MAX_LINE))),
    concepts,
    pairs,
    titleTerms: new Map(titleForms.map(({ term, likeness }) => [term, likeness])),
    identifiers,
    qualified,
    words: new Set(text.match(WORD)),
    literals: unique(literals.map((literal) => literal.toLowerCase())).slice(0, MAX_NAMED),
    wants: new Set(
      ASKS_FOR.flatMap(([role, pattern]) => (task.length <= MAX_EXPLICIT_REQUEST && pattern.test(text) ? role : [])),
    ),
    isReport,
    frames,
  };
}
