import { profileOf } from "@codereach/languages";
import {
  baseNameOf,
  byKeys,
  type Caveat,
  compareSymbols,
  type FileRole,
  type FileRow,
  fileId,
  type Graph,
  groupBy,
  isFileId,
  pathBelow,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { checkDepth } from "../impact/impact.js";
import { lookUpFiles, rankOfRole } from "../roles.js";
import { type Area, findArea } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { unreadIn } from "./imports.js";

export interface TreeEntry {
  repo: string;
  path: string;
  /** Its path below the entry that holds it. A chain of folders with nothing else in them is one entry. */
  name: string;
  isFolder: boolean;
  /** 1 for what lies directly in the folder that was asked about. */
  depth: number;
  files: number;
  lines: number;
  /** For a folder, the role that comes first among its files'. */
  role: FileRole;
  /** The first sentence of a file's doc comment; for a folder, that of the file which stands for it. */
  summary: string;
}

export interface Tree {
  area: Area;
  /** Each folder is followed by what it holds. */
  entries: TreeEntry[];
  caveats: Caveat[];
}

/** Without a depth, the tree goes as deep as it can in about this many entries. */
const COMFORTABLE = 120;

function standsFor(folder: string, { path }: FileRow): boolean {
  const name = pathBelow(folder, path);
  return !!name && !name.includes("/") && !!profileOf(path)?.modules?.folderFile?.test(name);
}

export const summaryOfFolder = (folder: string, files: readonly FileRow[]): string =>
  files.find((file) => standsFor(folder, file))?.summary ?? "";

function entryOf(files: FileRow[], path: string, name: string, depth: number): TreeEntry[] {
  const [first] = files.toSorted(byKeys((file) => rankOfRole(file.role)));
  if (!first) return [];
  const isFolder = first.path !== path;
  const summary = isFolder ? summaryOfFolder(path, files) : first.summary;
  const lines = files.reduce((sum, file) => sum + file.lines, 0);
  const { repo, role } = first;
  return [{ repo, path, name, isFolder, depth, files: files.length, lines, role, summary }];
}

export const childrenOf = (folder: string, files: FileRow[]): Map<string, FileRow[]> =>
  groupBy(files, ({ path }) => {
    const end = path.indexOf("/", folder.length + 1);
    return end < 0 ? path : path.slice(0, end);
  });

/** Goes down from a folder for as long as it holds one folder and nothing else. */
function descend(folder: string, files: FileRow[]): string {
  for (let path = folder; ; ) {
    const [only, other] = childrenOf(path, files).keys();
    if (only === undefined || other !== undefined || only === files[0]?.path) return path;
    path = only;
  }
}

function entriesIn(folder: string, files: FileRow[], depth: number, deepest: number): TreeEntry[] {
  const children = [...childrenOf(folder, files)].map(([child, inside]) => {
    const isFolder = child !== inside[0]?.path;
    return { path: isFolder ? descend(child, inside) : child, inside, isFolder };
  });
  children.sort(
    byKeys(
      ({ isFolder }) => Number(!isFolder),
      ({ path }) => path,
    ),
  );
  return children.flatMap(({ path, inside, isFolder }) => [
    ...entryOf(inside, path, pathBelow(folder, path) ?? path, depth),
    ...(isFolder && depth < deepest ? entriesIn(path, inside, depth + 1, deepest) : []),
  ]);
}

function comfortableEntries(folder: string, files: FileRow[]): TreeEntry[] {
  let entries = entriesIn(folder, files, 1, 1);
  for (let depth = 2; ; depth++) {
    const deeper = entriesIn(folder, files, 1, depth);
    if (deeper.length === entries.length || deeper.length > COMFORTABLE) return entries;
    entries = deeper;
  }
}

/** The source files below a folder, or with `all` every file. Where there is no source, the other files show. */
export async function treeOf(
  scope: Scope,
  path?: string | null,
  { depth, all }: { depth?: number | null; all?: boolean | null } = {},
): Promise<Tree> {
  if (depth != null) checkDepth(depth);
  const area = await findArea(scope, path);
  const source = area.files.filter(({ language }) => language);
  const files = all || source.length === 0 ? area.files : source;
  const caveats = await unreadIn(scope, area);
  if (files[0]?.path === area.path)
    return { area, entries: entryOf(files, area.path, baseNameOf(area.path), 1), caveats };
  const entries = depth == null ? comfortableEntries(area.path, files) : entriesIn(area.path, files, 1, depth);
  return { area, entries, caveats };
}

const MAX_NAMES = 6;

/** The main top-level names of each file, keyed by `fileId`: the exported ones, and the largest of those. */
export async function mainNamesOf(graph: Graph, files: readonly { repo: string; path: string }[]) {
  const fileAt = await lookUpFiles(graph, files);
  const symbols = await graph.reader.symbolsIn(files.filter((file) => fileAt(file).role !== "TEST"));
  const topLevel = symbols.filter(
    ({ parent, kind }) => parent && isFileId(parent) && kind !== "TEST" && kind !== "NAMESPACE",
  );
  const byWeight = byKeys<SymbolRow>(({ startLine, endLine }) => startLine - endLine);
  const names = new Map<SymbolId, string[]>();
  for (const [id, own] of groupBy(topLevel.sort(compareSymbols), ({ repo, path }) => fileId(repo, path))) {
    const main = own.some(({ exported }) => exported) ? own.filter(({ exported }) => exported) : own;
    names.set(id, [...new Set(main.sort(byWeight).map(({ name }) => name))].slice(0, MAX_NAMES));
  }
  return names;
}
