import { distinctCaveats } from "@codereach/model";
import type { Held } from "@codereach/retrieval";
import type { Served } from "./route-context.js";

/** For the next part of an answer, the source of the earlier parts is as good as sent. */
export const shownIn =
  ({ slices }: Served, held?: Held): Held =>
  (slice, file) =>
    slices.some(
      ({ repo, path, startLine, endLine }) =>
        repo === slice.repo && path === slice.path && startLine <= slice.startLine && slice.endLine <= endLine,
    ) ||
    (held?.(slice, file) ?? false);

export const joined = <First extends Served>(first: First, heading: string, second: Served): First => ({
  ...first,
  text: first.text.trimEnd() + heading + second.text,
  slices: [...first.slices, ...second.slices],
  pointers: [...(first.pointers ?? []), ...(second.pointers ?? [])],
  caveats: distinctCaveats([...first.caveats, ...second.caveats]),
  subject: first.subject ?? second.subject,
});
