import { boxed, isObject, sameErasure } from "../../java/conversions.js";
import { type Decl, inLibrary, isCallable, isType, unitOf } from "../../linker/facts.js";
import type { Relation } from "../../linker/rules.js";
import { free, instance, type Member, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { javaOf, type KotlinLinker, nearest } from "./packages.js";
import { declaredIn, isExtension } from "./scopes.js";
import { ofDeclaration, type Signature } from "./signatures.js";

function typesOf({ extends: extended, inputs, bindings, variables }: Signature): Value[] {
  const outer = new Map([...bindings].filter(([name]) => !variables.includes(name)));
  return [...(extended ? [extended] : []), ...inputs].map((type) => substitute(type, outer));
}

/** Whether the first overrides the second, given that both are members of one type. */
export function isSameSignature(linker: KotlinLinker, a: Signature, b: Signature): boolean {
  if (a.inputs.length !== b.inputs.length || !a.extends !== !b.extends) return false;
  const java = javaOf(linker);
  const others = typesOf(b);
  return typesOf(a).every((type, index) => {
    const [own, other] = [boxed(java, type), boxed(java, others[index] ?? UNKNOWN)];
    return !a.parameters[index]?.rest === !b.parameters[index]?.rest && sameErasure(java, own, other);
  });
}

/** Those with the same types, or failing that the only one with as many parameters: `override` proves that there is one. */
function matching(linker: KotlinLinker, decl: Decl, others: readonly Member[]): Decl[] {
  const alike = others.filter(
    ({ decl: other }) =>
      isCallable(other) === isCallable(decl) &&
      isType(other) === isType(decl) &&
      isExtension(other) === isExtension(decl) &&
      other.inputs.length === decl.inputs.length,
  );
  const own = ofDeclaration(linker, free(decl));
  const isVague = (member: Member): boolean =>
    inLibrary(member.decl) ||
    [own, ofDeclaration(linker, member)].flatMap(typesOf).some(({ kind }) => kind === "unknown");
  const same = alike.filter((member) => isSameSignature(linker, own, ofDeclaration(linker, member)));
  return (same.length === 0 && alike.length === 1 ? alike.filter(isVague) : same).map((member) => member.decl);
}

function overridden(linker: KotlinLinker, decl: Decl, type: Decl): Relation[] {
  const inherits = (heir: Decl, ancestor: Decl): boolean =>
    !!heir.parent && linker.lineage(heir.parent).some((it) => it.kind === "instance" && it.decl === ancestor.parent);
  const inherited = declaredIn(linker, instance(type, linker.variablesOf(type)), decl.name).filter(
    ({ decl: other }) => other.parent !== type && !other.modifiers.includes("private"),
  );
  const same = matching(linker, decl, inherited);
  const direct = same.filter((other) => !same.some((nearer) => nearer !== other && inherits(nearer, other)));
  if (direct.length > 0) return direct.map((to) => ({ kind: "OVERRIDES", to }));
  const opaque = linker
    .lineage(type)
    .find((it) => it.kind !== "instance" || (it.decl !== type && inLibrary(it.decl) && !isObject(it)));
  // A function type has an `invoke` that nothing declares.
  if (opaque?.kind === "native") return [];
  return [{ kind: "OVERRIDES", to: (opaque && linker.undeclaredMember(opaque, decl.name).targets?.[0]) ?? null }];
}

/** The `expect` declaration that an `actual` one stands for. */
function expectationOf(linker: KotlinLinker, decl: Decl): Decl | undefined {
  const unit = unitOf(decl);
  const outer = decl.parent?.parent ? expectationOf(linker, decl.parent) : undefined;
  const namesakes = decl.parent?.parent
    ? (outer?.members?.get(decl.name) ?? [])
    : linker.index.declared(unit.head.module, decl.name).filter(({ traits }) => traits.includes("expect"));
  // Each platform has its own class for an `expect` type, so parameters are compared as they are written.
  const same = namesakes.filter(
    (it) => it.visible && isType(it) === isType(decl) && it.idTypes?.join() === decl.idTypes?.join(),
  );
  return nearest(same, (it) => it, unit);
}

export function relations(linker: KotlinLinker, decl: Decl): Relation[] {
  const expected = decl.traits.includes("actual") ? expectationOf(linker, decl) : undefined;
  return [
    ...(expected ? [{ kind: "OVERRIDES", to: expected } as const] : []),
    ...(decl.traits.includes("override") && decl.parent ? overridden(linker, decl, decl.parent) : []),
  ];
}
