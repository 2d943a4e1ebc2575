/** What stands between two slashes: text, and the parameters of a route or the holes of a request. */
export type PathSegment<Gap> = readonly (string | Gap)[];

export interface SplitPath<Gap> {
  /** None is empty, so the root has none. */
  segments: PathSegment<Gap>[];
  endsInSlash: boolean;
}

export function splitSegments<Gap>(path: readonly (string | Gap)[]): SplitPath<Gap> {
  let current: (string | Gap)[] = [];
  const all = [current];
  for (const part of path) {
    if (typeof part !== "string") current.push(part);
    else {
      for (const [index, text] of part.split("/").entries()) {
        if (index > 0) {
          current = [];
          all.push(current);
        }
        if (typeof current.at(-1) === "string") current.push(`${current.pop()}${text}`);
        else if (text) current.push(text);
      }
    }
  }
  const segments = all.filter((segment) => segment.length > 0);
  return { segments, endsInSlash: segments.length > 0 && current.length === 0 };
}

/** The text of a segment that is nothing but text. */
export function literalOf<Gap>(segment: PathSegment<Gap>): string | undefined {
  const [first] = segment;
  return segment.length === 1 && typeof first === "string" ? first : undefined;
}
