import { createHash } from "node:crypto";
import { distinctTerms, unique } from "@codereach/model";

// What the full-text index holds, and the Lucene queries for it. Every token, stored or asked for, is made of a-z, 0-9
// and _ alone, so that no text can be read as syntax. The tokens are part of the stored format.

const TAG_LENGTH = 6;
const PLAIN_TERM = /^[a-z0-9]{1,100}$/;
/** Lucene splits longer tokens, so a long run is stored as windows that overlap by more than a piece. */
const WINDOW = 200;
const MAX_PIECE = 32;
const MAX_PIECES = 4;

const digest = (text: string, length: number): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);

/** Stands for a graph or a namespace. A collision only adds candidates, which the view then drops. */
export const tagOf = (name: string): string => digest(name, TAG_LENGTH);

export const scopeOf = (namespace: string, graph: string): string => `${tagOf(namespace)} ${tagOf(graph)}`;

const termToken = (term: string): string => (PLAIN_TERM.test(term) ? term : `_${digest(term, 24)}`);

/** Through upper case, so that a letter which only matches an ASCII one, such as the long s, folds to it too. */
const runsOf = (text: string): string[] =>
  unique(
    text
      .toUpperCase()
      .toLowerCase()
      .match(/[a-z0-9_]{3,}/g) ?? [],
  );

function windowsOf(run: string): string[] {
  const windows = [run.slice(0, WINDOW)];
  for (let end = WINDOW; end < run.length; end += WINDOW - MAX_PIECE) {
    windows.push(run.slice(end - MAX_PIECE, end - MAX_PIECE + WINDOW));
  }
  return windows;
}

/** A space precedes each word, where a file's copy gets the tag of its graph. */
export const searchFields = (text: string): { terms: string; words: string } => ({
  terms: [...distinctTerms(text)].map(termToken).join(" "),
  words: ["", ...runsOf(text).flatMap(windowsOf)].join(" "),
});

/** Cypher for the words of the content `c` as a file holds them, given an expression for its graph's tag. */
export const taggedWords = (tag: string): string => `replace(c.words, ' ', ' ' + ${tag})`;

/** The scope is one graph, or a whole namespace. */
export const termQuery = (scopes: readonly string[], term: string): string =>
  `+scope:(${scopes.map(tagOf).join(" ")}) +terms:${termToken(term)}`;

/**
 * Finds the files with a word around each of the literals' longest pieces. Words start with their graph's tag, so that
 * in one graph Lucene walks that graph's vocabulary alone.
 */
export function literalQuery(scope: { graph: string } | { namespace: string }, literals: readonly string[]): string {
  const start = "graph" in scope ? tagOf(scope.graph) : "?".repeat(TAG_LENGTH);
  const pieces = unique(literals.flatMap(runsOf).map((run) => run.slice(0, MAX_PIECE)))
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_PIECES);
  const tag = tagOf("graph" in scope ? scope.graph : scope.namespace);
  return [`+scope:${tag}`, ...pieces.map((piece) => `+words:${start}*${piece}*`)].join(" ");
}
