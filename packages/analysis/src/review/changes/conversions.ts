import { createHash } from "node:crypto";
import { type FileRow, fileId, type Graph } from "@codereach/model";

const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(\w+)\nsize (\d+)\n?$/;

export interface Conversions {
  /** The same content, with other line ends or in place of its Git LFS pointer. */
  same: Set<string>;
  /** Its pointer gives the same size, and its bytes were not kept, so nothing more can be compared. */
  alike: Set<string>;
}

/** Which of the files that differ between two sides do so only as a checkout makes them differ. */
export async function conversionsOf(
  base: Graph,
  head: Graph,
  pairs: [before: FileRow, after: FileRow][],
): Promise<Conversions> {
  const suspects = pairs.filter(
    ([before, after]) =>
      before.contentHash &&
      (before.bytes < MAX_POINTER_BYTES || (before.lines === after.lines && before.bytes !== after.bytes)),
  );
  const [earlier, later] = await Promise.all([
    base.texts(suspects.map(([it]) => it)),
    head.texts(suspects.map(([, it]) => it)),
  ]);
  const found: Conversions = { same: new Set(), alike: new Set() };
  for (const [, { repo, path, bytes }] of suspects) {
    const [was, is] = [earlier.get(fileId(repo, path))?.text ?? "", later.get(fileId(repo, path))?.text];
    const [, hash, size] = POINTER.exec(was) ?? [];
    if (was.replaceAll("\r\n", "\n") === is?.replaceAll("\r\n", "\n")) found.same.add(path);
    else if (Number(size) !== bytes) continue;
    // Decoding loses a byte order mark or another encoding, and then the text no longer gives the bytes.
    else if (is === undefined || Buffer.byteLength(is) !== bytes) found.alike.add(path);
    else if (createHash("sha256").update(is).digest("hex") === hash) found.same.add(path);
  }
  return found;
}
