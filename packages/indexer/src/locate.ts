import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CodereachError, type LocatedSource } from "@codereach/model";
import { type Checkout, findCheckout, pathInside } from "./git/checkout.js";
import { tryGit } from "./git/run.js";
import { checkBranch, checkUrl, looksLikeUrl } from "./git/urls.js";

function nameFrom(text: string): string {
  const name = text
    .normalize("NFC")
    .replace(/(?<=.)\.git$/, "")
    .replace(/[^\p{L}\p{N}\p{M}_.@+-]+|\.{2,}/gu, "-")
    .replace(/^[^\p{L}\p{N}_]+|-+$/gu, "");
  return [...name].slice(0, 100).join("") || "repository";
}

function urlSource(url: string, branch: string | undefined): LocatedSource {
  const location = checkUrl(url);
  const last =
    location
      .replace(/\/\.git$/, "")
      .split(/[/:]/)
      .at(-1) ?? "";
  return {
    source: { kind: "url", location, branch: branch === undefined ? null : checkBranch(branch) },
    defaultName: nameFrom(new URLSearchParams(`name=${last.replaceAll("+", "%2B")}`).get("name") ?? last),
  };
}

function holdsHome(folder: string): boolean {
  const home = existsSync(homedir()) ? realpathSync.native(homedir()) : homedir();
  return dirname(folder) === folder || pathInside(folder, home) !== null;
}

/** A folder that a repository ignores, or that merely lies in a home folder of tracked dotfiles, is not part of it. */
async function belongsTo({ root, bare }: Checkout, folder: string): Promise<boolean> {
  if (bare || root === folder) return true;
  return !holdsHome(root) && (await tryGit(folder, ["check-ignore", "--quiet", "."])).status !== 0;
}

/** Worktrees are named after the main one, so that all of them find the same index. */
function nameOfCheckout({ root, location, bare }: Checkout): string {
  if (basename(location).startsWith(".")) return basename(dirname(location));
  return basename(bare || location.endsWith(".git") ? location : root);
}

/** Finds what a URL or a folder stands for. Nothing is fetched. */
export async function locateSource(input: string, { branch }: { branch?: string } = {}): Promise<LocatedSource> {
  if (input.trim() === "" || input.includes("\0")) {
    throw new CodereachError("BAD_SOURCE", "The source is empty or not a path. Give a folder or a git URL.");
  }
  if (!existsSync(input)) {
    if (looksLikeUrl(input.trim())) return urlSource(input.trim(), branch);
    throw new CodereachError("BAD_SOURCE", `There is no folder ${resolve(input)}. Give a folder or a git URL.`);
  }
  const folder = realpathSync.native(input);
  if (!statSync(folder).isDirectory()) {
    throw new CodereachError("BAD_SOURCE", `${folder} is a file. Give the folder that holds it.`);
  }
  if (holdsHome(folder)) {
    throw new CodereachError(
      "LIMIT_EXCEEDED",
      `${folder} is, or holds, your home folder. Give the folder of one project.`,
    );
  }

  const checkout = await findCheckout(folder);
  if (checkout === null || !(await belongsTo(checkout, folder))) {
    if (branch === undefined)
      return { source: { kind: "folder", location: folder }, defaultName: nameFrom(basename(folder)) };
    throw new CodereachError(
      "BAD_SOURCE",
      `${folder} is not a git repository, so it has no branches. Leave out --branch.`,
    );
  }
  const { root, location } = checkout;
  // Inside .git, the checkout around it is meant.
  if (checkout.bare && basename(location) === ".git" && (await findCheckout(dirname(location)))?.bare === false) {
    return locateSource(dirname(location), { branch });
  }
  const defaultName = nameFrom(nameOfCheckout(checkout));
  // A checkout's HEAD moves between branches, so one branch of it is followed through a mirror.
  if (branch !== undefined) return { ...urlSource(pathToFileURL(root).href, branch), defaultName };
  return { source: { kind: "git", location, worktree: root }, defaultName };
}
