import type { ProblemCode } from "@codereach/model";
import { formatPatch, type StructuredPatch, structuredPatch } from "diff";

/** One version of a file: its text, or why it has none. */
export type Side = { text: string } | { unread: ProblemCode };

/** Finding the shortest diff takes quadratic time; past this many changed lines, the file is replaced whole. */
const MAX_EDITS = 1000;

const MODES: Partial<Record<ProblemCode, string>> = { LINK: "120000", SUBMODULE: "160000" };
const modeOf = (side: Side): string => ("unread" in side && MODES[side.unread]) || "100644";

function whole(path: string, side: Side, sign: "+" | "-"): string {
  const text = "text" in side ? side.text : "";
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => sign + line.replace(/\n$/, ""));
  const [oldLines, newLines] = sign === "+" ? [0, lines.length] : [lines.length, 0];
  if (text && !text.endsWith("\n")) lines.push("\\ No newline at end of file");
  const hunks = text ? [{ oldStart: 1, oldLines, newStart: 1, newLines, lines }] : [];
  const kind: Partial<StructuredPatch> =
    sign === "+"
      ? { isCreate: true, newMode: modeOf(side), oldFileName: "/dev/null" }
      : { isDelete: true, oldMode: modeOf(side), newFileName: "/dev/null" };
  const names = { oldFileName: `a/${path}`, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined };
  const diff = formatPatch({ isGit: true, ...names, hunks, ...kind });
  return "unread" in side && modeOf(side) === "100644" ? `${diff}Binary files differ\n` : diff;
}

/** One file's part of a git-style diff. */
export function writeDiff(path: string, from: Side | undefined, to: Side | undefined): string {
  if (from && to && "text" in from && "text" in to) {
    const options = { context: 3, maxEditLength: MAX_EDITS };
    const diff = structuredPatch(`a/${path}`, `b/${path}`, from.text, to.text, undefined, undefined, options);
    if (diff) return diff.hunks.length > 0 ? formatPatch({ ...diff, isGit: true }) : "";
  }
  return (from ? whole(path, from, "-") : "") + (to ? whole(path, to, "+") : "");
}
