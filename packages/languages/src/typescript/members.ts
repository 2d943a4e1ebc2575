import { ts } from "./compiler.js";
import { baseOf, hasModifier, isAssignment, isName, isTypeMember, type Name, nameIn } from "./syntax.js";
import type { Target, Targets } from "./targets.js";

const { SyntaxKind } = ts;

type Shape = ts.ClassLikeDeclaration | ts.InterfaceDeclaration;

/** The members of its direct supertypes that a member of a class or an interface stands in for. */
export function overriddenBy(member: ts.Node, name: string, shape: Shape, targets: Targets): Target[] {
  const { checker } = targets.program;
  const isStatic = hasModifier(member, SyntaxKind.StaticKeyword);
  const base = ts.isClassLike(shape) ? baseOf(shape) : undefined;
  const supertypes = isStatic
    ? base
      ? [base.expression]
      : []
    : (shape.heritageClauses ?? []).flatMap(({ types }) => [...types]);
  const found = supertypes.flatMap((node) => targets.referents.ofProperty(checker.getTypeAtLocation(node), name) ?? []);
  if (found.length === 0 && base && hasModifier(member, SyntaxKind.OverrideKeyword)) {
    return targets.named(targets.referents.ofMember(base.expression, name), "value");
  }
  return targets.named(found, "value");
}

/** Pairs of a member that a class inherits and the member of an interface that it thereby implements. */
export function inheritedImplementations(
  shape: ts.ClassLikeDeclaration,
  implemented: ts.Node,
  targets: Targets,
): [Target, Target][] {
  const { checker } = targets.program;
  const base = baseOf(shape);
  if (!base) return [];
  const own = new Set(shape.members.map(({ name }) => name && isName(name) && name.text));
  const baseType = checker.getTypeAtLocation(base);
  return checker
    .getPropertiesOfType(checker.getTypeAtLocation(implemented))
    .filter(({ name }) => !own.has(name))
    .flatMap((property) => {
      const inherited = targets.named(targets.referents.ofProperty(baseType, property.name) ?? [], "value");
      const wanted = targets.named(targets.referents.ofSymbol(property), "value");
      return inherited
        .filter(({ resolution }) => resolution === "resolved")
        .flatMap((from) => wanted.filter(({ to }) => to !== from.to).map((to): [Target, Target] => [from, to]));
    });
}

/** What `super(…)` runs: the nearest constructor up the chain of classes, or else the direct base. */
export function superConstructors(shape: ts.ClassLikeDeclaration, targets: Targets): Target[] {
  const basesOf = (node: ts.Node | undefined): Target[] => {
    const base = node && ts.isClassLike(node) ? baseOf(node) : undefined;
    const name = base && nameIn(base);
    return name ? targets.called(targets.referents.ofName(name)) : [];
  };
  return basesOf(shape).map((direct) => {
    const seen = new Set<string>();
    for (let base: Target | undefined = direct; base && !seen.has(base.to); ) {
      const declared = targets.constructorOf(base);
      if (declared) return declared;
      seen.add(base.to);
      base = basesOf(base.declaration?.main.value ?? base.declaration?.main.node)[0];
    }
    return direct;
  });
}

export type Literal = ts.ObjectLiteralExpression | ts.JsxAttributes;

/** For each key of a literal, the members of the type that the literal is expected to have. */
export function expectedMembers(literal: Literal, targets: Targets): Map<Name, Target[]> {
  const { checker } = targets.program;
  const members = new Map<Name, Target[]>();
  const keys = [...literal.properties].flatMap(({ name }) => (name && isName(name) ? [name] : []));
  if (!keys.some(({ text }) => targets.program.declaresMember(text))) return members;
  const isPattern = isAssignment(literal.parent) && literal.parent.left === literal;
  const expected = isPattern
    ? checker.getTypeAtLocation((literal.parent as ts.BinaryExpression).right)
    : checker.getContextualType(literal);
  if (!expected) return members;
  const all = expected.isUnion() ? expected.types : [expected];
  const fitting =
    all.length > 1 ? all.filter((type) => !checker.isTypeInvalidDueToUnionDiscriminant(type, literal)) : all;
  for (const key of keys) {
    const referents = fitting.flatMap((type) => targets.referents.ofProperty(type, key.text) ?? []);
    // An inferred type is made of literals, this one included, and they are no contract.
    members.set(
      key,
      targets.named(referents, "value").filter(({ declaration }) => declaration && isTypeMember(declaration.main.node)),
    );
  }
  return members;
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
