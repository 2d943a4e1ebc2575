import { byKeys, type FileRef, fileId, repoOfId, type StoreReader, type SymbolRow } from "@codereach/model";
import type { Lookup, Memory } from "./row-cache.js";

export const idOfFile = ({ repo, path }: FileRef): string => fileId(repo, path);

/** Stores cut by code point. JavaScript sorts by UTF-16 unit, which is the same for a text without surrogates. */
export const isSortedAlike = (text: string): boolean => !/[\uD800-\uDFFF\uFFFF]/.test(text);

export const SYMBOLS: Lookup<SymbolRow> = { call: "symbol", repoOf: repoOfId, nameOf: ({ id }) => id };
export const IN_FILE: Lookup<SymbolRow> = { call: "symbolsIn", repoOf: repoOfId, nameOf: idOfFile };
export const NAMED: Lookup<SymbolRow> = { call: "named", nameOf: ({ name }) => name.toLowerCase() };

/** Reads by file, for the files whose ids are missing. */
export function byFile<Found>(refs: readonly FileRef[], read: (refs: FileRef[]) => Promise<Found[]>) {
  const refOf = new Map(refs.map((ref) => [idOfFile(ref), ref]));
  return [refOf.keys(), (missing: string[]) => read(missing.flatMap((id) => refOf.get(id) ?? []))] as const;
}

/** A symbol that was found in another way is often asked for by its id next. */
export function noteSymbols(memory: Memory, symbols: SymbolRow[]): SymbolRow[] {
  for (const symbol of symbols) memory.set(SYMBOLS, symbol.id, [symbol]);
  return symbols;
}

export function cachedSymbols(
  memory: Memory,
  reader: () => Pick<StoreReader, "symbols" | "symbolsIn" | "symbolsNamed">,
): Pick<StoreReader, "symbols" | "symbolsIn" | "symbolsNamed"> {
  return {
    symbols: (ids) => memory.recall(SYMBOLS, ids, (missing) => reader().symbols(missing)),
    symbolsIn: (refs) =>
      memory.recall(
        IN_FILE,
        ...byFile(refs, async (missing) => noteSymbols(memory, await reader().symbolsIn(missing))),
      ),
    async symbolsNamed(names, limit) {
      const folded = names.map((name) => name.toLowerCase());
      const { known, missing } = memory.split(NAMED, folded);
      const found = missing.length > 0 ? await reader().symbolsNamed(missing, limit) : [];
      if (found.length < limit) memory.keep(NAMED, missing, noteSymbols(memory, found));
      const all = known.concat(found);
      if (!all.every(({ id }) => isSortedAlike(id))) return reader().symbolsNamed(names, limit);
      return all.sort(byKeys(({ id }) => id)).slice(0, limit);
    },
  };
}
