/** The release numbers alone: a development version counts as the release that it leads to. */
export const numbersOf = (version: string): number[] | undefined =>
  /^v?(\d+(?:\.\d+)*)/.exec(version.trim())?.[1]?.split(".").map(Number);

export function compareNumbers(left: number[], right: number[]): number {
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const difference = (left[i] ?? 0) - (right[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

export const startsWith = (version: number[], prefix: number[]): boolean =>
  prefix.every((part, i) => part === (version[i] ?? 0));

/** An ecosystem's `excludes`, from a test of release numbers. A version that has none is never excluded. */
export const excludesUnless =
  (meets: (version: number[], range: string) => boolean) =>
  (range: string, version: string): boolean => {
    const numbers = numbersOf(version);
    return numbers !== undefined && !meets(numbers, range);
  };
