import type { FactsBuilder, Locals } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";
import type { Span } from "../../linker/syntax.js";

/** The state of a walk over one C# file. */
export interface Walk {
  b: FactsBuilder;
  /** "member" marks a name that a type's body takes back from the parameters of its primary constructor. */
  locals: Locals<Expr | "member">;
  typeParameters: Locals;
  /** The full name of the namespace around. */
  namespace: string;
  /** The innermost type. */
  type: Decl | null;
  /** How a type's name is looked up. A list of bases sees no member of its type, and a `using` none of its siblings. */
  lookup: "typeName" | "headerName" | "usingName";
  /** The function that a `return` leaves. */
  returns: Exit | null;
  /** Whether a node lies in a branch of `#if` that the usual build leaves out. */
  isFallback(node: Span): boolean;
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

/** A value of a type of the standard library. */
export const system = ({ b }: Walk, name: string, ...args: Expr[]): Expr =>
  args.length > 0 ? b.expr("system", name, null, args) : b.constant("system", name);

export const selfValue = ({ b, type }: Walk): Expr => (type ? b.expr("this", "", b.declared(type)) : b.unknown);

/*
 * An operation that uses members without writing them is named after those members, so that an update finds it.
 */

export const elementOf = ({ b }: Walk, collection: Expr): Expr =>
  b.expr("element", "GetEnumerator.Current", collection);

export const awaited = ({ b }: Walk, task: Expr): Expr => b.expr("await", "GetAwaiter.GetResult", task);

export const partOf = ({ b }: Walk, whole: Expr, index: number, count: number): Expr =>
  b.expr("part", `Deconstruct.${index}.${count}`, whole);

/** Records a use that no name shows, such as that of an operator. It counts only where it reaches source. */
export function useImplicitly({ b }: Walk, expr: Expr, at: Pick<Span, "first">): Expr {
  b.use(b.expr("implicit", expr.name, expr), at, "REFERENCES", "implicit");
  return expr;
}
