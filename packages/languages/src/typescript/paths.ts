import { posix } from "node:path";
import { folderOf } from "@codereach/model";
import { hasExtensionOf } from "../language.js";
import { profile } from "./profile/index.js";

export const isSourcePath = (path: string): boolean => hasExtensionOf(profile, path);

export const isRelative = (specifier: string): boolean => /^\.\.?(?:\/|$)/.test(specifier);

const NOT_NORMAL = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** Joins to a path within a repository, whose root is the empty string. */
export function joinPath(...parts: string[]): string {
  const plain = parts.filter(Boolean).join("/");
  if (!NOT_NORMAL.test(plain)) return plain;
  const joined = posix.join(".", ...parts).replace(/\/$/, "");
  return joined === "." ? "" : joined;
}

/** The folders around a path, innermost first. */
export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== ""; ) {
    folder = folderOf(folder);
    yield folder;
  }
}

/** The entry of a map of patterns, each with at most one `*`, that fits best, and what the `*` stood for. */
export function matchPattern<T>(patterns: Record<string, T>, text: string): { value: T; star: string } | undefined {
  let best: { value: T; star: string; prefix: number } | undefined;
  for (const [pattern, value] of Object.entries(patterns)) {
    if (pattern === text) return { value, star: "" };
    const [prefix = "", suffix] = pattern.split("*");
    if (suffix === undefined || text.length < prefix.length + suffix.length) continue;
    if (!text.startsWith(prefix) || !text.endsWith(suffix)) continue;
    const star = text.slice(prefix.length, text.length - suffix.length);
    const better =
      !best || prefix.length > best.prefix || (prefix.length === best.prefix && star.length < best.star.length);
    if (better) best = { value, star, prefix: prefix.length };
  }
  return best;
}

/** Splits a bare specifier into an npm package's name and the rest; undefined when no package can have that name. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } | undefined {
  const [, name, subpath = ""] = /^((?:@\w[\w.~-]*\/)?\w[\w.~-]*)(?:@[^/]*)?(?:\/(.*))?$/.exec(specifier) ?? [];
  return name === undefined ? undefined : { name, subpath };
}
