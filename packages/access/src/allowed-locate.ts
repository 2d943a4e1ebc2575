import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { CodereachError, type LocatedSource, type Source } from "@codereach/model";
import { type AllowedSources, checkFolder, checkHost } from "./allowed-sources.js";

export type Locate = (input: string, branch?: string) => Promise<LocatedSource>;

const pathsOf = (source: Source): string[] =>
  source.kind === "git" ? [source.location, source.worktree] : [source.location];

/** A URL parser folds `..` away, while git follows it from wherever a link leads. */
function folderOfUrl(url: string): string {
  try {
    if (url.startsWith("file:///") && !decodeURIComponent(url).split("/").includes("..")) return fileURLToPath(url);
  } catch {
    // A wrong escape; reported below.
  }
  throw new CodereachError("BAD_SOURCE", "A file URL must be file:/// and a plain path. Give the folder instead.");
}

/**
 * Locates a source, and refuses one that is neither allowed nor indexed already. A path is checked before anything is
 * read there, and again once it is known which repository it stands for.
 */
export async function locateAllowed(
  locate: Locate,
  allowed: AllowedSources,
  indexed: readonly Source[],
  input: string,
  branch?: string,
): Promise<LocatedSource> {
  const known = new Set(indexed.flatMap(pathsOf));
  if (isAbsolute(input) && !known.has(input)) checkFolder(allowed, input);
  const located = await locate(input, branch);
  const { kind, location } = located.source;
  const unknown = pathsOf(located.source).filter((path) => !known.has(path));
  if (kind !== "url") for (const path of unknown) checkFolder(allowed, path);
  else if (unknown.length === 0) return located;
  else if (!location.startsWith("file:")) checkHost(allowed, location);
  else if ((await locateAllowed(locate, allowed, indexed, folderOfUrl(location))).source.kind === "folder") {
    // Git would go on to NAME.git beside it, which nothing has checked.
    throw new CodereachError("BAD_SOURCE", "The file URL names no git repository. Give the folder instead.");
  }
  return located;
}
