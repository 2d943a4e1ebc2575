import type { HOLE } from "../holes.js";
import type { RouteParameter } from "./routes.js";
import { literalOf, type PathSegment, type SplitPath } from "./segments.js";

/*
 * The index of paths. A route stands under its last two literal segments with their positions, so that a prefix which
 * thousands of routes share, such as /api/v1, does not make them all candidates. A request cannot know which of its
 * segments are values, so it stands under each segment and each pair. A hole may stand for one of a route's two.
 */

/** Later segments are compared but not indexed, which bounds the number of pairs. */
const INDEXED_SEGMENTS = 8;
const ANY_LENGTH = "*";

const word = (position: number, text = "{}"): string => `${position}/${text.toLowerCase()}`;

export const hasVariableLength = (segment: PathSegment<RouteParameter>): boolean =>
  segment.some((part) => typeof part !== "string" && (part.wildcard || part.optional));

/** Positions count from the end, so that these words hold behind any prefix. */
const tailWords = <Gap>(segments: readonly PathSegment<Gap>[]): string[] =>
  segments.flatMap((segment, position) => {
    const text = literalOf(segment);
    return text === undefined ? [] : word(position - segments.length, text);
  });

/** The words of a request whose base URL is not known. */
export const requestTailWords = ({ segments }: SplitPath<typeof HOLE>): string[] =>
  tailWords(segments.slice(-INDEXED_SEGMENTS));

export function routeWords({ segments }: SplitPath<RouteParameter>): string[] {
  const mayFollowPrefix = literalOf(segments[0] ?? []) !== undefined && !segments.some(hasVariableLength);
  return [...headWords(segments), ...(mayFollowPrefix ? tailWords(segments.slice(1)).slice(-1) : [])];
}

function headWords(segments: readonly PathSegment<RouteParameter>[]): string[] {
  const variable = segments.findIndex(hasVariableLength);
  const [last, previous] = segments
    .slice(0, variable < 0 ? INDEXED_SEGMENTS : Math.min(variable, INDEXED_SEGMENTS))
    .map((segment, position) => ({ position, text: literalOf(segment) }))
    .filter(({ text }) => text !== undefined)
    .reverse();
  if (!last) return [variable < 0 ? String(segments.length) : ANY_LENGTH];
  const second = word(last.position, last.text);
  if (!previous) return [second];
  const first = word(previous.position, previous.text);
  return [`${first}/${second}`, `${first}/${word(last.position)}`, `${word(previous.position)}/${second}`];
}

export function requestWords({ segments }: SplitPath<typeof HOLE>): string[] {
  const tokens = segments.slice(0, INDEXED_SEGMENTS).flatMap((segment, position) => {
    const [first] = segment;
    // A hole that follows the last text may hold nothing but a query.
    const isText = typeof first === "string" && (segment.length === 1 || position === segments.length - 1);
    return [
      ...(isText ? [{ position, isText, word: word(position, first) }] : []),
      ...(literalOf(segment) === undefined ? [{ position, isText: false, word: word(position) }] : []),
    ];
  });
  const pairs = tokens.flatMap((first) =>
    tokens
      .filter((second) => first.position < second.position && (first.isText || second.isText))
      .map((second) => `${first.word}/${second.word}`),
  );
  const singles = tokens.filter(({ isText }) => isText).map((token) => token.word);
  return [String(segments.length), ANY_LENGTH, ...singles, ...pairs];
}
