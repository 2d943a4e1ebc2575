import type { ts } from "../compiler/compiler.js";

export type Literal = ts.ObjectLiteralExpression | ts.JsxAttributes;

/** All that linking asks about types: which members have these names, in the type that a node has or should have. */
export type Question = { names: readonly string[] } & (
  | { about: "type"; node: ts.Node }
  | { about: "expected type"; node: Literal }
);

/** The declarations of one member. That of a mapped type may have none. */
export type Member = readonly ts.Node[];

/**
 * The member of one name in each alternative of a union that has it. The list is empty where only an index signature
 * covers the name, and undefined where the type says nothing of it.
 */
export type Members = readonly Member[] | undefined;

/** In the order of the question's names. */
export type Answer = readonly Members[];

/** The port through which linking learns of types. It gives undefined if the answer comes later. */
export type Ask = (question: Question) => Answer | undefined;

/** Thrown in place of an answer that has yet to come. There is only one, since a stack trace costs more than a question. */
export const UNANSWERED = new Error("The question waits for the native compiler.");

/** Gives up the use that is being linked, until its answers have come. */
export function later(): never {
  throw UNANSWERED;
}

/** The members that any of several alternatives has. */
export function united(alternatives: readonly Members[]): Members {
  const known = alternatives.filter((members) => members !== undefined);
  return known.length > 1 ? known.flat() : known[0];
}
