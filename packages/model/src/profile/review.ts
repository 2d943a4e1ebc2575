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
  /** The types that a literal shows. A literal of one cannot be passed to a parameter of another. */
  primitives?: readonly Primitive[];
  /** A function that writes no result has none, rather than one that is inferred. */
  resultsAreAlwaysWritten?: boolean;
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
  /** A class may lack members for as long as nothing makes an instance of it. */
  implicitlyAbstract?: boolean;
  /** Whether a class hands an interface to another object, which supplies the members that the class lacks. */
  delegates?(type: SymbolRow): boolean;
  nameless?: {
    /** What a nameless implementation is sure to use: the type or a constructor of it, or one of its members. */
    uses: "constructor" | "member";
    /** The implementation of `owner` that a use belongs to, if all of its members can be seen. */
    find(use: WrittenUse, owner: SymbolRow): NamelessImplementation | null;
  };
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
