import type { FactsBuilder, Locals } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";

/** The state of a walk over one Kotlin file. */
export interface Walk {
  b: FactsBuilder;
  /**
   * Variables by name, where "member" marks a name that a class takes back from the locals around it. The other keys
   * have a prefix: `class A`, `type T`, `fun f`, `this@label`, and `is a.b` for a smart cast.
   */
  locals: Locals<Expr | "member">;
  /** Single imports by the name that they bind. */
  imports: Map<string, Expr[]>;
  /** The functions and lambdas that a `return` may leave, the innermost last. */
  exits: Exit[];
  /** The class whose header is being read, where its inherited members are not in scope. */
  header: Decl | null;
}

export interface Exit {
  label: string;
  isLambda: boolean;
  expected: Expr | undefined;
  values: Expr[];
}

export function localOf({ locals }: Walk, key: string): Expr | undefined {
  const found = locals.get(key);
  return found === "member" ? undefined : found;
}

export function bind(w: Walk, name: string, value: Expr | "member"): void {
  w.locals.set(name, value);
  if (w.locals.get(`is ${name}`)) w.locals.set(`is ${name}`, "member");
}

/** The implicit receivers as a chain: each `receiver` has its value as its argument, and the next outer one as `of`. */
export const receiversOf = (w: Walk): Expr => localOf(w, "this@") ?? w.b.unknown;

/** Adds an implicit receiver for the rest of the current block. */
export function addReceiver(w: Walk, value: Expr, label: string): void {
  w.locals.set("this@", w.b.expr("receiver", "", receiversOf(w), [value]));
  if (label) w.locals.set(`this@${label}`, value);
  if (w.locals.get("is this")) w.locals.set("is this", "member");
}

/** What may bind a name here, besides its package: the implicit receivers, then local declarations and imports. */
export function bindersOf(w: Walk, name: string): Expr[] {
  const type = localOf(w, `class ${name}`);
  const functions = localOf(w, `fun ${name}`)?.args ?? [];
  return [receiversOf(w), ...functions, ...(type ? [type] : []), ...(w.imports.get(name) ?? [])];
}

export function leaving<T>(w: Walk, exit: Exit, work: () => T): T {
  w.exits.push(exit);
  const result = work();
  w.exits.pop();
  return result;
}
