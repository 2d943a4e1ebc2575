/**
 * Whether the items fit a pattern in which `any` stands for a run of them. Only the latest `any` is ever retried, so
 * the time is at most the product of the two lengths, where a regular expression would take exponential time.
 */
function fitsRuns<Piece>(
  pattern: readonly Piece[],
  items: readonly string[],
  any: Piece,
  fits: (piece: Piece, item: string) => boolean,
): boolean {
  let next = 0;
  let retry: { next: number; at: number } | undefined;
  for (let at = 0; at < items.length; ) {
    const piece = pattern[next];
    if (piece === any) retry = { next: ++next, at };
    else if (piece !== undefined && fits(piece, items[at] ?? "")) {
      next++;
      at++;
    } else if (retry) {
      next = retry.next;
      at = ++retry.at;
    } else return false;
  }
  while (pattern[next] === any) next++;
  return next === pattern.length;
}

const fitsCharacter = (piece: string, char: string): boolean =>
  piece === "?" || piece === char || piece === `\\${char}`;

/**
 * Matches whole paths against a glob from a repository's own files, which knows `?`, `*`, a backslash that makes the next
 * character plain, and `**` for any number of segments.
 */
export function globMatcher(glob: string): (path: string) => boolean {
  const segments = glob.split("/").map((segment) => (segment === "**" ? null : (segment.match(/\\?./gsu) ?? [])));
  const fitsSegment = (pieces: string[] | null, name: string): boolean =>
    pieces !== null && fitsRuns(pieces, [...name], "*", fitsCharacter);
  return (path) => fitsRuns<string[] | null>(segments, path.split("/"), null, fitsSegment);
}
