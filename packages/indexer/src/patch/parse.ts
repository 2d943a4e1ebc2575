import { CodereachError, messageOf } from "@codereach/model";
import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from "diff";

/** What a diff does to one file. */
export interface FileChange {
  /** Null for a new file. */
  from: string | null;
  /** Null for a deletion. */
  to: string | null;
  isCopy: boolean;
  isBinary: boolean;
  /** Git's file mode afterwards, where the diff gives it. */
  mode: string | undefined;
  hunks: StructuredPatchHunk[];
}

type Exists = (path: string) => boolean;

export const badPatch = (problem: string): CodereachError => new CodereachError("BAD_PATCH", problem);

const REMEDY = "Give a unified diff, as `git diff` prints it.";
/** `diff -N` gives an absent file the date of the epoch, in local time. */
const EPOCH = /^(1970-01-01|1969-12-31) \d\d:\d\d:00(\.0+)? /;
/** A file with no hunks is named by this line alone, which the parser understands only with git's usual prefixes. */
const UNUSUAL_HEADER = /^diff --git (?:[ciow]\/(.{1,1000}) [ciow]\/\1|([^"\n].{0,1000}) \2)$/gm;
const MAX_BLANKS = 5;
const COLOUR = /(?!\s)\p{Cc}\[[\d;]*m/gu;
/** No line of a plain diff starts with a colour, because each line of a file follows a sign. */
const COLOURED = /(?:^|\n)\p{Cc}\[[\d;]*m(?:diff |--- |@@ )/u;

/** Undoes what a terminal or an editor did to the whole diff. Colours and line ends in the files' own text stay. */
function asPrinted(patch: string): string {
  const unmarked = patch.replace(/^\ufeff/, "");
  const text = COLOURED.test(unmarked) ? unmarked.replace(COLOUR, "") : unmarked;
  if (!text.includes("\n")) return text.replaceAll("\r", "\n");
  // Converted as a whole, as opposed to a diff of CRLF files, whose own headers end in LF.
  return /(?<!\r)\n/.test(text) ? text : text.replaceAll("\r\n", "\n");
}

const MAIL = /^(?=From [0-9a-f]{40,64} Mon Sep 17 00:00:00 2001\r?$)/m;

/** A commit's message may hold anything, even a diff. Its lines are left empty, so that the others keep their numbers. */
function withoutMessages(patch: string): string {
  const withoutMessage = (mail: string): string => {
    // The diff follows the last statistics, since a message may quote another patch whole.
    const statistics = [...mail.matchAll(/^ \d+ files? changed.*\r?\n(?: .*\r?\n)*\r?\n(?=diff --git )/gm)];
    const start = statistics.at(-1);
    const end = start ? start.index + start[0].length : mail.search(/^diff --git |(?![\s\S])/m);
    return mail.slice(0, end).replace(/[^\n]+/g, "") + mail.slice(end);
  };
  return MAIL.test(patch) ? patch.split(MAIL).map(withoutMessage).join("") : patch;
}

/** Blanks after the last hunk are context only if that hunk lacks lines, which the parser alone can tell. */
function parseLeniently(text: string, blanks = MAX_BLANKS): StructuredPatch[] {
  try {
    return parsePatch(text);
  } catch (error) {
    const lastLine = text.lastIndexOf("\n", text.length - 2) + 1;
    if (blanks === 0 || lastLine === 0 || text.slice(lastLine).trim() !== "") throw error;
    return parseLeniently(text.slice(0, lastLine), blanks - 1);
  }
}

function parse(patch: string): StructuredPatch[] {
  const plain = withoutMessages(asPrinted(patch));
  if (/^diff --(cc|combined) /m.test(plain)) throw badPatch(`The diff is a combined diff of a merge. ${REMEDY}`);
  try {
    const usual = plain.replace(UNUSUAL_HEADER, "diff --git a/$1$2 b/$1$2");
    return parseLeniently(usual.replace(/^GIT binary patch$/gm, "Binary files differ"));
  } catch (error) {
    const line = Number(/at line (\d+)/.exec(messageOf(error))?.[1] ?? 0);
    const file = plain.split("\n", line).findLast((header) => header.startsWith("+++ "));
    const where = file ? ` in ${file.slice(4).replace(/^b\/|\t.*/g, "")}` : "";
    throw badPatch(`The diff is malformed${where}: ${messageOf(error).slice(0, 200)}. ${REMEDY}`);
  }
}

function checkPath(name: string): string {
  const path = name.replace(/^(\.\/)+/, "");
  if (!/(^|\/)(\.{0,2}|\.git)(\/|$)|\0/.test(path)) return path;
  throw badPatch(`The diff names ${JSON.stringify(name)}, which is outside the repository. Make it from the root.`);
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf("/") + 1);

/** The one path that both sides of a diff stand for. A side that does not exist may be null. */
function pathOf(before: string | null, after: string | null, exists: Exists): string {
  const name = after ?? before ?? "";
  // `git diff` and `diff -ru old new`; `diff -u file.orig file` and `diff -u file file.new`.
  if (before !== null && after !== null && before !== after) {
    if (withoutPrefix(before) === withoutPrefix(after)) return withoutPrefix(after);
    return [after, before, withoutPrefix(after), withoutPrefix(before)].find(exists) ?? after;
  }
  // Git's prefixes are a/ and b/, or with diff.mnemonicPrefix c/, i/, o/ and w/.
  const prefixed = before !== after && /^[abciow]\//.test(name) && (before === null || exists(withoutPrefix(name)));
  return prefixed || (before !== null && !exists(name) && exists(withoutPrefix(name))) ? withoutPrefix(name) : name;
}

function changeOf(diff: StructuredPatch, exists: Exists): FileChange {
  const { oldFileName = "", newFileName = "", isCopy = false, isBinary = false, newMode: mode, hunks } = diff;
  if (diff.isRename || isCopy) {
    // With hunks and --no-prefix, the names come from the file headers, and have no prefix to lose.
    const prefixed = exists(withoutPrefix(oldFileName)) || !exists(oldFileName);
    const clean = (name: string): string => checkPath(prefixed ? withoutPrefix(name) : name);
    return { from: clean(oldFileName), to: clean(newFileName), isCopy, isBinary, mode, hunks };
  }
  const before = oldFileName === "/dev/null" ? null : oldFileName;
  const after = newFileName === "/dev/null" ? null : newFileName;
  const created = diff.isCreate || before === null || (EPOCH.test(diff.oldHeader ?? "") && hunks[0]?.oldLines === 0);
  const deleted = diff.isDelete || after === null || (EPOCH.test(diff.newHeader ?? "") && hunks[0]?.newLines === 0);
  const path = checkPath(pathOf(before, after, exists));
  return { from: created ? null : path, to: deleted ? null : path, isCopy, isBinary, mode, hunks };
}

/** Reads a diff from git, a mail or `diff -u`. `exists` settles whether its names carry a prefix. */
export function parseChanges(patch: string, exists: Exists): FileChange[] {
  const diffs = parse(patch);
  const isNamed = ({ oldFileName, newFileName }: StructuredPatch): boolean => Boolean(oldFileName && newFileName);
  if (!diffs.some(isNamed)) throw badPatch(`The diff names no file. ${REMEDY}`);
  if (diffs.some((diff) => !isNamed(diff) && (diff.isGit || diff.hunks.length > 0))) {
    throw badPatch(`A part of the diff names no file. ${REMEDY}`);
  }
  return diffs.filter(isNamed).map((diff) => changeOf(diff, exists));
}
