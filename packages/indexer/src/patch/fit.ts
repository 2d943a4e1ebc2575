import { profileOf } from "@codereach/languages";
import { byKeys, CodereachError, listSome } from "@codereach/model";

export interface FileDiff {
  path: string;
  diff: string;
}

/** A patch that had to be cut travels with every question, so it keeps little data. */
const DATA_KEPT_BYTES = 2 ** 20;

/** Joins diffs into a patch of at most this size as JSON. If they do not fit, the largest that are not code are left out. */
export function fitPatch(diffs: readonly FileDiff[], maxBytes: number): { patch: string; leftOut?: string[] } {
  const sized = diffs.map((it) => ({ ...it, bytes: Buffer.byteLength(JSON.stringify(it.diff)) }));
  const total = (some: typeof sized): number => some.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total(sized) <= maxBytes) return { patch: diffs.map(({ diff }) => diff).join("") };

  const largestFirst = sized.toSorted(byKeys(({ bytes }) => -bytes));
  const code = largestFirst.filter(({ path }) => profileOf(path));
  if (total(code) > maxBytes) {
    throw new CodereachError(
      "LIMIT_EXCEEDED",
      `The unpushed changes to code are too large to send, above all ${listSome(code.map(({ path }) => path))}. Push them, put them in .gitignore, or raise CODEREACH_MAX_BODY_BYTES here and on the gateway.`,
    );
  }
  const data = largestFirst.filter(({ path }) => !profileOf(path));
  let excess = total(data) - Math.min(maxBytes - total(code), DATA_KEPT_BYTES);
  const leftOut = new Set<string>();
  for (const { path, bytes } of data) {
    if (excess > 0) leftOut.add(path);
    excess -= bytes;
  }
  return { patch: diffs.map(({ path, diff }) => (leftOut.has(path) ? "" : diff)).join(""), leftOut: [...leftOut] };
}
