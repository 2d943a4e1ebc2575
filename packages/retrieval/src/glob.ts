import { batchesOf, type Caveat, counted, type FileRow, filterAtPace, type Graph } from "@codereach/model";
import { type ListingOptions, renderListing } from "./listing.js";
import { pathPattern } from "./path-pattern.js";
import { compareFiles } from "./paths.js";
import { fileLabel, type Rendering } from "./rendering.js";

export interface GlobResult {
  /** By repository and path. */
  files: FileRow[];
  /** False when some repositories were not looked at. */
  complete: boolean;
  caveats: Caveat[];
}

const COUNTED_FILES = 5000;
const REPOSITORIES_AT_ONCE = 8;

/** The indexed files that match a glob. It looks at no further repository once it has `atLeast`, or COUNTED_FILES. */
export async function glob(graph: Graph, pattern: string, atLeast = 0): Promise<GlobResult> {
  const { under, matches } = pathPattern(pattern);
  const files: FileRow[] = [];
  for (const repos of batchesOf(graph.repos, REPOSITORIES_AT_ONCE)) {
    if (files.length >= Math.max(atLeast, COUNTED_FILES)) return { files, complete: false, caveats: [] };
    const listed = await Promise.all(repos.map((repo) => graph.reader.files(repo, under || undefined)));
    const matching = await filterAtPace(listed.flat(), ({ path }) => matches(path), graph.pace);
    for (const file of matching.sort(compareFiles)) files.push(file);
  }
  const message = `No indexed file matches ${JSON.stringify(pattern)}. Files that git ignores are not indexed.`;
  return { files, complete: true, caveats: files.length > 0 ? [] : [{ code: "NO_MATCH", message }] };
}

/** One line a file, with its length or why it cannot be read. */
export function renderGlob(files: readonly FileRow[], options: ListingOptions): Promise<Rendering> {
  const entries = files.map((file) => {
    const detail =
      file.contentHash === null ? (file.problem?.code.toLowerCase() ?? "skipped") : counted(file.lines, "line");
    return { text: `${fileLabel(file)} ${detail}` };
  });
  return renderListing(entries, options, "Narrow the pattern, or raise the budget.");
}
