import { posix } from "node:path";
import { baseNameOf } from "@codereach/model";
import { dig, listOf, stringOf } from "../../linker/manifests.js";

export const isCompilationDatabase = (path: string): boolean => baseNameOf(path) === "compile_commands.json";

/** How one file is compiled. */
export interface Flags {
  /** From the repository's root, in the order of the search. */
  folders: string[];
  macros: Map<string, boolean>;
}

export function entriesOf(text: string): unknown[] {
  const entries: unknown = JSON.parse(text);
  if (!Array.isArray(entries)) throw new Error("A compilation database is a list of commands");
  return entries;
}

function wordsOf(entry: unknown): string[] {
  const command = stringOf(dig(entry, "command"))?.match(/(?:"[^"]*"|[^\s"])+/g) ?? [];
  const listed = listOf(dig(entry, "arguments")).flatMap((word) => stringOf(word) ?? []);
  return listed.length > 0 ? listed : command.map((word) => word.replaceAll('"', ""));
}

/** A database holds the paths of the machine that wrote it. The longest ending that is a file here shows the root. */
function flagsOf(entry: unknown, isFile: (path: string) => boolean): [string, Flags][] {
  const slashed = (path: string | null): string => (path ?? "").replaceAll("\\", "/").replace(/^[A-Za-z]:/, "");
  const absolute = (path: string | null): string =>
    posix.resolve("/", slashed(stringOf(dig(entry, "directory"))), slashed(path));
  const parts = absolute(stringOf(dig(entry, "file")))
    .split("/")
    .slice(0, 100);
  const start = parts.findIndex((_, index) => isFile(parts.slice(index).join("/")));
  if (start < 0) return [];
  const root = parts.slice(0, start).join("/") || "/";
  const flags: Flags = { folders: [], macros: new Map() };
  const words = wordsOf(entry);
  for (const [index, word] of words.entries()) {
    const [, flag, attached] = /^-(I|isystem|iquote|D|U)(.*)/.exec(word) ?? [];
    const operand = attached || (words[index + 1] ?? "");
    const [macro = "", value] = operand.split("=");
    if (flag === "D" || flag === "U") flags.macros.set(macro, flag === "D" && value !== "0");
    else if (flag) flags.folders.push(posix.relative(root, absolute(operand)));
  }
  return [[parts.slice(start).join("/"), flags]];
}

/** By file. A database that cannot be read is reported with the manifests, and gives no flags. */
export function compileFlagsOf(
  configs: ReadonlyMap<string, string>,
  isFile: (path: string) => boolean,
): Map<string, Flags> {
  const entries = [...configs].flatMap(([path, text]) => {
    try {
      return isCompilationDatabase(path) ? entriesOf(text) : [];
    } catch {
      return [];
    }
  });
  return new Map(entries.flatMap((entry) => flagsOf(entry, isFile)).reverse());
}
