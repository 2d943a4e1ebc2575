import { type Position, type SymbolId, unique } from "@codereach/model";
import type { Findings } from "../findings.js";

/** One name of a path such as `owner.pets`, and where the template writes it. */
export interface Step {
  name: string;
  at: Position;
}

/** The types that a value may have. Null stands for one that is not known. */
export type Types<Type> = readonly (Type | null)[];

/** How a template language reaches the members of its host language's objects. */
export interface MemberRules<Type> {
  /** What a name means on a type: the symbol that is used, if the project declares it, and the type of its value. */
  find(type: Type, name: string): { symbol?: SymbolId; type: Type | null } | undefined;
  /** Whether a type is known to lack every member that `find` does not give. */
  isClosed(type: Type): boolean;
  /** The names of the declarations that a name could mean, such as `getName` for `name`. */
  spellings(name: string): readonly string[];
}

export const distinctTypes = <Type>(types: Types<Type>): Types<Type> => [
  ...new Map(types.map((type) => [JSON.stringify(type), type])).values(),
];

/**
 * Returns the types at the end of a path, and with `findings` records the members on the way. A member of a known type is
 * a use. Any other is a possible use of its namesakes.
 */
export function followMembers<Type>(
  findings: Findings | undefined,
  from: SymbolId,
  start: Types<Type>,
  steps: readonly Step[],
  rules: MemberRules<Type>,
): Types<Type> {
  let types = start;
  for (const { name, at } of steps) {
    const owners = types.length > 0 ? types : [null];
    const found = owners.map((type) => (type === null ? undefined : rules.find(type, name)));
    const [site, symbols] = [{ ...at, name }, unique(found.flatMap((it) => it?.symbol ?? []))];
    // Unrelated classes need not be renamed together, so a rename must not rewrite a name that may mean either.
    for (const to of symbols)
      findings?.reference(from, to, { ...site, form: symbols.length > 1 ? "implicit" : "string" });
    if (owners.some((type, index) => !found[index] && (type === null || !rules.isClosed(type))))
      for (const spelling of rules.spellings(name)) findings?.possible(from, spelling, site);
    else if (!found.some(Boolean)) findings?.missing(from, site);
    types = distinctTypes(found.map((it) => it?.type ?? null));
  }
  return types;
}
