/*
 * A draft is a file's facts for frameworks before its names are resolved. It depends on the text alone, so it can be
 * cached. Places are offsets, and the parts are tuples because a draft is stored as JSON for every file.
 */

/** A `Term` of the model, with names that are still to be looked up at their offset. */
export type Draft =
  | [kind: "text", value: string, at: number]
  | [kind: "literal", value: number | boolean | null]
  | [kind: "name", name: string, at: number, of?: Draft]
  /** A bare name that may be a member of `self`. */
  | [kind: "inner", name: string, at: number, self: Draft]
  /** The symbol whose name stands at an offset. */
  | [kind: "declared", at: number, of?: Draft]
  | [kind: "generic", of: Draft, typeArguments: Draft[]]
  | [kind: "concat" | "list" | "either", parts: Draft[]]
  | [kind: "spread" | "self", of: Draft]
  | [kind: "element", of: Draft, index?: number]
  /** An unknown value of the same type, as a slice is. */
  | [kind: "like", of: Draft, local?: string]
  /** `template % args`. */
  | [kind: "percent", template: Draft, args: Draft]
  | [kind: "record", entries: Entry[], type?: Draft]
  | [kind: "environment", name: Draft]
  | [kind: "index", of: Draft, key: Draft]
  | [kind: "parameter", function: number, index: number]
  | [kind: "result" | "function", index: number]
  | [kind: "written", call: number, index: number]
  | [kind: "unknown", name?: string];

export type Entry = [key: Draft, value: Draft];

export type Argument = Draft | [kind: "named", name: string, value: Draft, at?: number];

export type DraftAnnotation = [callee: Draft, args: Argument[], at: number];

/** `within` is -1 outside all functions. */
export type DraftCall = [callee: Draft, args: Argument[], at: number, start: number, end: number, within: number];

export type DraftAssignment = [target: Draft, value: Draft, at: number, within: number];

export interface DraftVariable {
  /** Of its name. Where that declares no symbol, the value is an assignment to whatever the name refers to. */
  at: number;
  type?: Draft;
  value?: Draft;
  annotations?: DraftAnnotation[];
}

export interface DraftParameter {
  name: string;
  type?: Draft;
  default?: Draft;
  rest?: "positional" | "named";
  isReceiver?: true;
  annotations?: DraftAnnotation[];
  /** Of its name, in a language whose rules may link that name to a function which supplies the value. */
  at?: number;
}

export interface DraftFunction {
  /** Of the name of its symbol, if it may be one. */
  at?: number;
  start: number;
  end: number;
  class?: Draft;
  annotations?: DraftAnnotation[];
  parameters: DraftParameter[];
  isHidden?: true;
  type?: Draft;
  returns: Draft[];
  within: number;
}

export interface DraftClass {
  at: number;
  bases: Draft[];
  isAbstract?: true;
  annotations?: DraftAnnotation[];
}

export interface FileDraft {
  lineLengths: number[];
  calls: DraftCall[];
  functions: DraftFunction[];
  classes: DraftClass[];
  variables: (DraftVariable & { within: number })[];
  assignments: DraftAssignment[];
  /** Names of members, which become facts unless they resolve to a symbol. */
  reads?: Extract<Draft, [kind: "name", ...unknown[]]>[];
  exports?: [name: string, value: Draft][];
  /** The key that an imported name has if it resolves to nothing. The name `*` stands for all names of that key. */
  imports?: [name: string, key: string][];
}

export const UNKNOWN: Draft = ["unknown"];

/** A value is copied to each use of its local, so a chain such as `a = a + a` would grow without bound. */
const MAX_COPIED_PARTS = 1000;

/** Whether a draft or a term is small enough to be copied. */
export function isSmall(value: object): boolean {
  let parts = 0;
  const fits = (part: unknown): boolean => {
    if (typeof part !== "object" || part === null) return true;
    return ++parts <= MAX_COPIED_PARTS && (Array.isArray(part) ? part : Object.values(part)).every(fits);
  };
  return fits(value);
}

function flattened(kind: "concat" | "either", parts: readonly Draft[]): Draft[] {
  const flat: Draft[] = [];
  for (const part of parts) for (const inner of part[0] === kind ? (part[1] as Draft[]) : [part]) flat.push(inner);
  return flat;
}

export function either(options: readonly Draft[]): Draft {
  const distinct = [...new Set(flattened("either", options))];
  return distinct.length > 1 ? ["either", distinct] : (distinct[0] ?? UNKNOWN);
}

/** `a + b`, which joins texts and lists, and adds two numbers. */
export function plus(left: Draft, right: Draft): Draft {
  const [a, b] = [left, right].map((side) => (side[0] === "literal" ? side[1] : undefined));
  if (typeof a === "number" && typeof b === "number") return literal(a + b);
  return ["concat", flattened("concat", [left, right])];
}

/** JSON has no number that is not finite. */
export const literal = (value: number): Draft => (Number.isFinite(value) ? ["literal", value] : UNKNOWN);

/** Reads a number in any base, with separators between its digits. A leading zero makes it octal. */
export const numberOf = (text: string): Draft => literal(Number(text.replaceAll("_", "").replace(/^0(?=\d+$)/, "0o")));

export const negated = (of: Draft): Draft =>
  of[0] === "literal" && typeof of[1] === "number" ? literal(0 - of[1]) : UNKNOWN;

/** The parts of an interpolated string, whose first character stands at an offset. */
export function interpolated(parts: readonly Draft[], at: number): Draft {
  const kept = parts.filter((part) => part[0] !== "text" || part[1] !== "");
  const [first] = kept;
  if (!first) return ["text", "", at];
  return kept.length === 1 && first[0] === "text" ? first : ["concat", kept];
}

/** What a pattern that unpacks `of` binds at a position. */
export function itemOf(of: Draft, index: number): Draft {
  if (of[0] === "unknown") return UNKNOWN;
  if (of[0] !== "list" || of[1].some(([kind]) => kind === "spread")) return ["element", of, index];
  return of[1].at(index) ?? UNKNOWN;
}

/** For a list that a draft leaves out when it is empty. */
export const ifAny = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
