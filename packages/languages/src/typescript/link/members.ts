import { ts } from "../compiler/compiler.js";
import { baseOf, hasModifier, isName, nameIn } from "../extract/syntax.js";
import type { Target, Targets } from "./targets.js";

const { SyntaxKind } = ts;

type Shape = ts.ClassLikeDeclaration | ts.InterfaceDeclaration;

/** The members of its direct supertypes that a member of a class or an interface stands in for. */
export function overriddenBy(member: ts.Node, name: string, shape: Shape, targets: Targets): Target[] {
  const isStatic = hasModifier(member, SyntaxKind.StaticKeyword);
  const base = ts.isClassLike(shape) ? baseOf(shape) : undefined;
  const supertypes = isStatic
    ? base
      ? [base.expression]
      : []
    : (shape.heritageClauses ?? []).flatMap(({ types }) => [...types]);
  const found = supertypes.flatMap((node) => targets.referents.ofProperty(node, name) ?? []);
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
  const properties = checker
    .getPropertiesOfType(checker.getTypeAtLocation(implemented))
    .filter(({ name }) => !own.has(name));
  const inBase = targets.referents.ofProperties({
    about: "type",
    node: base,
    names: properties.map(({ name }) => name),
  });
  return properties.flatMap((property, at) => {
    const inherited = targets.named(inBase[at] ?? [], "value");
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
