import { isUnsupportedSource, profileOf, scriptProfileOf } from "@codereach/languages";
import {
  type Content,
  documentSummary,
  type FileProblem,
  type FileRow,
  hashOf,
  Lines,
  type ProjectSettings,
} from "@codereach/model";
import type { OnProgress } from "../port.js";
import { CREDENTIALS, hasSecretText } from "./credentials.js";
import { decode } from "./decode.js";
import { isMinified, roleOf } from "./roles.js";
import { ownMatcherOf } from "./selection.js";
import { byPath, type Entry, type FileLimits, type ReadFile, readInBatches, type Tree } from "./tree.js";

/** Raise it whenever the same bytes would give another file row; every file is then read again. */
export const INTAKE_VERSION = 7;

/** What a file's own bytes say of it. Here, a problem means that it has no stored text. */
export type Intake = Omit<FileRow, "repo" | "counts" | "digest">;

export const BINARY: FileProblem = { code: "BINARY", message: "It is not text." };
const MINIFIED: FileProblem = { code: "MINIFIED", message: "It is minified. Index the source that it was built from." };

const isCode = (path: string): boolean => profileOf(path) !== undefined || isUnsupportedSource(path);

function withoutText({ path, blobId, bytes }: Entry, problem: FileProblem): Intake {
  const language = profileOf(path)?.id ?? null;
  const role = problem.code === "MINIFIED" ? "GENERATED" : roleOf(path, isCode(path));
  return { path, contentHash: null, blobId, language, role, bytes, lines: 0, summary: "", problem };
}

/** A file's text, or why it has none that may be stored. */
export async function textOf(
  { entry, bytes }: ReadFile,
  limits: FileLimits,
  isIncluded: (path: string) => boolean,
): Promise<Lines | FileProblem> {
  if (entry.skip) return entry.skip;
  const whole = await decode(bytes);
  if (whole === null) return BINARY;
  const text = profileOf(entry.path)?.files?.withoutOutputs?.(entry.path, whole) ?? whole;
  if (!limits.indexCredentials && hasSecretText(entry.path, text)) return CREDENTIALS;
  const lines = new Lines(text);
  return isMinified(entry.path, lines) && !isIncluded(entry.path) ? MINIFIED : lines;
}

function withText({ path, blobId, bytes }: Entry, lines: Lines, contentHash: string): Intake {
  const language = (profileOf(path) ?? scriptProfileOf(path, lines.text))?.id ?? null;
  const role = roleOf(path, language !== null || isCode(path), lines.text);
  const summary = role === "DOCUMENT" ? documentSummary(lines.text) : "";
  return { path, contentHash, blobId, language, role, bytes, lines: lines.count, summary, problem: null };
}

/** The listing that a stored row came from. */
export const entryOfRow = ({ path, blobId, bytes, problem }: FileRow): Entry => ({
  path,
  blobId,
  bytes,
  skip: blobId === "" ? problem : null,
});

function recalled({ path, contentHash, blobId, language, role, bytes, lines, summary, problem }: FileRow): Intake {
  const own = { summary: language === null ? summary : "", problem: contentHash === null ? problem : null };
  return { path, contentHash, blobId, language, role, bytes, lines, ...own };
}

export interface IntakeJob {
  tree: Tree;
  limits: FileLimits;
  own: ProjectSettings;
  /** Rows that were made under the same rules; a file with the same blob is not read again. */
  known: ReadonlyMap<string, FileRow>;
  /** Receives each batch of texts that were read. */
  keep(contents: (Content & { path: string })[]): Promise<void>;
  onProgress: OnProgress;
}

/** Reads and decodes the files that are new. `entries` is the listing as it was found when read. */
export async function takeIn(job: IntakeJob): Promise<{ files: Intake[]; entries: Entry[] }> {
  const [isIncluded, isTest, isGenerated] = await Promise.all([
    ownMatcherOf(job.own.include),
    ownMatcherOf(job.own.tests),
    ownMatcherOf(job.own.generated),
  ]);
  const withOwnRole = (file: Intake): Intake => {
    if (isTest(file.path) && isCode(file.path)) return { ...file, role: "TEST" };
    return isGenerated(file.path) && file.role !== "TEST" ? { ...file, role: "GENERATED" } : file;
  };
  const files: Intake[] = [];
  const entries: Entry[] = [];
  const unread: Entry[] = [];
  for (const entry of job.tree.entries) {
    const row = job.known.get(entry.path);
    if (entry.skip) files.push(withoutText(entry, entry.skip));
    else if (row?.blobId === entry.blobId) files.push(recalled(row));
    else {
      unread.push(entry);
      continue;
    }
    entries.push(entry);
  }
  let done = 0;
  job.onProgress({ phase: "READ", done, total: unread.length });
  for await (const batch of readInBatches(job.tree, unread)) {
    const contents: (Content & { path: string })[] = [];
    for (const file of batch) {
      const lines = await textOf(file, job.limits, isIncluded);
      entries.push(file.entry);
      if (lines instanceof Lines) {
        const hash = hashOf(lines.text);
        contents.push({ path: file.entry.path, hash, text: lines.text });
        files.push(withText(file.entry, lines, hash));
      } else files.push(withoutText(file.entry, lines));
    }
    await job.keep(contents);
    done += batch.length;
    job.onProgress({ phase: "READ", done, total: unread.length });
  }
  return { files: files.map(withOwnRole).sort(byPath), entries: entries.sort(byPath) };
}
