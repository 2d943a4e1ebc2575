import type { Ecosystem, EdgeKind } from "@codereach/model";
import type { Decl, Unit } from "./facts.js";

/** A name in a package whose source is not at hand. */
export interface Outside {
  ecosystem: Ecosystem;
  package: string;
  names: readonly string[];
}

/** What an edge can point at. */
export type Target = Decl | Outside;

/** Type arguments by the name of their parameter. */
export type Bindings = ReadonlyMap<string, Value>;

/** A declaration as a receiver sees it. */
export interface Member {
  decl: Decl;
  bindings: Bindings;
  /** The value that it was read from; null for a free name. */
  receiver: Value | null;
}

export interface Instance {
  kind: "instance";
  decl: Decl;
  args: readonly Value[];
}

/** Of a type that the language builds in. A "func" has its result first, then its parameters. */
export interface Native {
  kind: "native";
  name: string;
  args: readonly Value[];
}

/** Something from a package without source: a name in it, a value of one of its types, or a value that came from it. */
export interface Foreign {
  kind: "foreign";
  /** Null when it is only known by `name`, so that its uses stay unresolved. */
  origin: Outside | null;
  name: string;
  role: "name" | "instance" | "result";
  args: readonly Value[];
}

export interface Module {
  kind: "module";
  name: string;
  units: readonly Unit[];
  /** Where names come from that the units do not declare; null when they are all there is. */
  rest: Outside | null;
  /** Where its submodules are, in a language that nests them. */
  folder?: { repo: string; path: string };
}

export interface Variable {
  kind: "variable";
  name: string;
  /** The declaration that has it as a type parameter. */
  decl: Decl;
}

/** What is statically known of an expression. */
export type Value =
  | { kind: "unknown" }
  | Instance
  | Native
  | Foreign
  | Module
  | Variable
  | { kind: "type"; of: Value }
  | { kind: "function"; overloads: readonly Member[] }
  | { kind: "union"; options: readonly Value[] };

/** What an expression is, and what it names. */
export interface Meaning {
  value: Value;
  /** Empty when unresolved; null when there is nothing to point at, as for a local. */
  targets: readonly Target[] | null;
  /** Named by a call without being what it runs, such as the class of a constructor. */
  referenced?: readonly Target[];
  /** The kind of its edges, where the syntax of the use leaves that open. */
  kind?: EdgeKind;
}

export const UNKNOWN: Value = { kind: "unknown" };
export const NO_VALUES: readonly Value[] = [];
export const NO_BINDINGS: Bindings = new Map();
export const UNRESOLVED: Meaning = { value: UNKNOWN, targets: [] };

export const unnamed = (value: Value): Meaning => ({ value, targets: null });
export const native = (name: string, args = NO_VALUES): Native => ({ kind: "native", name, args });
export const instance = (decl: Decl, args = NO_VALUES): Instance => ({ kind: "instance", decl, args });
export const typeOf = (of: Value): Value => ({ kind: "type", of });
export const isNative = (value: Value | undefined, name: string): value is Native & { name: never } =>
  value?.kind === "native" && value.name === name;
export const isDecl = (target: Target): target is Decl => "kind" in target;
export const optionsOf = (value: Value): readonly Value[] => (value.kind === "union" ? value.options : [value]);
export const argsOf = (value: Value | undefined): readonly Value[] =>
  value && "args" in value ? value.args : NO_VALUES;
export const free = (decl: Decl): Member => ({ decl, bindings: NO_BINDINGS, receiver: null });

/** Keys stop growing here, so that a long chain of calls does not make one for each link. */
const MAX_OUTSIDE_NAMES = 10;

export function foreignMember(origin: Outside | null, name: string): Meaning {
  const inner = origin && { ...origin, names: [...origin.names.slice(0, MAX_OUTSIDE_NAMES - 1), name] };
  return {
    value: { kind: "foreign", origin: inner, name, role: "name", args: NO_VALUES },
    targets: inner ? [inner] : [],
  };
}

const sameValues = (a: readonly Value[], b: readonly Value[]): boolean =>
  a.length === b.length && a.every((value, index) => sameValue(value, b[index] ?? UNKNOWN));

export const sameOrigin = (a: Foreign, b: Foreign): boolean =>
  a.name === b.name && a.origin?.package === b.origin?.package && a.origin?.names.join() === b.origin?.names.join();

