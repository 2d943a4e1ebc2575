import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import type { Client } from "../client.js";

/** An absolute path as seen from the current folder, from where the index resolves it. */
export function fromHere(path: string): string {
  if (!isAbsolute(path)) return path;
  let known = dirname(path);
  while (!existsSync(known) && known !== dirname(known)) known = dirname(known);
  const real = join(realpathSync(known), relative(known, path));
  return `./${relative(process.cwd(), real).replaceAll(sep, "/")}`.replace(/^\.\/(?=\.\.(?:\/|$))/, "");
}

/**
 * The index reads globs from the repository's root. One that starts with something in the current folder, as all do
 * that a shell has expanded, is meant from here.
 */
export function globFromRoot(given: string, { repo, checkout }: Client): string {
  if (!checkout || checkout.repo !== repo) return given;
  const not = given.startsWith("!") ? "!" : "";
  const glob = fromHere(given.slice(not.length));
  const [start = ""] = glob.split("/");
  if (!checkout.folder || !existsSync(start)) return not + glob;
  const folder = checkout.folder.replace(/[\\*?[\]{}]/g, "\\$&");
  return `${not}./${posix.join(existsSync(glob) ? checkout.folder : folder, glob)}`.replace(/\.\/\.\/?$/, ".");
}
