import type { SymbolId } from "./ids.js";
import type { Position } from "./symbols.js";

/**
 * What a language tells frameworks about one file: plain JSON that depends only on the file's text and on where its
 * names resolve. Nothing is folded here, so a changed constant in one file leaves the facts of the others alone.
 */
export interface FileFacts {
  /** Calls and instantiations, resolved or not. Terms name them by index. Those of one function are in source order. */
  calls: CallFact[];
  /** Declared and inline functions. Terms name them by index. */
  functions: FunctionFact[];
  classes: ClassFact[];
  /** The variables, constants, fields and enum members that are symbols. A local is replaced by its value. */
  variables: VariableFact[];
  assignments: AssignmentFact[];
  /** The members that the language could not resolve, and the constants that are read from outside objects. */
  reads?: ReadFact[];
  /** What a module hands out under a name that need not be its own. Its one main value has the name `default`. */
  exports?: { name: string; value: Term }[];
  /** The keys of the packages and types whose names are all imported. An unknown name may be one of theirs. */
  wildcards?: string[];
}

/** From the first character to one past the last. */
export interface Span {
  start: Position;
  end: Position;
}

/** An expression, reduced to what decides its value. The terms of a file form no cycle. */
export type Term =
  /** A string without its quotes and escapes. `at` is its first character inside the quotes. */
  | { kind: "text"; value: string; at: Position }
  | { kind: "literal"; value: number | boolean | null }
  /** `a + b`, or an interpolated string. Lists that are added are concatenated too. */
  | { kind: "concat"; parts: Term[] }
  /** A template with `%s` or with `{}`, filled by the language's own operator or library. */
  | { kind: "format"; style: "percent" | "braces"; template: Term; args: Term[]; named?: Record<string, Term> }
  /** A list, tuple, set or array. */
  | { kind: "list"; items: Term[] }
  /** An object, map or struct literal. A spread entry has an unknown key. `type` is that of a struct. */
  | { kind: "record"; entries: { key: Term; value: Term }[]; type?: Term }
  /** All that `of` holds, in a list, a record or the arguments of a call. */
  | { kind: "spread"; of: Term }
  /** A declaration or a module of this repository. `of` is the object that a field or a method was reached through. */
  | { kind: "symbol"; id: SymbolId; of?: Term; typeArguments?: Term[] }
  /** A name from another package or from the language's library, by its external key. */
  | { kind: "outside"; key: string; typeArguments?: Term[] }
  /** A parameter of one of the file's functions, counted without the receiver. */
  | { kind: "parameter"; function: number; index: number }
  /** `this`, `self` or a method's receiver, in the class `type`. */
  | { kind: "self"; type: SymbolId }
  /** What one of the file's calls returns, also when that is awaited or entered by `with`. It is the first of several results. */
  | { kind: "result"; call: number }
  /** What one of the file's calls writes through the pointer that is its argument at `index`. */
  | { kind: "written"; call: number; index: number }
  /** `of.name` or `of["name"]`, where that is no symbol. `key` is set when it resolves to another package. */
  | { kind: "member"; of: Term; name: string; key?: string }
  /** Some element of `of`: the variable of a loop, or an index that is not a constant. `index` is that of an unpacked one. */
  | { kind: "element"; of: Term; index?: number }
  /** One of the file's functions that is no symbol. */
  | { kind: "function"; index: number }
  /** One of several: the branches of a condition, or the sides of `a || b` and `a ?? b`, in source order. */
  | { kind: "either"; options: Term[] }
  /** A variable of the environment, read by the language's library. `fallback` is the default that the call is given. */
  | { kind: "environment"; name: Term; fallback?: Term }
  /** `name` is that of an unresolved name or of a local whose value is not known. A slice has the type of `like`. */
  | { kind: "unknown"; name?: string; typeArguments?: Term[]; like?: Term };

/** Where something is written. */
export interface Placed {
  /** The innermost symbol around it, which may be the file. */
  owner: SymbolId;
  /** The index of the innermost function around it, declared or inline. */
  within?: number;
  /** The position of its name, which is that of the edge's site. */
  at: Position;
}

export interface Arguments {
  args: Term[];
  named?: Record<string, Term>;
  /** Where each of those names is written, in a language that tells it. */
  namedAt?: Record<string, Position>;
}

export interface ReadFact extends Placed {
  /** A `member` or an `outside` name. */
  term: Term;
}

export interface CallFact extends Placed, Arguments {
  /**
   * What is called; a class when it is instantiated. A method call keeps its receiver, as a `symbol` with `of` or as a
   * `member`, because two routers of one class are different objects.
   */
  callee: Term;
  span: Span;
}

/** A decorator, an annotation or a struct tag. Java's lone `value` is the first of `args`. */
export interface AnnotationFact extends Arguments {
  /** As a call's callee: for `@app.route("/")` it is the member `route` of `app`. It is not listed among the calls. */
  callee: Term;
  at: Position;
}

/** What every declaration may carry. Types are `symbol` and `outside` terms. */
export interface Annotated {
  annotations?: AnnotationFact[];
}

export interface ParameterFact extends Annotated {
  name: string;
  type?: Term;
  default?: Term;
  rest?: "positional" | "named";
  /** The first parameter of an extension, which takes the object before the dot. */
  isReceiver?: true;
  /** What the language's own rules pass for it, such as the result of calling a test runner's fixture. */
  supplied?: Term;
}

export interface FunctionFact extends Annotated {
  /** Left out for an inline function that is no symbol. */
  id?: SymbolId;
  /** The symbol that owns what is written inside: the function itself, or the one around an inline function. */
  owner: SymbolId;
  /** The index of the function around it. */
  within?: number;
  /** The class of a method. */
  class?: SymbolId;
  /** Whether instantiating its class runs it. */
  constructs?: true;
  /** It is static or not public, in a language whose frameworks call the public methods of an object. */
  isHidden?: true;
  span: Span;
  parameters: ParameterFact[];
  /** The declared type of its result. */
  type?: Term;
  /** Every value that it returns or yields. */
  returns: Term[];
}

export interface ClassFact extends Annotated {
  id: SymbolId;
  /** The position of its name. */
  at: Position;
  /** Extended and implemented types and embedded structs, in source order. */
  bases: Term[];
  /** It is an interface or an abstract class, where the language says so. */
  isAbstract?: true;
}

export interface VariableFact extends Annotated {
  id: SymbolId;
  /** The position of its name. */
  at: Position;
  type?: Term;
  isStatic?: true;
  isPrivate?: true;
  /** What its declaration gives it. */
  value?: Term;
}

/** A write to a variable, a field or a member, other than the value in its declaration. `a += b` has the value `a + b`. */
export interface AssignmentFact extends Placed {
  /** A `symbol` or a `member`; also an `element` or a variable of the `environment`. */
  target: Term;
  value: Term;
}
