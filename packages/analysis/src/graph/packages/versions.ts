import type { Ecosystem } from "@codereach/model";
import satisfies from "semver/functions/satisfies.js";
import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** The release numbers alone: a development version counts as the release that it leads to. */
const numbersOf = (version: string): number[] | undefined =>
  /^v?(\d+(?:\.\d+)*)/.exec(version.trim())?.[1]?.split(".").map(Number);

function compare(left: number[], right: number[]): number {
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const difference = (left[i] ?? 0) - (right[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

const startsWith = (version: number[], prefix: number[]): boolean =>
  prefix.every((part, i) => part === (version[i] ?? 0));

function meetsPythonClause(version: number[], clause: string): boolean {
  const [, operator = "==", text = ""] = /^(===?|!=|~=|[<>]=?|\^|~)?\s*(.*)$/.exec(clause.trim()) ?? [];
  const bound = numbersOf(text);
  if (!bound) return true;
  const order = compare(version, bound);
  const equal = text.endsWith("*") ? startsWith(version, bound) : order === 0;
  const kept = { "~=": bound.length - 1, "~": 2, "^": bound.findIndex((part) => part > 0) + 1 }[operator];
  if (kept !== undefined) return order >= 0 && startsWith(version, bound.slice(0, kept));
  return { "!=": !equal, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0 }[operator] ?? equal;
}

function meetsMavenRange(version: number[], range: string): boolean {
  const intervals = [...range.matchAll(/([[(])([^,\])]*)(?:,([^\])]*))?([\])])/g)];
  if (intervals.length === 0) {
    const pinned = numbersOf(range);
    return !pinned || (range.endsWith("+") ? startsWith(version, pinned) : compare(version, pinned) === 0);
  }
  return intervals.some(([, open, from = "", to = from, close]) => {
    const [low, high] = [numbersOf(from), numbersOf(to)];
    const above = !low || compare(version, low) >= (open === "[" ? 0 : 1);
    return above && (!high || compare(version, high) <= (close === "]" ? 0 : -1));
  });
}

/** Whether a requirement certainly leaves a version out. What cannot be read excludes nothing. */
export function excludes(ecosystem: Ecosystem, range: string | null, version: string | null): boolean {
  const numbers = version === null ? undefined : numbersOf(version);
  if (!range || !version || !numbers) return false;
  switch (ecosystem) {
    case "npm":
      return !!validRange(range) && !!validVersion(version) && !satisfies(version, range, { includePrerelease: true });
    case "pypi":
      return !range.split(/\|\|?/).some((all) => all.split(",").every((each) => meetsPythonClause(numbers, each)));
    case "maven":
      return !meetsMavenRange(numbers, range);
    default: {
      // In Go, a requirement is a least version within one major version, and 0 and 1 count as the same.
      const least = numbersOf(range) ?? numbers;
      return compare(numbers, least) < 0 || (numbers[0] ?? 0) > Math.max(least[0] ?? 0, 1);
    }
  }
}
