import { profileOf } from "@codereach/languages";
import {
  compareSymbols,
  fileId,
  folderOf,
  type Graph,
  groupBy,
  isFileId,
  parseId,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { sharesFolder, siblingsOf } from "./namespaces.js";

const TYPE_KINDS = new Set(["CLASS", "INTERFACE", "TYPE", "ENUM"]);
const RUNNING_KINDS = new Set(["FUNCTION", "METHOD", "CONSTRUCTOR", "TEST"]);

export const isType = (symbol: SymbolRow): boolean => TYPE_KINDS.has(symbol.kind);

/** Whether the symbol is code that runs as one piece, so that what it declares is local to it. */
export const hasBody = (symbol: SymbolRow): boolean =>
  RUNNING_KINDS.has(symbol.kind) && !symbol.modifiers.includes("suite");

/** The symbols of the files that may hold members of these ones. A type's methods may lie all over its namespace. */
async function neighbours(graph: Graph, symbols: readonly SymbolRow[]): Promise<SymbolRow[]> {
  const files = new Map(symbols.map(({ repo, path }) => [`${repo}\n${path}`, { repo, path }]));
  const spread = symbols.filter((symbol) => isType(symbol) && sharesFolder(symbol.path));
  for (const types of groupBy(spread, ({ repo, path }) => `${repo}\n${folderOf(path)}`).values()) {
    const [first] = types;
    if (!first) continue;
    const below = await graph.reader.files(first.repo, folderOf(first.path) || undefined);
    const oneOfEachLanguage = new Map(types.map(({ path }) => [profileOf(path), path])).values();
    for (const { repo, path } of [...oneOfEachLanguage].flatMap((own) => siblingsOf(own, below))) {
      files.set(`${repo}\n${path}`, { repo, path });
    }
  }
  return (await graph.reader.symbolsIn([...files.values()])).sort(compareSymbols);
}

/** Looks up direct members. A method declared apart from its type has its file as parent, and the type in its id. */
function membersAmong(all: readonly SymbolRow[]): (outer: SymbolRow) => SymbolRow[] {
  const children = groupBy(all, (symbol) => symbol.parent);
  const typeKey = ({ repo, path, id }: SymbolRow): string =>
    `${repo}\n${folderOf(path)}\n${parseId(id)?.segments[0]?.name}`;
  let apart: Map<string, SymbolRow[]> | undefined;
  return (outer) => {
    const inside = children.get(outer.id) ?? [];
    if (!isType(outer) || !isFileId(outer.parent ?? "")) return [...inside];
    apart ??= groupBy(
      all.filter(({ kind, parent }) => kind === "METHOD" && parent && isFileId(parent)),
      typeKey,
    );
    return [...inside, ...(apart.get(typeKey(outer)) ?? [])];
  };
}

/** What each symbol directly contains, in source order. */
export async function membersOf(graph: Graph, symbols: readonly SymbolRow[]): Promise<Map<SymbolId, SymbolRow[]>> {
  const members = membersAmong(await neighbours(graph, symbols));
  return new Map(symbols.map((symbol) => [symbol.id, members(symbol)]));
}

/** Each symbol, followed by everything inside it. */
export async function contentsOf(graph: Graph, symbols: readonly SymbolRow[]): Promise<Map<SymbolId, SymbolRow[]>> {
  const all = await neighbours(graph, symbols);
  const members = membersAmong(all);
  const byFile = groupBy(symbols.some(({ kind }) => kind === "FILE") ? all : [], ({ repo, path }) =>
    fileId(repo, path),
  );
  const inside = (outer: SymbolRow): SymbolRow[] => {
    if (outer.kind === "FILE") return [outer, ...(byFile.get(outer.id) ?? []).filter(({ kind }) => kind !== "FILE")];
    const found = [outer];
    for (const symbol of found) found.push(...members(symbol));
    return found;
  };
  return new Map(symbols.map((symbol) => [symbol.id, inside(symbol)]));
}

/** For each local declaration, the nearest function, method or test case around it. */
export async function hostsOf(graph: Graph, symbols: readonly SymbolRow[]): Promise<Map<SymbolId, SymbolRow>> {
  const hosts = new Map<SymbolId, SymbolRow>();
  let climbing = symbols.map((symbol) => ({ id: symbol.id, at: symbol.parent }));
  for (;;) {
    const parents = await graph.symbols(climbing.flatMap(({ at }) => (at && !isFileId(at) ? at : [])));
    if (parents.size === 0) return hosts;
    climbing = climbing.flatMap(({ id, at }) => {
      const parent = at ? parents.get(at) : undefined;
      if (parent && hasBody(parent)) hosts.set(id, parent);
      return parent && !hasBody(parent) ? { id, at: parent.parent } : [];
    });
  }
}
