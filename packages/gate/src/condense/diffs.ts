import { counted } from "@codereach/model";
import { clipped } from "@codereach/retrieval";

export interface FileDiff {
  path: string;
  /** In a log, the commits since the file before this one, each by its id and subject. */
  commits: string[];
  /** Such as "new file" or "renamed from a.ts". */
  note: string;
  added: number;
  removed: number;
  /** Changed lines, each run under the line at which it starts in the new file. */
  lines: string[];
}

const HUNK = /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@ ?(.*)/;
const WRITTEN_BY_TOOLS = /(?:\.lock|-lock\.(?:json|yaml)|\.sum|\.min\.\w+|\.map|\.snap)$/;
const MAX_WIDTH = 200;

const pathIn = (header: string): string =>
  header
    .slice(4)
    .replace(/\t.*/, "")
    .replace(/^("?)[ab]\//, "$1");

const COMMIT = /^(?:commit|From) [0-9a-f]{7,64}\b/;
const MAX_COMMIT_HEADER = 10;

function commitLine(lines: readonly string[], index: number): string {
  const [first = "", ...header] = lines.slice(index, index + MAX_COMMIT_HEADER);
  const subject = header.find((line) => /^(?: {4}|Subject: )/.test(line))?.replace(/^Subject: /, "") ?? "";
  return clipped(`commit ${first.split(" ")[1]?.slice(0, 10)} ${subject.trim()}`, MAX_WIDTH);
}

/** Reads a unified diff, by git or not. Hunks are counted out, so that a removed "-- x" is never taken for a header. */
export function readDiff(lines: readonly string[]): FileDiff[] {
  const files: FileDiff[] = [];
  const commits: string[] = [];
  const open = (path: string): void =>
    void files.push({ path, commits: commits.splice(0), note: "", added: 0, removed: 0, lines: [] });
  let [oldLeft, newLeft, at, context, inRun, named] = [0, 0, 0, "", false, false];
  for (const [index, line] of lines.entries()) {
    const file = files.at(-1);
    const hunk = HUNK.exec(line);
    if (file && oldLeft + newLeft > 0 && /^(?:[-+ \\]|$)/.test(line)) {
      const sign = line[0];
      if (sign === "\\") continue;
      const changed = sign === "+" || sign === "-";
      if (changed && !inRun) file.lines.push(`@@ ${at} ${context}`.trimEnd());
      if (changed) file.lines.push(clipped(line, MAX_WIDTH));
      if (changed) [context, inRun] = ["", true];
      else inRun = false;
      if (sign === "+") file.added++;
      else oldLeft--;
      if (sign === "-") file.removed++;
      else [newLeft, at] = [newLeft - 1, at + 1];
    } else if (COMMIT.test(line)) {
      commits.push(commitLine(lines, index));
    } else if (/^diff --(?:cc|combined) /.test(line)) {
      open(line.slice(line.indexOf(" ", "diff -".length) + 1));
      [oldLeft, newLeft, named] = [0, 0, true];
    } else if (file && line.startsWith("@@@")) {
      file.note = "merge; its lines are in the original";
    } else if (line.startsWith("diff --git ")) {
      open(pathIn(`+++ ${line.slice(line.lastIndexOf(" b/") + 1)}`));
      [oldLeft, newLeft, named] = [0, 0, true];
    } else if (line.startsWith("+++ ") && lines[index - 1]?.startsWith("--- ")) {
      const path = pathIn(line.startsWith("+++ /dev/null") ? (lines[index - 1] ?? line) : line);
      if (named && file) file.path = path;
      else open(path);
      named = false;
    } else if (file && hunk) {
      [oldLeft, at, newLeft] = [Number(hunk[1] ?? 1), Number(hunk[2]), Number(hunk[3] ?? 1)];
      [context, inRun] = [clipped(hunk[4] ?? "", 80), false];
    } else if (file) {
      file.note = /^(?:new file|deleted file|rename from .*|Binary files)/.exec(line)?.[0] ?? file.note;
    }
  }
  return files;
}

/** What git may print before a diff: warnings about line endings, and the table of `--stat`. */
const PREAMBLE = /^(?:$|warning: | ?\S.* \| +(?:\d|Bin)| \d+ files? changed)/;

/** A diff within a test's failure is part of that failure, so only one that the output starts with counts. */
export function isDiff(lines: readonly string[]): boolean {
  const first = lines.find((line) => !PREAMBLE.test(line.slice(0, MAX_WIDTH))) ?? "";
  const opens = COMMIT.test(first) || /^(?:diff |--- (?!FAIL|PASS|SKIP)|Index: |Only in )/.test(first);
  return opens && lines.some((line) => HUNK.test(line));
}

export function diffTexts(files: readonly FileDiff[], linesPerFile: number): string[] {
  return files.map(({ path, commits, note, added, removed, lines }) => {
    const dull = WRITTEN_BY_TOOLS.test(path) || note === "deleted file";
    const kept = lines.slice(0, dull ? 0 : linesPerFile);
    const more = kept.length > 0 && kept.length < lines.length ? ["… more in the original"] : [];
    return [...commits, `${path} +${added} -${removed}${note && ` (${note})`}`, ...kept, ...more].join("\n");
  });
}

export function diffAbstract(files: readonly FileDiff[]): string {
  const total = (side: "added" | "removed"): number => files.reduce((sum, file) => sum + file[side], 0);
  const commits = files.flatMap((file) => file.commits).length;
  const changed = counted(new Set(files.map(({ path }) => path)).size, "file");
  return `${commits > 0 ? `${counted(commits, "commit")}, ` : ""}${changed} changed, +${total("added")} -${total("removed")}`;
}
