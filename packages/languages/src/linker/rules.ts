import type { ArgumentShape, EdgeKind, Modifier, NeededPackage, ProvidedPackage, SymbolKind } from "@codereach/model";
import type { Idioms } from "../facts/idioms.js";
import type { Decl, Expr, Unit } from "./facts.js";
import type { Linker } from "./linker.js";
import type { Meaning, Member, Module, Outside, Target, Value, Variable } from "./values.js";

/** Everything that one repository is linked against. */
export interface Program {
  repo: string;
  /** Its own files by path, then those of its dependencies, then the library's. */
  units: readonly Unit[];
  /** By id, the rules of each language that has files in it. */
  rules: ReadonlyMap<string, Rules<unknown>>;
  /** By repository, its own included. */
  provides: ReadonlyMap<string, readonly ProvidedPackage[]>;
  needs: readonly NeededPackage[];
  /** The text of its own manifests, by path. */
  configs: ReadonlyMap<string, string>;
  /** The folders in which its own settings say that imports are looked up. */
  sourceRoots: readonly string[];
}

/** An edge that no expression stands for. Its site is the name of the declaration that it was found for. */
export interface Relation {
  kind: EdgeKind;
  /** Null when the declaration says that there is a target, and none is found. */
  to: Target | null;
  /** When it is not that declaration: an inherited method by which a type implements an interface. */
  from?: Decl;
}

/** How far the change of a declaration reaches, beyond the files that write its name. */
export type Reach =
  | "name"
  /** It is used without being named, as a constructor is: whatever uses its type. */
  | "owner"
  /** It may change what its type and their subtypes implement. */
  | "heirs"
  | "everything";

/**
 * What the shared linker asks of a language. `Index` is the language's own map of a program's modules. In a family, an
 * expression follows the rules of its file, and a question about a declaration goes to the rules of the declaring file.
 */
export interface Rules<Index> {
  /** Declarations of the standard library by path, written in the language itself. */
  library: Readonly<Record<string, string>>;
  /** The package, and the names in it, that a file of `library` stands for. */
  libraryOrigin(unit: Unit): Outside;
  /** What the calls of that library do to the values that frameworks read. */
  idioms?: Idioms;
  /** For frameworks, the keys whose names are all in scope in a file, where its own text does not show them all. */
  wildcardsOf?(linker: Linker<Index>, unit: Unit): string[];
  /** Whether other repositories can use a file. */
  isImportable(path: string): boolean;
  createIndex(program: Program): Index;

  /** A name that no local binds. */
  lookup(linker: Linker<Index>, expr: Expr): Meaning;
  moduleMember(linker: Linker<Index>, module: Module, name: string, at: Expr): Meaning;
  /** A member of any value but a module, a union or a type parameter. `self` is the value as it was written. */
  member(linker: Linker<Index>, receiver: Value, name: string, at: Expr, self: Value): Meaning;
  call(linker: Linker<Index>, expr: Expr): Meaning;
  /** The operations that the language adds. */
  evaluate(linker: Linker<Index>, expr: Expr): Meaning;

  /** Merges the lineages of a type's direct supertypes into the order in which members are looked up. */
  linearise(linker: Linker<Index>, decl: Decl, lineages: readonly (readonly Value[])[]): Value[];
  /** Where members can be declared outside their type. */
  membersOf?(linker: Linker<Index>, type: Decl, name: string): readonly Decl[];
  /** The type by which a relative names a file, though the file does not declare it. */
  impliedType?(unit: Unit): Decl;
  /** Where a type's parameters are not simply those that it lists. */
  variablesOf?(linker: Linker<Index>, type: Decl): readonly Variable[] | undefined;
  /** Where a bound is not written beside its type parameter. */
  boundOf?(linker: Linker<Index>, variable: Variable): Value | undefined;
  /** Where more than a type can be written as one. */
  instantiate?(linker: Linker<Index>, type: Value, args: readonly Value[]): Value | undefined;
  /** Brings a declared type and an argument into one shape, such as a functional interface and a lambda. */
  align?(linker: Linker<Index>, declared: Value, actual: Value): [Value, Value] | undefined;
  /** The value of a declaration that a name reaches, where it is not the usual one. */
  read?(linker: Linker<Index>, member: Member): Value | undefined;

  /** Where the arguments as written are not those that the parameters get. */
  argumentShape?(linker: Linker<Index>, call: Expr, written: ArgumentShape): ArgumentShape;

  relations(linker: Linker<Index>, decl: Decl): Relation[];
  /** Of a module's files, those that an import points at, given the files whose declarations are used. */
  importedFiles(module: Module, used: ReadonlySet<Unit>): readonly Unit[];
  /** What a symbol is once its file's path is known, which facts cannot say. */
  classify(decl: Decl, path: string, index: Index): { kind?: SymbolKind; modifier?: Modifier } | undefined;

  reach(decl: Decl): Reach;
  /** Other names by which a declaration of any language in the family can be written, such as that of its getter. */
  aliasesOf?(decl: Decl): string[];
  /** The words by which an import may name a file; null when adding or removing it can move other modules. */
  importNames(program: Program, path: string): string[] | null;
}
