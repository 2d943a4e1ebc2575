import type { Position, SymbolId } from "@codereach/model";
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
  find(type: Type, name: string): { symbol?: { id: SymbolId; name: string }; type: Type | null } | undefined;
  /** The names of the declarations that a name could mean, such as `getName` for `name`. */
  spellings(name: string): readonly string[];
}

/**
 * Records the members that a template reaches from a value, and returns the types at the end of the path. A member of a
 * known type is a use. Any other is a possible use of its namesakes.
 */
export function followMembers<Type>(
  findings: Findings,
  from: SymbolId,
  start: Types<Type>,
  steps: readonly Step[],
  rules: MemberRules<Type>,
): Types<Type> {
  let types = start;
  for (const { name, at } of steps) {
    const next = (types.length > 0 ? types : [null]).map((type) => {
      const found = type === null ? undefined : rules.find(type, name);
      if (found?.symbol) findings.named(from, found.symbol, { ...at, name });
      if (!found) for (const spelling of rules.spellings(name)) findings.possible(from, spelling, { ...at, name });
      return found?.type ?? null;
    });
    types = [...new Map(next.map((type) => [JSON.stringify(type), type])).values()];
  }
  return types;
}
