import { profileOf } from "@codereach/languages";
import { byKeys, CodereachError, counted, type FileProblem, grouped, hashOf, type ProblemCode } from "@codereach/model";
import type { IndexerSettings } from "../port.js";

/** A file as a listing knows it, before it is read. */
export interface Entry {
  path: string;
  /** Empty for a file that is skipped, whose bytes then leave no trace. */
  blobId: string;
  bytes: number;
  /** Why it will not be read. */
  skip: FileProblem | null;
}

/** A file's bytes, with the entry that describes them: on disk, a file can change after it was listed. */
export interface ReadFile {
  entry: Entry;
  bytes: Buffer;
}

/** One state of a repository's files. */
export interface Tree {
  commit: string | null;
  /** Sorted by path. */
  entries: Entry[];
  /** The repository's own patterns by which files were left out. */
  exclude: readonly string[];
  /** Leaves out a file that has vanished. */
  read(entries: readonly Entry[]): Promise<ReadFile[]>;
}

export type FileLimits = Omit<IndexerSettings, "home" | "overlayTtlSeconds" | "retentionSeconds"> & {
  /** Takes the place of the exclusions in the repository's own settings. */
  ownExclude?: readonly string[] | undefined;
};

export const NO_BYTES = Buffer.alloc(0);

export const skipped = (path: string, code: ProblemCode, message: string, bytes = 0): Entry => ({
  path,
  blobId: "",
  bytes,
  skip: { code, message },
});

export const linkEntry = (path: string): Entry =>
  skipped(path, "LINK", "It is a symbolic link, and links are never followed.");

export const submoduleEntry = (path: string): Entry =>
  skipped(path, "SUBMODULE", "It is a repository of its own. Index it separately.");

const sizeText = (bytes: number): string =>
  bytes < 2 ** 20 ? counted(bytes, "byte") : `${grouped(Number((bytes / 2 ** 20).toFixed(1)))} MiB`;

/** Null for a size within the limit. */
export function oversizedEntry(path: string, bytes: number, { maxFileBytes }: FileLimits): Entry | null {
  if (bytes <= maxFileBytes) return null;
  const message = `It is larger than ${sizeText(maxFileBytes)}. Raise CODEREACH_MAX_FILE_BYTES to index it.`;
  return skipped(path, "OVERSIZED", message, bytes);
}

export function checkFileCount(where: string, files: number, { maxFiles }: FileLimits): void {
  if (files <= maxFiles) return;
  throw new CodereachError(
    "LIMIT_EXCEEDED",
    `${where} holds more than ${counted(maxFiles, "file")}. Index a smaller folder, leave files out with CODEREACH_EXCLUDE, or raise CODEREACH_MAX_FILES.`,
  );
}

export function checkTreeBytes(where: string, sizes: readonly number[], limits: FileLimits): void {
  const total = sizes.reduce((sum, size) => (size > limits.maxFileBytes ? sum : sum + size), 0);
  if (total <= limits.maxTreeBytes) return;
  throw new CodereachError(
    "LIMIT_EXCEEDED",
    `${where} holds more than ${sizeText(limits.maxTreeBytes)} of files. Index a smaller folder, leave files out with CODEREACH_EXCLUDE, or raise CODEREACH_MAX_TREE_BYTES.`,
  );
}

/** How much source a listing has. */
export const sourceBytes = ({ entries }: Tree): number =>
  entries.reduce((sum, { path, bytes, skip }) => (skip || !profileOf(path) ? sum : sum + bytes), 0);

export const byPath = byKeys<{ path: string }>((file) => file.path);

const versionOf = ({ blobId, bytes, skip }: Entry): string => (skip ? `${skip.code} ${bytes}` : blobId);

const digests = new WeakMap<readonly Entry[], string>();

/** Equal for two sorted listings exactly when they give the same rows. */
export function digestOf(entries: readonly Entry[]): string {
  const digest =
    digests.get(entries) ?? hashOf(entries.map((entry) => `${entry.path}\0${versionOf(entry)}\0`).join(""));
  digests.set(entries, digest);
  return digest;
}

/** The paths that two listings do not have in the same version, sorted. */
export function differingPaths(left: readonly Entry[], right: readonly Entry[]): string[] {
  const versions = new Map(left.map((entry) => [entry.path, versionOf(entry)]));
  const differing: string[] = [];
  for (const entry of right) {
    if (versions.get(entry.path) !== versionOf(entry)) differing.push(entry.path);
    versions.delete(entry.path);
  }
  return differing.concat([...versions.keys()]).sort();
}

const BATCH_FILES = 500;
const BATCH_BYTES = 16 * 2 ** 20;

/** Reads files in batches of bounded size. */
export async function* readInBatches(tree: Tree, entries: readonly Entry[]): AsyncGenerator<ReadFile[]> {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const [index, entry] of entries.entries()) {
    batch.push(entry);
    bytes += entry.bytes;
    if (batch.length < BATCH_FILES && bytes < BATCH_BYTES && index + 1 < entries.length) continue;
    yield await tree.read(batch);
    batch = [];
    bytes = 0;
  }
}
