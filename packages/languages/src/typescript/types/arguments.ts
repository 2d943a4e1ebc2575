import { ts } from "../compiler/compiler.js";
import { isName } from "../extract/syntax.js";
import type { Literal, Members } from "./questions.js";

export interface Argument {
  call: ts.CallExpression | ts.NewExpression;
  position: number;
  /** The keys that lead from the argument to the literal. */
  keys: string[];
}

/**
 * Where a parameter has the type `T extends Sink`, the checker expects of a literal only its own type. The members that
 * it must have are then looked for in the bound.
 */
export const isOwnMember = (members: Members, literal: Literal): boolean =>
  members?.some(([first]) => first?.parent === literal) ?? false;

/** The argument that a literal is, or is a property of. */
export function argumentAround(literal: Literal): Argument | undefined {
  const keys: string[] = [];
  let node: ts.Node = literal;
  for (; ts.isPropertyAssignment(node.parent) && isName(node.parent.name); node = node.parent.parent)
    keys.unshift(node.parent.name.text);
  const call = node.parent;
  if (!ts.isCallOrNewExpression(call)) return undefined;
  const args: readonly ts.Node[] = call.arguments ?? [];
  const position = args.some(ts.isSpreadElement) ? -1 : args.indexOf(node);
  return position < 0 ? undefined : { call, position, keys };
}
