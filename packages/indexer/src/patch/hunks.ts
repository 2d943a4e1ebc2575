import { CodereachError } from "@codereach/model";
import type { StructuredPatchHunk } from "diff";

interface Step {
  sign: string;
  /** With its line end. */
  line: string;
}

const bare = (line: string): string => line.replace(/^\ufeff|\r?\n$|\r$/g, "");
const endOf = (line: string | undefined): string => /\r?\n$/.exec(line ?? "")?.[0] ?? "";

function stepsOf({ lines }: StructuredPatchHunk): Step[] {
  return lines.flatMap((line, index) => {
    if (line.startsWith("\\")) return [];
    // Editors and mailers strip the space from a blank line of context.
    return { sign: line[0] ?? " ", line: line.slice(1) + (lines[index + 1]?.startsWith("\\") ? "" : "\n") };
  });
}

/** A diff of a file that is not UTF-8 arrives with its other characters replaced. */
function isSameLine(inFile: string | undefined, inDiff: string): boolean {
  const ascii = (line: string): string => line.replace(/\P{ASCII}/gu, "");
  return inFile === inDiff || (inFile !== undefined && inDiff.includes("\ufffd") && ascii(inFile) === ascii(inDiff));
}

/** As with git, a hunk may have moved, but every line of its context must be there. The nearest place wins. */
function placeOf(lines: readonly string[], expected: readonly string[], from: number, stated: number): number | null {
  const last = lines.length - expected.length;
  if (expected.length === 0) return stated >= from && stated <= last ? stated : null;
  const start = Math.min(Math.max(stated, from), last);
  // Among many equal lines, the one that differed at the last place usually differs at the next too.
  let suspect = 0;
  const fitsAt = (at: number): boolean => {
    if (!isSameLine(lines[at + suspect], expected[suspect] ?? "")) return false;
    suspect = expected.findIndex((line, index) => !isSameLine(lines[at + index], line));
    return suspect < 0;
  };
  for (let distance = 0; start + distance <= last || start - distance >= from; distance++) {
    for (const at of [start + distance, start - distance]) {
      if (at >= from && at <= last && fitsAt(at)) return at;
    }
  }
  return null;
}

/** Applies one file's hunks. Where the patch and the file differ in line ends, the file's are kept. */
export function applyHunks(path: string, text: string, hunks: readonly StructuredPatchHunk[]): string {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const bareLines = lines.map(bare);
  const parts: string[] = [];
  let next = 0;
  let drift = 0;
  for (const [index, hunk] of hunks.entries()) {
    const steps = stepsOf(hunk);
    const old = steps.filter(({ sign }) => sign !== "+").map(({ line }) => line);
    const stated = hunk.oldStart - 1;
    const at = Number.isInteger(stated) ? placeOf(bareLines, old.map(bare), next, stated + drift) : null;
    if (at === null) {
      throw new CodereachError(
        "BAD_PATCH",
        `Hunk ${index + 1} of ${path}, for line ${hunk.oldStart}, does not match the file. Name the commit that the diff was made against as the base.`,
      );
    }
    const ends = old.map((line, offset) => [endOf(line), endOf(lines[at + offset])]);
    const ownEnd = ends.find(([inDiff, inFile]) => inDiff && inFile && inDiff !== inFile)?.[1];
    parts.push(lines.slice(next, at).join(""));
    next = at;
    drift = at - stated;
    for (const { sign, line } of steps) {
      if (sign === "+") parts.push(ownEnd ? line.replace(/\r?\n$/, ownEnd) : line);
      else if (sign === " ") parts.push(lines[next] ?? "");
      if (sign !== "+") next++;
    }
  }
  const kept = [...parts, lines.slice(next).join("")].filter(Boolean);
  // A diff that lost its "No newline" note must not join two lines.
  return kept.map((part, index) => (part.endsWith("\n") || index === kept.length - 1 ? part : `${part}\n`)).join("");
}
