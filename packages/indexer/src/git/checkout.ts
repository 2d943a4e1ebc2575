import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { CodereachError } from "@codereach/model";
import { gitFailure, tryGit } from "./run.js";

export type ObjectFormat = "sha1" | "sha256";

/** A working tree or a bare repository, as it was when opened. */
export interface Checkout {
  /** The top of the working tree, or the git directory when there is none. */
  root: string;
  bare: boolean;
  /** The git directory that all worktrees share. */
  location: string;
  /** The one with this worktree's own HEAD and index. */
  gitDirectory: string;
  format: ObjectFormat;
  /** Null before the first commit. */
  head: string | null;
}

/** The path from a folder to something at or below it, with forward slashes; null when it lies elsewhere. */
export function pathInside(folder: string, path: string): string | null {
  const parts = relative(folder, path).split(sep);
  return parts[0] === ".." || isAbsolute(relative(folder, path)) ? null : parts.join("/");
}

function mayBeInRepository(directory: string): boolean {
  if (existsSync(join(directory, "HEAD")) && existsSync(join(directory, "objects"))) return true;
  for (let folder = directory; ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return true;
    if (dirname(folder) === folder) return false;
  }
}

const QUESTIONS = ["--is-inside-work-tree", "--show-object-format", "--git-common-dir", "--git-dir"];

/** The repository that holds a folder, or null when none does. A plain folder needs no git to be installed. */
export async function findCheckout(folder: string): Promise<Checkout | null> {
  const directory = existsSync(folder) ? realpathSync.native(folder) : null;
  if (directory === null || !mayBeInRepository(directory)) return null;
  const result = await tryGit(directory, ["rev-parse", ...QUESTIONS, "--show-cdup", "--verify", "--quiet", "HEAD"]);
  if (/dubious ownership|unsafe repository/.test(result.stderr)) {
    throw new CodereachError(
      "BAD_SOURCE",
      `git does not trust the repository at ${directory}, because another user owns it. If you trust it, add it to git's safe.directory setting.`,
    );
  }
  if (/cannot use bare repository/.test(result.stderr)) {
    throw new CodereachError(
      "BAD_SOURCE",
      `git's setting safe.bareRepository forbids reading the bare repository at ${directory}. Index it as ${pathToFileURL(directory)}.`,
    );
  }
  if (/not a git repository \(or any/.test(result.stderr)) return null;
  if (result.status > 1) throw gitFailure(directory, result);
  const [inside, format, common = "", own = "", ...rest] = result.stdout.toString().split("\n").slice(0, -1);
  const location = realpathSync.native(resolve(directory, common));
  const bare = inside !== "true";
  return {
    root: bare ? location : resolve(directory, rest[0] ?? ""),
    bare,
    location,
    gitDirectory: resolve(directory, own),
    format: format === "sha256" ? "sha256" : "sha1",
    head: result.status === 0 ? (rest.at(-1) ?? null) : null,
  };
}