export function sameValue(a: Value, b: Value): boolean {
  if (a === b) return true;
  switch (a.kind) {
    case "unknown":
      return b.kind === a.kind;
    case "instance":
      return b.kind === a.kind && a.decl === b.decl && sameValues(a.args, b.args);
    case "native":
      return b.kind === a.kind && a.name === b.name && sameValues(a.args, b.args);
    case "foreign":
      return b.kind === a.kind && a.role === b.role && sameOrigin(a, b) && sameValues(a.args, b.args);
    case "module":
      return b.kind === a.kind && a.name === b.name && a.units[0] === b.units[0];
    case "variable":
      return b.kind === a.kind && a.name === b.name && a.decl === b.decl;
    case "type":
      return b.kind === a.kind && sameValue(a.of, b.of);
    case "function":
      return b.kind === a.kind && a.overloads[0]?.decl === b.overloads[0]?.decl;
    case "union":
      return b.kind === a.kind && sameValues(a.options, b.options);
  }
}

const MAX_OPTIONS = 16;

/** Unknown options are dropped: what is known of the others still holds for them. */
export function union(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] ?? UNKNOWN;
  const options: Value[] = [];
  for (const value of values.flatMap(optionsOf)) {
    if (value.kind !== "unknown" && !options.some((option) => sameValue(option, value))) options.push(value);
    if (options.length > MAX_OPTIONS) return UNKNOWN;
  }
  return options.length > 1 ? { kind: "union", options } : (options[0] ?? UNKNOWN);
}

export const mapOptions = (value: Value, map: (option: Value) => Value): Value =>
  value.kind === "union" ? union(value.options.map(map)) : map(value);

export function mergeMeanings(meanings: readonly Meaning[]): Meaning {
  if (meanings.length === 1) return meanings[0] ?? UNRESOLVED;
  const named = meanings.length === 0 || meanings.some(({ targets }) => targets);
  return {
    value: union(meanings.map(({ value }) => value)),
    targets: named ? [...new Set(meanings.flatMap(({ targets }) => targets ?? []))] : null,
    referenced: meanings.flatMap(({ referenced }) => referenced ?? []),
  };
}

/** Recursive types are cut at this size, so that comparing and substituting stay cheap. */
const MAX_PARTS = 60;

export function bounded(value: Value): Value {
  let parts = 0;
  const fits = (part: Value): boolean => {
    if (++parts > MAX_PARTS) return false;
    return part.kind === "type" ? fits(part.of) : (part.kind === "union" ? part.options : argsOf(part)).every(fits);
  };
  if (fits(value)) return value;
  const bare = (part: Value): Value => ("args" in part ? { ...part, args: part.args.map(() => UNKNOWN) } : part);
  return mapOptions(value, (option) => (option.kind === "type" ? typeOf(mapOptions(option.of, bare)) : bare(option)));
}

export function substitute(value: Value, bindings: Bindings): Value {
  if (bindings.size === 0) return value;
  switch (value.kind) {
    case "variable":
      return bindings.get(value.name) ?? value;
    case "instance":
    case "native":
    case "foreign":
      return value.args.length === 0 ? value : { ...value, args: value.args.map((arg) => substitute(arg, bindings)) };
    case "type":
      return typeOf(substitute(value.of, bindings));
    case "union":
      return union(value.options.map((option) => substitute(option, bindings)));
    default:
      return value;
  }
}

/** The type parameters that a value is made of, in order of first appearance. */
export function variablesIn(values: readonly Value[], found = new Map<string, Variable>()): Map<string, Variable> {
  for (const value of values) {
    if (value.kind === "variable") found.set(value.name, found.get(value.name) ?? value);
    else if (value.kind === "type") variablesIn([value.of], found);
    else variablesIn(value.kind === "union" ? value.options : argsOf(value), found);
  }
  return found;
}

/** Whether a library that is handed this value can give back nothing of the repository's own. */
export function isLibraryOnly(value: Value): boolean {
  if (value.kind === "type") return isLibraryOnly(value.of);
  if (value.kind === "instance" && value.decl.unit?.place !== "library") return false;
  if (value.kind === "foreign" && !value.origin) return false;
  return "args" in value && value.args.every(isLibraryOnly);
}
