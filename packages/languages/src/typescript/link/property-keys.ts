import { ts } from "../compiler/compiler.js";
import { isAssignment, isName, isTypeMember, type Name } from "../extract/syntax.js";
import type { Literal } from "../types/questions.js";
import type { Target, Targets } from "./targets.js";

/** For each key of a literal, the members of the type that the literal is expected to have. */
export function expectedMembers(literal: Literal, targets: Targets): Map<Name, Target[]> {
  const keys = [...literal.properties].flatMap(({ name }) =>
    name && isName(name) && targets.program.declaresMember(name.text) ? [name] : [],
  );
  if (keys.length === 0) return new Map();
  const names = keys.map(({ text }) => text);
  const { parent } = literal;
  const isPattern = isAssignment(parent) && parent.left === literal;
  const found = targets.referents.ofProperties(
    isPattern ? { about: "type", node: parent.right, names } : { about: "expected type", node: literal, names },
  );
  // An inferred type is made of literals, this one included, and they are no contract.
  const isContract = ({ declaration }: Target) => declaration && isTypeMember(declaration.main.node);
  return new Map(keys.map((key, at) => [key, targets.named(found[at] ?? [], "value").filter(isContract)]));
}

const KEYED_BY_NAME = new Set(["Pick", "Omit"]);

/** The type whose member a string names in `T["name"]`, `Pick<T, "name">` or `Omit<T, "a" | "name">`. */
export function typeKeyedBy(literal: ts.StringLiteralLike): ts.TypeNode | undefined {
  if (!ts.isLiteralTypeNode(literal.parent)) return undefined;
  const key = ts.isUnionTypeNode(literal.parent.parent) ? literal.parent.parent : literal.parent;
  const { parent } = key;
  if (ts.isIndexedAccessTypeNode(parent)) return parent.indexType === key ? parent.objectType : undefined;
  const isKeyed =
    ts.isTypeReferenceNode(parent) && ts.isIdentifier(parent.typeName) && KEYED_BY_NAME.has(parent.typeName.text);
  return isKeyed && parent.typeArguments?.[1] === key ? parent.typeArguments[0] : undefined;
}
