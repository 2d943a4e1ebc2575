import { compareNumbers, numbersOf } from "./version-numbers.js";

/** Whether a version lies in one of the intervals of a range such as `[1.0,2.0)`; undefined when it has none. */
export function meetsIntervals(version: number[], range: string): boolean | undefined {
  const intervals = [...range.matchAll(/([[(])([^,\])]*)(?:,([^\])]*))?([\])])/g)];
  if (intervals.length === 0) return undefined;
  return intervals.some(([, open, from = "", to = from, close]) => {
    const [low, high] = [numbersOf(from), numbersOf(to)];
    const above = !low || compareNumbers(version, low) >= (open === "[" ? 0 : 1);
    return above && (!high || compareNumbers(version, high) <= (close === "]" ? 0 : -1));
  });
}
