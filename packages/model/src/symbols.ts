import { byKeys } from "./collections.js";
import type { SymbolId } from "./ids.js";

export const SYMBOL_KINDS = [
  "FILE",
  "CLASS",
  "INTERFACE",
  "TYPE",
  "ENUM",
  "FUNCTION",
  "METHOD",
  "CONSTRUCTOR",
  "FIELD",
  "VARIABLE",
  "TEST",
  "NAMESPACE",
  "ROUTE",
] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

export type Modifier =
  | "abstract"
  | "async"
  | "static"
  | "private"
  | "protected"
  | "readonly"
  /** A getter, a setter or a Python property: used by reading or writing it. */
  | "accessor"
  /** An interface member that implementations may leave out. */
  | "optional"
  /** The default export of its module. */
  | "default"
  /** Carries a decorator or an annotation, so a framework may be what calls it. */
  | "decorated"
  /** Run by the language or a runner with no use in the source: main, init, a script, a test hook. */
  | "entry"
  /** A TEST that only groups other tests, such as a `describe` block. */
  | "suite"
  /** Announces or adds to what is defined elsewhere, so its name means that definition, which refers to it. */
  | "prototype"
  /** Has no declaration of its own, such as a record's or Lombok's accessor; its range is that of its origin. */
  | "synthetic";

export interface Parameter {
  /** Empty for a destructuring pattern. */
  name: string;
  /** As written, without formatting. */
  type?: string;
  /** May be left out of a call. */
  optional?: true;
  /** Takes all remaining positional arguments, or all remaining named ones. */
  rest?: "positional" | "named";
  /** Can be passed in this way alone. */
  only?: "position" | "name";
}

/** This order is part of the stored formats: add to its end only. */
export const VISIBILITIES = ["public", "protected", "package", "private"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** What a declaration promises to its users and asks of its subtypes, besides its parameters. */
export interface Contract {
  /** What it declares that a call gives or throws, as `comparableType` spells it; empty when it declares nothing. */
  result: string;
  /** Its own, whatever that of the symbols around it. */
  visibility: Visibility;
  /** A member that a concrete subtype of its owner must supply. */
  required: boolean;
  /** A class that hands the making of its instances to other code, so that its constructors may not apply. */
  customCreation: boolean;
}

/** The contract of a public declaration that states nothing. */
export const PLAIN_CONTRACT: Contract = { result: "", visibility: "public", required: false, customCreation: false };

/** A written type without its spaces and quotes, so that formatting does not change it. */
export const comparableType = (written: string): string =>
  written
    .replace(/[\s"']+/g, "")
    .slice(0, MAX_SIGNATURE)
    .replace(/[\ud800-\udbff]$/, "");

/** A declaration as one version of one file has it. Lines and columns count from 1; columns are UTF-16 units. */
export interface SymbolRow {
  id: SymbolId;
  repo: string;
  path: string;
  kind: SymbolKind;
  /** A file's base name; a test's title. */
  name: string;
  /** `Outer.name`, without package or parameter types; a file's path. */
  qualifiedName: string;
  /** The symbol that CONTAINS this one; null for a file. */
  parent: SymbolId | null;
  /** First line of the declaration, with its decorators and without its doc comment. */
  startLine: number;
  startColumn: number;
  endLine: number;
  /** One past the last character. */
  endColumn: number;
  /** First line of the doc comment above the declaration; startLine when there is none. */
  docLine: number;
  nameLine: number;
  nameColumn: number;
  /** The head of the declaration on one line, at most MAX_SIGNATURE characters. */
  signature: string;
  /** The doc comment without its markers, at most MAX_DOC characters; empty when there is none. */
  doc: string;
  /** Reachable from other modules or packages by the language's rules. */
  exported: boolean;
  modifiers: Modifier[];
  /** One list for each way to call it, without the receiver; empty when it cannot be called. */
  overloads: Parameter[][];
  /** Further places where this declaration writes its name: overload signatures, a setter, a merged declaration. */
  otherNames: Position[];
  /** Of the head's tokens without the name, so that comments, formatting and a rename leave it alone. */
  signatureHash: string;
  /** Of the remaining tokens, without those of the symbols it contains. */
  bodyHash: string;
  /** Null is unknown: an older release wrote the row. Unknown never counts as changed. */
  contract: Contract | null;
}

export interface Position {
  line: number;
  column: number;
}

/** A position as one number, for use in a set or as a key. */
export const placeNumber = ({ line, column }: Position): number => column * 2 ** 26 + line;

export const MAX_SIGNATURE = 400;
export const MAX_DOC = 1200;

export const compareSymbols = byKeys<SymbolRow>(
  (symbol) => symbol.repo,
  (symbol) => symbol.path,
  (symbol) => symbol.startLine,
  (symbol) => symbol.startColumn,
  (symbol) => symbol.id,
);

/** The innermost of one file's symbols that covers a line, its doc comment included. */
export function enclosingSymbol(symbols: readonly SymbolRow[], line: number): SymbolRow | undefined {
  let best: SymbolRow | undefined;
  for (const symbol of symbols) {
    if (symbol.docLine > line || symbol.endLine < line || symbol.modifiers.includes("synthetic")) continue;
    if (!best || best.kind === "FILE" || symbol.endLine - symbol.docLine < best.endLine - best.docLine) {
      best = best && symbol.kind === "FILE" ? best : symbol;
    }
  }
  return best;
}
