import { allFileRules } from "@codereach/languages";
import { asRegex } from "@codereach/model";
import type { GrepOptions } from "@codereach/retrieval";

/** A search that was written as it would be typed at a shell. */
export interface GrepCommand {
  search: GrepOptions;
  /** As written; a folder or a file may be named by the end of its path. */
  places: string[];
  /** Of the files to keep or, after "!", to leave out. */
  globs: string[];
  context: number;
}

const PROGRAM = /^(e?grep|git grep|rg|ag|ack) +(.{1,2000})$/;
const SHELL_WORD = /(?:[^\s"']|"(?:[^"\\]|\\.)*"|'[^']*')+/g;
const TAKES_VALUE = /^(?:-[a-zA-Z]*[eABCgtm]|--(?:include|exclude|exclude-dir|glob|type|regexp|context|max-count))$/;
const MAX_CONTEXT = 50;

function globOfType(type: string): string {
  const known = [{ yaml: [".yaml", ".yml"] }, ...allFileRules().map(({ searchTypes }) => searchTypes ?? {})];
  const extensions = known.flatMap((types) => Object.entries(types)).find(([name]) => name === type)?.[1];
  return `*.${extensions ? `{${extensions.map((extension) => extension.slice(1)).join(",")}}` : type}`;
}

const unquoted = (word: string): string =>
  word.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'/g, (_, double, single) => single ?? double.replace(/\\(["\\])/g, "$1"));

/** In a basic regular expression the backslash makes these special, where elsewhere it makes them plain. */
const fromBasic = (pattern: string): string =>
  pattern.replace(/\\.|[|(){}+?]/g, (piece) => {
    if (/^\\[<>]$/.test(piece)) return String.raw`\b`;
    return piece.length === 1 ? `\\${piece}` : piece.replace(/^\\(?=[|(){}+?])/, "");
  });

/** Undefined where "grep" only opens a sentence, as in "grep for the old name in the docs". */
export function parseGrepCommand(request: string): GrepCommand | undefined {
  const [, program, rest = ""] = PROGRAM.exec(request.trim()) ?? [];
  const all: string[] = rest.match(SHELL_WORD) ?? [];
  const end = all.findIndex((word) => /^(?:\||&&|\d?>.*)$/.test(word));
  const words = end < 0 ? all : all.slice(0, end);
  const flags: [name: string, value: string][] = [];
  const operands: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--") operands.push(...words.splice(0).map(unquoted));
    else if (!/^--?[a-zA-Z]/.test(word)) operands.push(unquoted(word));
    else {
      const [, name = word, joined] = /^(--[\w-]+(?==)|-[a-zA-Z]*[ABCm](?=\d)|-t(?=\w))=?(.*)$/.exec(word) ?? [];
      const value = unquoted(joined ?? (TAKES_VALUE.test(name) ? (words.shift() ?? "") : ""));
      const names = name.startsWith("--") ? [name.slice(2)] : [...name.slice(1)];
      for (const each of names) flags.push([each, value]);
    }
  }
  const values = (...names: string[]): string[] =>
    flags.flatMap(([name, value]) => (names.includes(name) ? value : []));
  const has = (...names: string[]): boolean => values(...names).length > 0;
  const patterns = has("e", "regexp") ? values("e", "regexp") : operands.splice(0, 1);
  const isProse =
    operands.some((word) => /^(?:in|under|across|for)$/.test(word)) || (patterns[0] === "for" && operands[0]);
  if (
    !patterns[0] ||
    isProse ||
    (flags.length === 0 && !/^["']/.test(rest) && operands.some((word) => !/[./]/.test(word)))
  )
    return undefined;

  const isBasic = /^(?:git )?grep$/.test(program ?? "") && !has("E", "P", "extended-regexp", "perl-regexp");
  const spelt = patterns.map(has("F", "fixed-strings") ? asRegex : isBasic ? fromBasic : (pattern) => pattern);
  return {
    search: {
      pattern: spelt.join("|"),
      regex: true,
      ignoreCase: has("i", "ignore-case"),
      word: has("w", "word-regexp"),
    },
    places: operands.filter((place) => !/^(?:\.\/?|\*)$/.test(place)),
    globs: [
      ...values("include", "g", "glob"),
      ...values("t", "type").map(globOfType),
      ...values("exclude", "exclude-dir").map((glob) => `!${glob}`),
    ],
    context: Math.min(Math.max(0, ...values("A", "B", "C", "context").map((lines) => Number(lines) || 0)), MAX_CONTEXT),
  };
}
