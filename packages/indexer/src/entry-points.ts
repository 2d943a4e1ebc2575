import type { SymbolRow } from "@codereach/model";
import { ownMatcherOf } from "./files/selection.js";

export type EntryMarker = (path: string, symbols: SymbolRow[]) => SymbolRow[];

/** Marks what a repository's settings call entry points: a file with all that it exports, or one named symbol. */
export async function entryMarker(entryPoints: readonly string[]): Promise<EntryMarker> {
  const rules = await Promise.all(
    entryPoints.map(async (written) => {
      const [pattern = "", name] = written.split("#");
      return { name, matches: await ownMatcherOf([pattern]) };
    }),
  );
  return (path, symbols) => {
    const names = rules.filter(({ matches }) => matches(path)).map(({ name }) => name);
    const isEntry = ({ kind, exported, name, qualifiedName }: SymbolRow): boolean =>
      names.some((it) => (it ? it === name || it === qualifiedName : exported || kind === "FILE"));
    return symbols.map((symbol) =>
      isEntry(symbol) && !symbol.modifiers.includes("entry")
        ? { ...symbol, modifiers: [...symbol.modifiers, "entry" as const].sort() }
        : symbol,
    );
  };
}
