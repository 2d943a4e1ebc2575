import { CodereachError, PROJECT_FILE } from "@codereach/model";
import { blobSizes, readBlobs, recordsOf } from "../git/objects.js";
import { complaintOf, tryGit } from "../git/run.js";
import { ownSettings } from "./own-settings.js";
import { type Candidate, select } from "./selection.js";
import {
  byPath,
  checkTreeBytes,
  type Entry,
  type FileLimits,
  linkEntry,
  NO_BYTES,
  oversizedEntry,
  type ReadFile,
  skipped,
  submoduleEntry,
  type Tree,
} from "./tree.js";

/** A path in a commit or in git's index. */
export interface GitFile extends Candidate {
  mode: string;
  blobId: string;
}

export const LINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

const missingEntry = (path: string): Entry =>
  skipped(
    path,
    "MISSING",
    "This clone lacks its content, and nothing is fetched. Check it out, or clone without --filter.",
  );

/** The entries of files whose bytes are in git's objects. */
export async function describeBlobs(
  directory: string,
  commit: string | null,
  files: readonly GitFile[],
  limits: FileLimits,
): Promise<Entry[]> {
  const ids = files.flatMap(({ mode, blobId }) => (mode === LINK_MODE || mode === SUBMODULE_MODE ? [] : blobId));
  const sizes = await blobSizes(directory, ids, commit);
  return files.map(({ path, mode, blobId }) => {
    if (mode === LINK_MODE) return linkEntry(path);
    if (mode === SUBMODULE_MODE) return submoduleEntry(path);
    const bytes = sizes.get(blobId);
    if (bytes === undefined) return missingEntry(path);
    return oversizedEntry(path, bytes, limits) ?? { path, blobId, bytes, skip: null };
  });
}

export async function readFromObjects(directory: string, entries: readonly Entry[]): Promise<ReadFile[]> {
  const ids = entries.map(({ blobId }) => blobId);
  const blobs = await readBlobs(directory, ids);
  return entries.map((entry) => {
    const bytes = blobs.get(entry.blobId);
    return bytes ? { entry, bytes } : { entry: missingEntry(entry.path), bytes: NO_BYTES };
  });
}

export async function objectTree(
  directory: string,
  commit: string | null,
  files: readonly GitFile[],
  limits: FileLimits,
): Promise<Tree> {
  const { exclude } = await ownSettings(limits, async () => {
    const file = files.find(({ path }) => path === PROJECT_FILE);
    const [entry] = file ? await describeBlobs(directory, commit, [file], limits) : [];
    return entry && !entry.skip ? (await readFromObjects(directory, [entry]))[0] : null;
  });
  const { kept, left } = await select(directory, files, limits, exclude);
  const entries = (await describeBlobs(directory, commit, kept, limits)).concat(left).sort(byPath);
  const sizes = entries.map(({ bytes }) => bytes);
  checkTreeBytes(directory, sizes, limits);
  return { commit, entries, exclude, read: (wanted) => readFromObjects(directory, wanted) };
}

async function filesOfCommit(directory: string, commit: string): Promise<GitFile[]> {
  const result = await tryGit(directory, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  if (result.status !== 0) {
    throw new CodereachError(
      "GIT_FAILED",
      `The files of commit ${commit.slice(0, 12)} cannot be listed in ${directory}: ${complaintOf(result)}. In a partial clone, check the commit out once; otherwise run \`git fsck\`.`,
    );
  }
  return recordsOf(result.stdout).map((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , blobId = ""] = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), tracked: true, mode, blobId };
  });
}

export const commitTree = async (directory: string, commit: string, limits: FileLimits): Promise<Tree> =>
  objectTree(directory, commit, await filesOfCommit(directory, commit), limits);
