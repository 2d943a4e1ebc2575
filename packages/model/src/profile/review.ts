import type { Certainty, EdgeRow, Site } from "../edges.js";
import type { Lines } from "../lines.js";
import type { Modifier, Position, SymbolRow } from "../symbols.js";

/** One use, with the text of its file. */
export interface WrittenUse {
  edge: EdgeRow;
  site: Site;
  lines: Lines;
}

/** What a language enforces. A rule that is left out finds nothing, or nothing certain. */
export interface ReviewRules {
  /** Whether, in this file, a call with the wrong arguments or a use that a modifier forbids is an error. */
  checksUses?(path: string): boolean;
  /** An exception to `checksUses`: whether calls may have to pass something other than the recorded parameters. */
  mayHideParameters?(target: SymbolRow): boolean;
  /**
   * The linker can lose a use that still compiles, as when an overload depends on a type from outside. So a lost use is
   * only possibly broken while a declaration of its name remains that takes its arguments.
   */
  mayLoseValidUses?: boolean;
  /** The types that a literal shows. A literal of one cannot be passed to a parameter of another. */
  primitives?: readonly Primitive[];
  /** A function that writes no result has none, rather than one that is inferred. */
  resultsAreAlwaysWritten?: boolean;
  /** Whether the language's analyser can check the types of this file. */
  hasChecker?(path: string): boolean;
  /** A spread is passed to the parameter that takes the rest, and to no other. */
  spreadsOnlyToRest?: boolean;
  types?: TypeRules;
  decorators?: DecoratorRules;
  /** The files other than code that a file cannot be built without. */
  neededFiles?(path: string, lines: Lines): NeededFile[];
  /** The names that a file replaces by giving them as strings, as a test does with a mock. Each must exist. */
  patchedNames?(lines: Lines): PatchedName[];
  /** The dotted name of a module, with any folders above its package. */
  dottedName?(path: string): string;
  imports?: ImportRules;
  /** Finds, from the name of a type on, a value of it that gives every field by position. It ends at the bracket. */
  positionalLiteral?: RegExp;
  /** Finds, in the lines down to a method's name, the mark by which a call through its type passes no instance. */
  unboundMark?: RegExp;
  access?: AccessRules;
  constructors?: ConstructorRules;
  implementations?: ImplementationRules;
  /** Finds, in the lines down to a method's name, the mark that makes it an error to override nothing. */
  overrideMark?: RegExp;
  /** Finds the comments that change what is compiled. It has the flag `g`. */
  directives?: RegExp;
  /** Whether other projects are barred from this file, whatever it exports. */
  isInternal?(path: string): boolean;
}

/** What the text shows of types, in a language whose own checker is not at hand. */
export interface TypeRules {
  /** The type of each value that a call gives. */
  resultsOf(target: SymbolRow): string[];
  /** What the code around a call does with its value; null when it ignores it, or when the text does not show. */
  demandOn(call: WrittenUse, user: SymbolRow): Demand | null;
  /** The same for each use of the variables that a call's values declare, and that take their types from it. */
  demandsOnVariables?(call: WrittenUse, user: SymbolRow): VariableDemand[];
  /** The type that is written for a field, given the lines of its file. */
  typeOfField?(field: SymbolRow, lines: Lines): string | undefined;
  /** The type of a parameter of a function from outside the index, for the few that are known. */
  outsideParameter?(key: string, index: number): string | undefined;
  /** The type that is written for a parameter or a local in its function's text, if it has just one declaration. */
  typeOfVariable(name: string, text: string, user: SymbolRow): string | undefined;
  /** Matches the built-in types that have no members. */
  memberless: RegExp;
  /** Matches the built-in interfaces that no primitive satisfies. */
  builtinInterface?: RegExp;
  /** Matches the declaration of a named type that is neither a class, an interface nor an alias. */
  distinctType?: RegExp;
  /** Whether a variable of one built-in type cannot stand for another of the same family, as with two kinds of number. */
  needsConversion(given: string, wanted: string): boolean;
  /** The key that a type has if it is one of those that need no import. */
  standardKey?(type: string): string;
  /** The standard type whose members every class has. */
  rootType?: string;
}

export interface Demand {
  /** How many values are taken. */
  count: number;
  /** The type that the one value must have. */
  type?: string | undefined;
  /** The word or the literal that it is compared with. */
  compared?: string;
  /** The field on the same line that it is assigned to or, with `compared`, compared with. */
  field?: string | undefined;
  /** The member that is taken from it. */
  member?: string | undefined;
  /** It is a whole argument of the call whose bracket opens at this offset. */
  argument?: { open: number; index: number; isSole: boolean };
}

