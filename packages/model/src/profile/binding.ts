import type { EdgeRow } from "../edges.js";
import type { Lines } from "../lines.js";

/** How a language's names find their declarations. What is left out claims nothing. */
export interface Binding {
  /** Files with the same home see each other's top-level names with no import. By default a file is its own home. */
  homeOf?(path: string): string;

  /** The receivers by which a method names its own instance. */
  selfNames?: readonly string[];
  /** Inside a type, its members can be named with no receiver. */
  implicitReceiver?: boolean;
  /** A function from outside a type can be called like a member of it. */
  hasExtensions?: boolean;
  /** Variables, methods and types do not hide each other, and methods are told apart by their parameters. */
  namesByKind?: boolean;
  /** The words that declare a local without `=`. When left out, any earlier mention of a name may declare it. */
  localKeywords?: readonly string[];
  /** Whether a name can be used outside its home, in a language where the spelling decides. */
  exportsName?(name: string): boolean;
  /** Matches the names that ask others to keep away, although nothing stops them. */
  internalNames?: RegExp;

  /** A name that is neither declared, imported nor built in is an error, since no global can supply it. */
  namesNeedImports?: boolean;
  /** Finds, in a file's text, an import that brings in names which it does not list. */
  wildcardImport?: RegExp;
  /** The name that an import binds, where the imported path is the only site that shows it. */
  importedName?(specifier: string): string;
  /** The word between an imported name and its alias, and how a line of such an import starts. */
  importAlias?: { keyword: string; line: RegExp };
  /** Whether the code expects that the import on this line may fail. */
  isOptionalImport?(lines: Lines, line: number): boolean;
  /** Whatever a module imports can be imported from it. */
  importsAreExports?: boolean;
  /** Whether a file's imports are meant as the public names of its package. */
  publishesImports?(path: string): boolean;
  /** Whether an import, written on this line, passes on all the names of its module. */
  reExportsAll?(line: string, edge: EdgeRow): boolean;

  /** Matches the keys of supertypes from outside that add no members worth looking for. */
  emptySupertypes?: RegExp;
  /** The linker knows every member of the built-in types, so that one it does not find is not there. */
  builtinsAreComplete?: boolean;
  /** Loads the table of the standard library's types. */
  standardMembers?(): Promise<HasMember>;
  /** A type may get members, and not only duties, from the interfaces that it implements. */
  interfacesGiveMembers?: boolean;
  /** How a file's code can add names while it runs; undefined where only declarations count. */
  runtimeNames?(path: string): RuntimeNames | undefined;
}

/** Whether the type with this key declares or inherits a member; undefined for a type that is not known. */
export type HasMember = (key: string, name: string) => boolean | undefined;

export interface RuntimeNames {
  /** Finds, in the text of a type, code that can give it any member. */
  inType: RegExp;
  /** Finds, in the text of a module, code that can give it any name. */
  inModule: RegExp;
  /** Finds the places that set a member of this name on some object. It has the flag `g`. */
  assignment(name: string): RegExp;
  /** Finds the places that set computed members on a type or a module of this name. */
  computedAssignment(holder: string): RegExp;
  /** Whether the code expects that the use of this name on this line may fail. */
  isGuarded(lines: Lines, line: number, name: string): boolean;
}
