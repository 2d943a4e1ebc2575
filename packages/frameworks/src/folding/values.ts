import { concatenate, HOLE, type Position, type StringWithHoles, type SymbolId } from "@codereach/model";
import type { Call } from "./call.js";
import type { CodeFunction } from "./code.js";
import type { Scope } from "./scope.js";

/** A loop over a list whose items are known. */
export interface Loop {
  key: string;
  count: number;
}

/** What a value waits for: the caller of a function, or the turn of a loop. `Program.trace` tries each. */
export type Open = CodeFunction | Loop;

export interface Unknown {
  kind: "unknown";
  name?: string;
  open?: Open;
  /** It comes from a variable of the environment that has no default. */
  isUnset?: true;
  /** For a hole in a string, the outside constant or field that fills it. */
  source?: Outside;
}

/** A string with holes. */
export interface Text {
  kind: "text";
  parts: readonly (string | Unknown)[];
  /** Where its first character is written, when it is one literal. */
  origin?: { path: string; at: Position; owner?: SymbolId };
}

/** What tells one object from another of its type. */
export interface Provenance {
  /** The call that returned it. */
  made?: Call;
  /** The variable or parameter that holds it, when only its declared type is known. */
  holder?: string;
  open?: Open;
}

/** A function, class, module or object of another package. An object has the name of its type. */
export interface Outside extends Provenance {
  kind: "outside";
  /** A key without a path, such as `pypi:flask:#Flask.route`. */
  name: string;
  /** The name that the language resolved it to, where that differs. */
  declared?: string;
  /** What it is a member of. */
  of?: Value;
  typeArguments?: readonly Value[];
}

export interface Instance extends Provenance {
  kind: "instance";
  class: SymbolId;
}

export interface RecordValue {
  kind: "record";
  entries: ReadonlyMap<string, Value>;
  /** Stands for the entries that are not known. */
  rest?: Unknown;
  type?: Value;
  /** Where it is written, which tells it from an equal one. */
  holder?: string;
}

/** What an expression folds to. */
export type Value =
  | Text
  | { kind: "literal"; value: number | boolean | null }
  | { kind: "list"; items: readonly Value[] }
  | RecordValue
  | { kind: "function"; function: CodeFunction; scope: Scope; self?: Value }
  | { kind: "class"; id: SymbolId; typeArguments?: readonly Value[] }
  | { kind: "module"; id: SymbolId }
  | Instance
  | Outside
  | { kind: "either"; options: readonly Value[] }
  | Unknown;

export const UNKNOWN: Unknown = { kind: "unknown" };
/** Null, or an argument that is left out. */
export const NOTHING: Value = { kind: "literal", value: null };

/** A value with more alternatives than this is unknown. */
const MAX_OPTIONS = 32;

export const isNothing = (value: Value): boolean => value.kind === "literal" && value.value === null;

export const text = (value: string): Text => ({ kind: "text", parts: value ? [value] : [] });

export const optionsOf = (value: Value): readonly Value[] => (value.kind === "either" ? value.options : [value]);

/** Null and an unset variable give way to any other option, as they do in `a || b`. */
export function either(values: readonly Value[]): Value {
  const all = [...new Map(values.flatMap(optionsOf).map((value) => [textOf(value) ?? value, value])).values()];
  const present = all.filter((value) => !isNothing(value) && !(value.kind === "unknown" && value.isUnset));
  const [first = all[0] ?? UNKNOWN, second] = present;
  if (present.length > MAX_OPTIONS) return UNKNOWN;
  return second ? { kind: "either", options: present } : first;
}

export const mapOptions = (value: Value, change: (option: Value) => Value): Value =>
  value.kind === "either" ? either(value.options.map(change)) : change(value);

/** The text, when the value is one string without holes. */
export const textOf = (value: Value): string | undefined =>
  value.kind === "text" && value.parts.every((part) => typeof part === "string") ? value.parts.join("") : undefined;

/** The items of a list, or else the value itself, through every alternative. */
export const itemsOf = (value: Value): Value[] =>
  optionsOf(value).flatMap((option) => {
    if (option.kind === "list") return option.items.flatMap(itemsOf);
    return isNothing(option) ? [] : [option];
  });

/** Every whole string among the items. */
export const textsOf = (value: Value): string[] => itemsOf(value).flatMap((item) => textOf(item) ?? []);

/** One alternative as it reads inside a string. */
export function partsOf(value: Value): Text["parts"] {
  if (value.kind === "text") return value.parts;
  if (value.kind === "literal" && typeof value.value === "number") return [String(value.value)];
  if (value.kind === "outside") return [{ kind: "unknown", open: value.open, source: value }];
  return [value.kind === "unknown" ? value : { kind: "unknown", open: openIn(value) }];
}

export const withHoles = (value: Value): StringWithHoles =>
  concatenate(partsOf(value).map((part) => (typeof part === "string" ? part : HOLE)));

/** The first thing that a value waits for. */
export function openIn(value: Value): Open | undefined {
  switch (value.kind) {
    case "text":
      return firstOpen(value.parts.filter((part) => typeof part !== "string"));
    case "list":
      return firstOpen(value.items);
    case "either":
      return firstOpen(value.options);
    case "outside":
    case "instance":
    case "unknown":
      return value.open;
    default:
      return undefined;
  }
}

export function firstOpen(values: readonly Value[]): Open | undefined {
  for (const value of values) {
    const open = openIn(value);
    if (open) return open;
  }
  return undefined;
}

export const isLoop = (open: Open): open is Loop => "count" in open;

/** The symbol that a function, a class or a module is. */
export function symbolOf(value: Value): SymbolId | undefined {
  if (value.kind === "function") return value.function.fact.id;
  return value.kind === "class" || value.kind === "module" ? value.id : undefined;
}

/** The call that returned an object. */
export const makerOf = (value: Value): Call | undefined =>
  value.kind === "outside" || value.kind === "instance" ? value.made : undefined;

/** A text that two values share when they are one object. It holds no line number. */
export function identityOf(value: Value): string | undefined {
  if (value.kind === "record") return value.holder;
  if (value.kind !== "outside" && value.kind !== "instance") return symbolOf(value);
  return value.made?.site.id ?? value.holder ?? (value.kind === "outside" ? value.name : value.class);
}
