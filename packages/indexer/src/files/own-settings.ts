import {
  type FileProblem,
  NO_PROJECT_SETTINGS,
  PROJECT_FILE,
  type ProjectSettings,
  readProjectSettings,
} from "@codereach/model";
import { decode } from "./decode.js";
import { matcherOf } from "./selection.js";
import type { FileLimits, ReadFile, Tree } from "./tree.js";

const MOST_MISTAKES = 10;

const settingsOf = async (file: ReadFile | null | undefined): Promise<ProjectSettings> =>
  file && !file.entry.skip ? readProjectSettings(await decode(file.bytes)) : NO_PROJECT_SETTINGS;

/** The settings of a tree that is being listed. An operator's limits hold for their file as for any other. */
export async function ownSettings(
  limits: FileLimits,
  read: () => Promise<ReadFile | null | undefined>,
): Promise<ProjectSettings> {
  const file = (await matcherOf(limits.exclude))(PROJECT_FILE) ? null : await read();
  const settings = await settingsOf(file);
  return { ...settings, exclude: limits.ownExclude ?? settings.exclude };
}

/** The settings of a tree that has been listed. */
export async function settingsIn(tree: Tree): Promise<ProjectSettings> {
  const entry = tree.entries.find(({ path, skip }) => path === PROJECT_FILE && !skip);
  return settingsOf(entry && (await tree.read([entry]))[0]);
}

export function problemOf({ mistakes }: ProjectSettings): FileProblem | null {
  const more = mistakes.length > MOST_MISTAKES ? " There are more mistakes." : "";
  return mistakes.length > 0
    ? { code: "BAD_MANIFEST", message: mistakes.slice(0, MOST_MISTAKES).join(" ") + more }
    : null;
}

/** The folder or file at or below which all matches of a pattern lie. It is empty for the root. */
export function startOf(pattern: string): string {
  const segments = pattern.replace(/\/+$/, "").split("/");
  const end = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  const fixed = segments.length > 1 ? segments.slice(0, end < 0 ? undefined : end) : [];
  return fixed.filter((segment) => segment !== "" && segment !== ".").join("/");
}
