import { posix } from "node:path";
import { baseNameOf, folderOf } from "@codereach/model";
import type { Packages, SourceTree } from "../../language.js";
import { foldersAbove, type Manifest, readManifests } from "../../linker/manifests.js";
import { entriesOf, isCompilationDatabase } from "./compile-commands.js";

export const isBuildFile = (path: string): boolean =>
  baseNameOf(path) === "CMakeLists.txt" || path.endsWith(".cmake") || isCompilationDatabase(path);

interface Command {
  /** In lower case, since CMake ignores the case of commands. */
  name: string;
  args: string[];
}

const PIECE = /#\[(=*)\[[\s\S]*?(?:\]\1\]|$)|#.*|\[(=*)\[[\s\S]*?(?:\]\2\]|$)|"(?:[^"\\]|\\[\s\S])*"?|[()]|[^\s()"#]+/g;
const MAX_VALUE = 1000;

/** The commands of a script, with the variables replaced that it sets itself. Conditions are not evaluated. */
function commandsOf(text: string): Command[] {
  const commands: Command[] = [];
  const variables = new Map<string, string>();
  const expand = (word: string): string =>
    word.replace(/\$\{(\w+)\}/g, (written, name) => variables.get(name) ?? written).slice(0, MAX_VALUE);
  let [depth, name] = [0, ""];
  for (const [piece] of text.matchAll(PIECE)) {
    const command = commands.at(-1);
    if (piece === "(") {
      if (depth++ === 0) commands.push({ name: name.toLowerCase(), args: [] });
    } else if (piece === ")") {
      depth = Math.max(depth - 1, 0);
      const [first = "", ...values] = command?.args ?? [];
      if (command?.name === "set" && values[0]) variables.set(first, values.join(";"));
      if (command?.name === "project") variables.set("PROJECT_NAME", first);
    } else if (!piece.startsWith("#")) {
      if (depth === 0) name = piece;
      else command?.args.push(...expand(piece.replace(/^"|"$/g, "")).split(";"));
    }
  }
  return commands;
}

const isLiteral = (word: string | undefined): word is string => word !== undefined && /^\w[\w.+-]*$/.test(word);
const versionIn = (word: string | undefined): string | null => (word && /^v?\d[\d.]*$/.test(word) ? word : null);
const after = (args: readonly string[], keyword: string): string | undefined =>
  args.includes(keyword) ? args[args.indexOf(keyword) + 1] : undefined;

function needsOf({ name, args }: Command): { name: string | undefined; range: string | null }[] {
  if (name === "find_package" || name === "find_dependency") return [{ name: args[0], range: versionIn(args[1]) }];
  if (name === "fetchcontent_declare" || name === "externalproject_add") {
    return [{ name: args[0], range: versionIn(after(args, "GIT_TAG")) }];
  }
  if (name === "cpmaddpackage") {
    return [
      { name: after(args, "NAME") ?? /\/([\w.-]+)/.exec(args[0] ?? "")?.[1], range: versionIn(after(args, "VERSION")) },
    ];
  }
  const modules = name === "pkg_check_modules" ? args.slice(1).filter((word) => /^[a-z]/.test(word)) : [];
  return modules.map((word) => ({ name: word.split(/[<>=]/)[0], range: versionIn(word.split(">=")[1]) }));
}

/** `find_package(LibUV)` finds `project(libuv)`, and people spell both in any case. */
export const canonicalName = (name: string): string => name.toLowerCase();

function parseManifest(path: string, texts: ReadonlyMap<string, string>): Manifest {
  if (isCompilationDatabase(path)) {
    // It names no packages, and is read here so that a broken one is reported.
    entriesOf(texts.get(path) ?? "");
    return { needs: [] };
  }
  const commands = commandsOf(texts.get(path) ?? "");
  const needs = commands
    .flatMap(needsOf)
    .flatMap(({ name, range }) => (isLiteral(name) ? { name: canonicalName(name), range } : []));
  const { args = [] } = (!path.endsWith(".cmake") && commands.find(({ name }) => name === "project")) || {};
  const [name] = args;
  const provides = isLiteral(name)
    ? { name: canonicalName(name), version: versionIn(after(args, "VERSION")) }
    : undefined;
  return { provides, needs };
}

export const readCmakePackages = (tree: SourceTree): Promise<Packages> =>
  readManifests(tree, "cmake", isBuildFile, parseManifest);

/** The folders that a repository's scripts put on the include path, for any of its targets. */
export function includeFoldersOf(configs: ReadonlyMap<string, string>): string[] {
  const scripts = [...configs].filter(([path]) => baseNameOf(path) === "CMakeLists.txt");
  const projects = new Set(
    scripts.filter(([, text]) => /^[ \t]*project\s*\(/im.test(text)).map(([path]) => folderOf(path)),
  );
  return scripts.flatMap(([path, text]) => {
    const project = foldersAbove(path).find((folder) => projects.has(folder)) ?? "";
    return commandsOf(text)
      .filter(({ name }) => name.endsWith("include_directories"))
      .flatMap(({ name, args }) => args.slice(name.startsWith("target") ? 1 : 0))
      .flatMap((word) => {
        const written = word.replace(/^\$<BUILD_INTERFACE:(.*)>$/, "$1");
        const [, variable = "", rest = written] = /^\$\{(\w+_(?:SOURCE|LIST)_DIR)\}(.*)/.exec(written) ?? [];
        const base = variable === "" || variable.includes("CURRENT") ? folderOf(path) : project;
        return rest.includes("$") || /^[A-Z]+$/.test(rest)
          ? []
          : posix.join(".", base, rest).replace(/^\.\/?$|\/$/, "");
      });
  });
}
