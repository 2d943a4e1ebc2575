import type { Review } from "@codereach/analysis/review/result";
import type { FileRef } from "@codereach/model";

/** Where each repository can be browsed, by name: `https://github.com/owner/name`. */
export type WebUrls = ReadonlyMap<string, string>;

/** The web address that goes with a git remote, without any credential in it; null for a path or another protocol. */
export function webUrlOf(remote: string): string | null {
  const scp = /^[\w.-]+@([\w.-]+):(?!\/\/)(.+)$/.exec(remote);
  const text = scp ? `ssh://${scp[1]}/${scp[2]}` : remote;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url?.hostname || !["https:", "http:", "ssh:", "git:"].includes(url.protocol)) return null;
  const origin = url.protocol.startsWith("http") ? url.origin : `https://${url.hostname}`;
  return origin + url.pathname.replace(/(\.git)?\/*$/, "");
}

const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export type LinkTo = (
  file: FileRef & { commit?: string | null },
  line: number,
  side?: "base" | "head",
) => string | null;

/** Links to a line at a commit. A file with uncommitted edits has none, since no commit holds that line. */
export function permalinks(review: Review, urls: WebUrls = new Map()): LinkTo {
  const edited = new Set(review.changedPaths);
  const foreign = new Map([...review.broken, ...review.reach].map(({ site }) => [site.repo, site.commit]));
  return ({ repo, path }, line, side = "head") => {
    const url = urls.get(repo);
    const { dirty, commit } = repo === review.repo ? review[side] : { dirty: false, commit: foreign.get(repo) };
    if (!url || !commit || (dirty && edited.has(path))) return null;
    const target = `${url}/blob/${dirty ? review.base.commit : commit}/${encodePath(path)}#L${line}`;
    return target.replace(
      /[()\s<>"'`\\]/g,
      (char) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
    );
  };
}
