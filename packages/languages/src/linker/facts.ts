import type { EdgeKind, FileProblem, Modifier, Parameter, SiteForm, SymbolKind, SymbolRow } from "@codereach/model";
import type { FileDraft } from "../facts/draft.js";

/**
 * An expression or a type, reduced to what decides where names go. Locals are resolved during extraction: a use of
 * one is the expression that gave it its value, so a file's expressions form a graph without cycles.
 *
 * The linker knows these operations, and hands any other to the language's rules:
 *
 * | op       | meaning                                                                      |
 * |----------|------------------------------------------------------------------------------|
 * | unknown  | nothing is known                                                             |
 * | name     | `name`, which no local binds; `of` is the import that may bind it            |
 * | member   | the member `name` of `of`                                                    |
 * | declared | the declaration `scope`                                                      |
 * | alias    | whatever `of` means, used again at another place                             |
 * | local    | the value of `of`, held by a local, so that it has no target                 |
 * | instance | a value of the type `of`, with the type arguments `args`                     |
 * | type     | the type of the value `of`                                                   |
 * | native   | a value of the built-in type `name`, made of `args`                          |
 * | variable | a value of the type parameter `name` of `scope`                              |
 * | union    | any of `args`                                                                |
 * | named    | the argument `of`, passed as `name`                                          |
 * | spread   | the arguments in `of`                                                        |
 * | call     | `of`, called with `args`                                                     |
 */
export interface Expr {
  op: string;
  name: string;
  of: Expr | null;
  args: readonly Expr[];
  /** The declaration around it. */
  scope: Decl;
  /** Set when the expression is a use, which becomes a site of an edge. */
  use: Use | null;
}

export interface Use {
  kind: EdgeKind;
  form: SiteForm | null;
  line: number;
  column: number;
}

export interface Decl {
  kind: SymbolKind;
  name: string;
  parent: Decl | null;
  /** False for what names can reach but is no symbol: an anonymous class, an import, one signature of several. */
  visible: boolean;
  /** The symbol that uses of a hidden declaration point at. */
  standIn: Decl | null;
  modifiers: Modifier[];
  /** Whatever else the language's rules need to know. */
  traits: string[];
  /** The type that a method belongs to, where it is not declared inside that type. */
  receiver: string;
  /** Parameter types for the id, in a language that overloads. */
  idTypes: string[] | null;
  parameters: Parameter[];
  /** The value of each parameter. */
  inputs: Expr[];
  typeParameters: string[];
  /** For each type parameter, a value of its bound. */
  bounds: Expr[];
  /** Values of the supertypes. For a file, the imports that bring in names which they do not list. */
  bases: Expr[];
  /** What a variable holds, a function returns or an alias stands for. */
  value: Expr | null;
  /** Declarations directly inside, by name, in source order. */
  members: Map<string, Decl[]> | null;
  /** The file that holds it; null during extraction. */
  unit: Unit | null;
  id: string;
}

/** The part of a symbol that no other file depends on. */
export type Row = Omit<SymbolRow, "id" | "repo" | "path" | "kind" | "name" | "qualifiedName" | "parent" | "modifiers">;

/** What is known of a file without decoding its declarations. */
export interface Head {
  /** The id of the language that the text was read as. */
  language: string;
  /** The package that the file declares, or empty. */
  module: string;
  /** The names of its top-level declarations, in languages that find them by package. */
  names: string[];
  problem: FileProblem | null;
}

/** All that is extracted from one text. The first declaration is the file. */
export interface Facts {
  head: Head;
  decls: Decl[];
  /** One for each declaration; null for a hidden one. */
  rows: (Row | null)[];
  uses: Expr[];
  /** For frameworks, where they are in use. No other file depends on it. */
  draft?: FileDraft;
}

export type Place = "own" | "dependency" | "library";

/** One file's facts, at a path. Parts are decoded when first read. */
export interface Unit {
  readonly repo: string;
  readonly path: string;
  readonly hash: string;
  readonly place: Place;
  readonly head: Head;
  /** Every name that the file writes. */
  readonly names: readonly string[];
  readonly decls: readonly Decl[];
  readonly file: Decl;
  /** Decoded anew each time, since only the linking of this very file needs it. */
  body(): Pick<Facts, "rows" | "uses">;
  draft(): FileDraft | null;
}

export const NO_EXPRS: readonly Expr[] = [];

export function newDecl(kind: SymbolKind, name: string, parent: Decl | null): Decl {
  return {
    kind,
    name,
    parent,
    visible: false,
    standIn: null,
    modifiers: [],
    traits: [],
    receiver: "",
    idTypes: null,
    parameters: [],
    inputs: [],
    typeParameters: [],
    bounds: [],
    bases: [],
    value: null,
    members: null,
    unit: null,
    id: "",
  };
}

export function unitOf(decl: Decl): Unit {
  if (!decl.unit) throw new Error(`The declaration ${decl.name} belongs to no file yet.`);
  return decl.unit;
}

export const NO_DECLS: readonly Decl[] = [];

export const membersNamed = (decl: Decl, name: string): readonly Decl[] => decl.members?.get(name) ?? NO_DECLS;

export const allMembers = (decl: Decl): Decl[] => [...(decl.members?.values() ?? [])].flat();

export const isType = ({ kind }: Decl): boolean =>
  kind === "CLASS" || kind === "INTERFACE" || kind === "ENUM" || kind === "TYPE";

export const isCallable = ({ kind }: Decl): boolean =>
  kind === "FUNCTION" || kind === "METHOD" || kind === "CONSTRUCTOR" || kind === "TEST";

/** The symbol that owns whatever is written inside a declaration. */
export function ownerOf(decl: Decl): Decl {
  let owner = decl;
  while (!owner.visible && owner.parent) owner = owner.standIn ?? owner.parent;
  return owner;
}

export const expressionsOf = (decl: Decl): Expr[] => [
  ...decl.inputs,
  ...decl.bounds,
  ...decl.bases,
  ...(decl.value ? [decl.value] : []),
];

/** Whether it comes from a language's library table, and so has no source. */
export const inLibrary = (decl: Decl): boolean => unitOf(decl).place === "library";
