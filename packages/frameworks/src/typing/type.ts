import type { KeyPlace, SymbolId } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import type { Project } from "../framework.js";

/** A name or an object of another package, called as folding calls it. */
export interface OutsideType {
  kind: "outside";
  name: string;
  /** What it is a member of. */
  self?: Type;
  /** What a loop over it gives. */
  holds?: Types;
  /** Classes of the project whose members it has too, as a query has those of its model's manager. */
  mixins?: readonly SymbolId[];
}

export type Type =
  | { kind: "object" | "class" | "module"; id: SymbolId }
  | { kind: "function"; id: SymbolId; self?: Type }
  | { kind: "tuple"; items: readonly Types[] }
  /** `values` stands for the entries whose keys are not known. */
  | { kind: "record"; entries: readonly (readonly [string, Types])[]; values?: Types }
  | OutsideType;

/** The types that a value is known to have. None means that nothing is known. */
export type Types = readonly Type[];

/** What a framework knows of types that the language cannot see. A rule that has no answer returns nothing. */
export interface TypingRules {
  /** The objects that an annotation from outside describes. */
  annotation?(name: string, args: readonly Types[], project: Project): Types | undefined;
  /** What a declared variable or field holds when it is read. */
  variable?(id: SymbolId, project: Project): Types | undefined;
  /** A member that no class of the project declares. */
  member?(of: Type, name: string, project: Project): Types | undefined;
  /** What a call returns. A template calls without a site. */
  result?(callee: Type, args: readonly (() => Types)[], project: Project, site?: CallSite): Types | undefined;
  /** Records the use of a member that no class declares. True if nothing else can be meant. */
  use?(of: Type, name: string, place: KeyPlace, project: Project): boolean;
}

/** A value with more types than this has none. */
const MAX_TYPES = 12;
/** A type that nests without end, as that of a recursive function may, is dropped at this size. */
const MAX_CHARACTERS = 20_000;

/** Whether a type is far too shallow to reach that size. */
function isShallow(type: Type, levels = 5): boolean {
  if (levels === 0 || type.kind === "tuple" || type.kind === "record") return false;
  if (type.kind === "outside" && type.holds?.some((it) => !isShallow(it, Math.min(levels - 1, 1)))) return false;
  return !("self" in type && type.self) || isShallow(type.self, levels - 1);
}

export function union(types: Types): Types {
  if (types.length === 0 || (types.length === 1 && isShallow(types[0] as Type))) return types;
  const distinct = [...new Map(types.map((type) => [JSON.stringify(type), type]))];
  return distinct.length > MAX_TYPES
    ? []
    : distinct.flatMap(([text, type]) => (text.length > MAX_CHARACTERS ? [] : type));
}

export const objectOf = (id: SymbolId): Type => ({ kind: "object", id });

export const listOf = (holds: Types): Types => [{ kind: "outside", name: "builtin:list:#", holds }];

export const tupleOf = (...items: Types[]): Types => [{ kind: "tuple", items }];

/** The objects of these classes. Any other type stays as it is. */
export const instancesOf = (types: Types): Types =>
  types.map((type) => (type.kind === "class" ? objectOf(type.id) : type));

/** What a loop gives, or the item at a position. */
export const elementsOf = (types: Types, index?: number): Types =>
  union(
    types.flatMap((type) => {
      if (type.kind === "tuple") return index === undefined ? type.items.flat() : (type.items.at(index) ?? []);
      return (type.kind === "outside" && type.holds) || [];
    }),
  );

export const classOf = (type: Type | undefined): SymbolId | undefined =>
  type?.kind === "object" || type?.kind === "class" ? type.id : undefined;
