import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { unique } from "@codereach/model";
import type { ObjectFormat } from "./checkout.js";
import { git, gitFailure, tryGit } from "./run.js";

export const blobIdOf = (bytes: Uint8Array, format: ObjectFormat = "sha1"): string =>
  createHash(format).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

/** A file name as text. One that is not UTF-8 is read as Latin-1, which keeps different names apart. */
export const nameOf = (bytes: Buffer): string => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");

/** The records of a command that was given `-z`. */
export function recordsOf(output: Buffer): string[] {
  if (isUtf8(output)) return output.toString().split("\0").slice(0, -1);
  const records = output.toString("latin1").split("\0").slice(0, -1);
  return records.map((record) => nameOf(Buffer.from(record, "latin1")));
}

const requestFor = (ids: readonly string[]): { input: string } => ({ input: ids.map((id) => `${id}\n`).join("") });

/** The size of each blob that is present. `commit` is where a partial clone's absent blobs are looked for. */
export async function blobSizes(
  directory: string,
  ids: readonly string[],
  commit: string | null,
): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  let result = await tryGit(directory, ["cat-file", "--batch-check", "--buffer"], requestFor(unique(ids)));
  if (result.status !== 0 && commit !== null) {
    // A partial clone dies on the first blob that it may not fetch. This walk lists them without trying to.
    const walk = await git(directory, ["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", commit]);
    const absent = new Set(walk.toString().match(/(?<=^\?)\w+/gm));
    const present = unique(ids).filter((id) => !absent.has(id));
    result = await tryGit(directory, ["cat-file", "--batch-check", "--buffer"], requestFor(present));
  }
  if (result.status !== 0) throw gitFailure(directory, result);
  const found = result.stdout.toString().matchAll(/^(\w+) blob (\d+)$/gm);
  return new Map([...found].map(([, id = "", size]) => [id, Number(size)]));
}

/** The bytes of blobs as they are stored, with no filter applied. */
export async function readBlobs(directory: string, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const output = await git(directory, ["cat-file", "--batch", "--buffer"], requestFor(unique(ids)));
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const [id = "", , size] = output.toString("latin1", at, start - 1).split(" ");
    if (size !== undefined) blobs.set(id, output.subarray(start, start + Number(size)));
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return blobs;
}
