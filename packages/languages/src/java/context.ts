import type { FactsBuilder, Locals } from "../linker/builder.js";
import type { Decl, Expr } from "../linker/facts.js";

/** The state of a walk over one Java file. */
export interface Walk {
  b: FactsBuilder;
  /** "field" marks a name that a class body takes back from the locals around it. */
  locals: Locals<Expr | "field">;
  typeParameters: Locals;
  /** Single imports by simple name. */
  imports: Map<string, Expr>;
  staticImports: Map<string, Expr[]>;
  usesLombok: boolean;
  /** The innermost class. */
  type: Decl | null;
  /** In a class's header, where its own members are not in scope. */
  inHeader: boolean;
  /** The method or lambda that a `return` leaves. */
  returns: Exit | null;
  /** The switch that a `yield` leaves. */
  yields: Exit | null;
}

export interface Exit {
  expected: Expr | undefined;
  values: Expr[];
}

export function withState<T>(w: Walk, state: Partial<Walk>, work: () => T): T {
  const saved = { ...w };
  Object.assign(w, state);
  const result = work();
  Object.assign(w, saved);
  return result;
}
