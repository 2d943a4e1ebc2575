import { posix } from "node:path";
import type { Scope } from "@codereach/analysis";

/** A path below the caller's folder where something is there, and else as it was given. */
export async function pathIn({ subject, repo, folder }: Scope, path: string): Promise<string> {
  if (repo === null || folder === "" || posix.isAbsolute(path)) return path;
  const joined = posix.join(folder, path).replace(/\/$/, "");
  if (!joined.startsWith("..") && /^\.\.?(?:\/|$)/.test(path)) return joined;
  return (await subject.reader.files(repo, joined)).length > 0 ? joined : path;
}
