import type { EdgeRow } from "../edges.js";
import type { Lines } from "../lines.js";
import type { Parameter, Position, SymbolRow } from "../symbols.js";
import type { WrittenUse } from "./review.js";

/** What a plan needs to know of a language. By default a rename replaces the name at each declaration and use. */
export interface EditRules {
  /** Reads the list that opens at `open` in a signature that someone typed; null when it does not close. */
  readParameters?(signature: string, open: number, target: SymbolRow): Parameter[] | null;
  /** Where a top-level symbol's file must move when the symbol is renamed; undefined when it stays. */
  pathAfterRename?(symbol: SymbolRow, newName: string): string | undefined;
  /**
   * The other ways to write a symbol that has this name, such as the getter and the setter of a property in a relative.
   * The lists for two names are in the same order.
   */
  spellings?(symbol: SymbolRow, name: string): string[];
  /** Declarations of the same kind and qualified name that are one thing, such as a stub and its implementation. */
  variants?: {
    /** The files that may hold one, besides those of the symbol's own module. */
    otherPaths?(path: string): string[];
    areAlike(symbol: SymbolRow, other: SymbolRow): boolean;
  };
  /** Matches the text after a name that makes it a key or a named argument, which may stand for a member. */
  afterMemberKey?: RegExp;
  /** In `{ name: value }`, the name is a key or a label, and does not refer to a variable. */
  bareKeys?: boolean;
  keys?: KeyRules;
  /** Further places, with no edge, where a file exports one of its declarations by name. */
  exportedNames?(name: string, lines: Lines): Position[];
  /** The uses, with no edge, of a field as the parameter that declares it. `siblings` are the symbols of its file. */
  usesAsParameter?(
    field: SymbolRow,
    siblings: readonly SymbolRow[],
    lines: Lines,
  ): (Position & { isShorthand: boolean })[];
}

/**
 * For a language whose graph follows a value into an object's key, and a member out into a local. The key and the local
 * are other names that happen to be spelt alike, so a rename must tell them apart.
 */
export interface KeyRules {
  /** Spells out a shorthand. */
  pair(key: string, value: string): string;
  /** Whether a use puts its target into an object under a key of the same name. */
  makesKey(use: WrittenUse): boolean;
  /** Whether a member's name with no receiver is the member itself, and not a local. */
  isWrittenAsKey(use: WrittenUse): boolean;
  /** Whether `receiver.name` reads a module or one of these namespaces, and not some object's key. */
  readsModule(use: WrittenUse, edgesOfFile: readonly EdgeRow[], namespaces: ReadonlySet<string>): boolean;
}