export interface VariableDemand {
  at: Position & { name: string };
  /** Which of the call's values the variable holds. */
  index: number;
  demand: Demand;
}

export interface DecoratorRules {
  /** Matches the names of those that neither change a function's parameters nor give a type members. */
  plain: RegExp;
  /** Any other one may wrap what it decorates. Without this, it can only generate members. */
  wrap?: boolean;
}

export interface NeededFile {
  at: Position;
  /** Whether a file at this path would do. */
  matches(path: string): boolean;
}

export interface PatchedName {
  at: Position;
  /** The expression or the dotted name that must have the member. */
  holder: string;
  /** The holder is the full name of a module or a type, and no expression. */
  isDotted: boolean;
  name: string;
}

export interface ImportRules {
  /** Whether a file says where imports lead. */
  isConfig(path: string): boolean;
  /** For a manifest's two texts, whether it let others import a specifier and no longer does. */
  withdrawn(before: string, after: string): (specifier: string) => boolean;
  /** Whether the text of a configuration maps a specifier by itself. */
  aliases(text: string, specifier: string): boolean;
}

export interface Primitive {
  /** As a message calls it: "the call passes a number". */
  name: string;
  type: RegExp;
  literal?: RegExp;
}

export interface AccessRules {
  /** The modifiers that restrict uses. `static` stands for the rule that only a static member is used through its type. */
  enforced: readonly Modifier[];
  /** The receivers through which a subclass reaches what it inherits. */
  subclassReceivers: readonly string[];
  /** Whether a use makes an instance of the very class that it names, and not of a nameless subclass. */
  makesInstance(use: WrittenUse): boolean;
  /** The package that a file declares, in a language with the visibility `package`. */
  packageOf?(lines: Lines): string;
  /** A protected member is visible in its whole package too. */
  protectedInPackage?: boolean;
  /** A private declaration at the top level is visible in its whole file. */
  privateInFile?: boolean;
}

export type ConstructorRules =
  /** A class with no constructor takes that of its base, unless it has one of the members `creators`. */
  | { kind: "inherited"; creators?: readonly string[] }
  /** Each constructor calls one of its base. Where the call is not written, its implicit site has the name `call`. */
  | { kind: "chained"; call: string };

export interface ImplementationRules {
  /**
   * What a member needs, besides its name, to supply a required one: the same types of parameters; no more required
   * arguments than it is given; or that, and a parameter for each argument that it is given.
   */
  match: "types" | "needs-no-more" | "takes-all";
  /** An interface lists its supertypes in its body. */
  supertypesInBody?: boolean;
  /**
   * For a language in which a type implements each interface in a block of its own, in any file: the offsets of the block
   * that a use of the interface opens or lies in. Null when not all of its members can be seen.
   */
  blockAround?(use: WrittenUse): { start: number; end: number } | null;
  /** Only the class that lists an interface must supply its members. A subclass is not blamed for what that one lacks. */
  bindsWhereListed?: boolean;
  /** A class may lack members for as long as nothing makes an instance of it. */
  implicitlyAbstract?: boolean;
  /** Whether a class hands an interface to another object, which supplies the members that the class lacks. */
  delegates?(type: SymbolRow): boolean;
  /** A lambda can stand for an interface with one required method. */
  lambdas?: {
    /** Matches the start of a lambda, or of a reference to a method. */
    expression: RegExp;
    /** Matches what follows a type's name where it declares a variable, and captures the value. */
    declaration: RegExp;
  };
  /** A value and a pointer to it have different methods. */
  values?: {
    /** Finds, in the lines down to a method's name, that only a pointer has it. */
    pointerMark: RegExp;
    /** Where a use of a type makes the whole value of a variable or a result, the type that is declared for that. */
    heldAs(use: WrittenUse, user: SymbolRow): HeldValue | null;
  };
  nameless?: {
    /** What a nameless implementation is sure to use: the type or a constructor of it, or one of its members. */
    uses: "constructor" | "member";
    /** The implementation of `owner` that a use belongs to, if all of its members can be seen. */
    find(use: WrittenUse, owner: SymbolRow): NamelessImplementation | null;
  };
}

export interface HeldValue {
  /** As it is written on `line`. */
  type: string;
  line: number;
  isPointer: boolean;
}

/** An implementation that has no symbol, such as an object literal or an anonymous class. */
export interface NamelessImplementation {
  /** As a message calls it. */
  what: string;
  at: Position;
  /** The text that holds its members. */
  body: string;
  certainty: Certainty;
}
