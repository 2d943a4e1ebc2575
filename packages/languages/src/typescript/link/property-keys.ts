import { ts } from "../compiler/compiler.js";
import { isAssignment, isFunctionValue, isName, isTypeMember, type Name } from "../extract/syntax.js";
import { argumentPosition, isOfSignature } from "./shapes.js";
import type { Target, Targets } from "./targets.js";

export type Literal = ts.ObjectLiteralExpression | ts.JsxAttributes;

/** For each key of a literal, the members of the type that the literal is expected to have. */
export function expectedMembers(literal: Literal, targets: Targets): Map<Name, Target[]> {
  const { checker, declaresMember } = targets.program;
  const keys = [...literal.properties].flatMap(({ name }) =>
    name && isName(name) && declaresMember(name.text) ? [name] : [],
  );
  if (keys.length === 0 || isInUntypedCall(literal, targets)) return new Map();

  const membersIn = (types: readonly ts.Type[]): Target[][] => {
    const all = types.flatMap(alternativesOf).filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    const fitting =
      all.length > 1 ? all.filter((type) => !checker.isTypeInvalidDueToUnionDiscriminant(type, literal)) : all;
    return keys.map(({ text }) =>
      targets
        .named(
          fitting.flatMap((type) => targets.referents.ofProperty(type, text) ?? []),
          "value",
        )
        // An inferred type is made of literals, this one included, and they are no contract.
        .filter(({ declaration }) => declaration && isTypeMember(declaration.main.node)),
    );
  };
  // If all overloads agree, there is no need to choose one.
  const answers = declaredTypes(literal, targets)?.map(membersIn) ?? [];
  const agree =
    new Set(answers.map((members) => JSON.stringify(members.map((found) => found.map(({ to }) => to))))).size === 1;
  const members = (agree && answers[0]) || membersIn(checkedTypes(literal, targets));
  return new Map(keys.map((key, index) => [key, members[index] ?? []]));
}

/** The checker would check every argument of such a call, only to say that nothing is expected of them. */
function isInUntypedCall(literal: ts.Node, { program }: Targets): boolean {
  let node = literal;
  for (let holder = contextOf(node); holder; holder = contextOf(node)) node = holder;
  const { parent } = node;
  return ts.isCallOrNewExpression(parent) && parent.expression !== node && program.shapes.isUntyped(parent);
}

/** The expression from whose expected type that of a part of it follows. */
function contextOf(node: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (ts.isPropertyAssignment(parent)) return parent.parent;
  if (ts.isArrayLiteralExpression(parent) || ts.isParenthesizedExpression(parent)) return parent;
  const owner = ts.isReturnStatement(parent) ? ts.findAncestor(parent, ts.isFunctionLike) : parent;
  return owner && isFunctionValue(owner) && !owner.type ? owner : undefined;
}

const alternativesOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

function checkedTypes(literal: Literal, { program: { checker } }: Targets): ts.Type[] {
  const { parent } = literal;
  const isPattern = isAssignment(parent) && parent.left === literal;
  const type = isPattern ? checker.getTypeAtLocation(parent.right) : checker.getContextualType(literal);
  return type ? [type] : [];
}

/** For a literal in a call's arguments, what each overload declares for it; undefined if inference could say more. */
function declaredTypes(literal: ts.Node, targets: Targets): ts.Type[][] | undefined {
  const { checker, shapes } = targets.program;
  const { parent } = literal;
  if (ts.isPropertyAssignment(parent) && isName(parent.name)) {
    const { text } = parent.name;
    const outer = declaredTypes(parent.parent, targets);
    if (outer?.flat().some(hasIndexedMembers)) return undefined;
    const inner = outer?.map((types) =>
      types.flatMap((type) => {
        const property = checker.getPropertyOfType(type, text);
        return property ? alternativesOf(checker.getTypeOfSymbol(property)) : [];
      }),
    );
    return inner?.flat().some(isOpen) ? undefined : inner;
  }
  if (!ts.isCallOrNewExpression(parent)) return undefined;
  const position = argumentPosition(parent, literal);
  const signatures = position < 0 ? [] : shapes.signaturesOf(parent);
  const declared = signatures.flatMap((signature) => {
    const type = shapes.parameterType(signature, position);
    if (!type) return [];
    const bounded = alternativesOf(type).map((member) =>
      !parent.typeArguments && isInferredFromOneArgument(member, signature)
        ? (checker.getBaseConstraintOfType(member) ?? checker.getUnknownType())
        : member,
    );
    return [bounded.flatMap(alternativesOf)];
  });
  return declared.length === 0 || declared.flat().some(isOpen) ? undefined : declared;
}

const hasIndexedMembers = (type: ts.Type): boolean => type.getStringIndexType() !== undefined;

/** Whether the members of a type depend on type arguments. */
function isOpen(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.some(isOpen);
  if (type.flags & ts.TypeFlags.Instantiable) return true;
  return (
    (type.flags & ts.TypeFlags.Object) !== 0 && ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped) !== 0
  );
}

function isInferredFromOneArgument(type: ts.Type, { declaration, typeParameters }: ts.Signature): boolean {
  if (!(type.flags & ts.TypeFlags.TypeParameter) || !isOfSignature(type) || !typeParameters?.includes(type))
    return false;
  const mentions = [...(declaration?.parameters ?? [])].filter((node) =>
    node
      .getText()
      .split(/[^\w$]+/)
      .includes(type.symbol.name),
  );
  return mentions.length === 1;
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
