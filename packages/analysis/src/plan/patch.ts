import { byKeys, type FileRow, type Lines } from "@codereach/model";
import { formatPatch, structuredPatch } from "diff";
import type { Edit } from "./rename-edits.js";

const BYTE_ORDER_MARK = "\uFEFF";

/** What the file's bytes have before its text; null when they are not UTF-8, which a patch in text cannot match. */
export function preambleOf(file: FileRow, lines: Lines): string | null {
  const size = Buffer.byteLength(lines.text);
  return file.bytes === size ? "" : file.bytes === size + 3 && !lines.text.includes("\uFFFD") ? BYTE_ORDER_MARK : null;
}

function applyEdits(lines: Lines, edits: readonly Edit[]): string {
  const placed = edits.map((edit) => ({ ...edit, offset: lines.offsetOf(edit.at.line) + edit.at.column - 1 }));
  let text = "";
  let done = 0;
  for (const { offset, length, text: replacement } of placed.sort(byKeys((edit) => edit.offset))) {
    text += lines.text.slice(done, offset) + replacement;
    done = offset + length;
  }
  return text + lines.text.slice(done);
}

/** One file's part of a patch for `git apply`. */
export function filePatch(
  path: string,
  newPath: string,
  preamble: string,
  lines: Lines,
  edits: readonly Edit[],
): string {
  const [before, after] = [preamble + lines.text, preamble + applyEdits(lines, edits)];
  const patch = structuredPatch(`a/${path}`, `b/${newPath}`, before, after, undefined, undefined, { context: 3 });
  return formatPatch({ ...patch, isGit: true, isRename: path !== newPath });
}
