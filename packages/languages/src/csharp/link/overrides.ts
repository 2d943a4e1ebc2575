import { unique } from "@codereach/model";
import { allMembers, type Decl, inLibrary, isType } from "../../linker/facts.js";
import type { Relation } from "../../linker/rules.js";
import { foreignMember, free, type Member, type Value } from "../../linker/values.js";
import { membersOf } from "./members.js";
import type { CSharpLinker } from "./namespaces.js";
import { hasSameSignature } from "./overloads.js";
import { directBases, inherits, isObject, seenAs, selfOf, systemName } from "./types.js";

/** The library's table writes most methods without their parameters. */
const matches = (linker: CSharpLinker, own: Member, other: Member): boolean =>
  systemName(linker.valueOf(other.decl)) === "Any" ||
  (own.decl.kind === other.decl.kind && hasSameSignature(linker, own, other));

/** The members of a name that some interfaces declare, their own bases included. */
function requiredBy(linker: CSharpLinker, interfaces: readonly Value[], name: string): Member[] {
  return interfaces.flatMap((base) =>
    base.kind === "instance" && base.decl.kind === "INTERFACE"
      ? unique(
          membersOf(linker, base, name).flatMap(({ decl }) => (decl.parent?.kind === "INTERFACE" ? decl : [])),
        ).flatMap((decl) =>
          seenAs(linker, base, linker.index.whole(decl.parent ?? decl)).map((seen) => ({
            decl,
            bindings: linker.bindingsOf(seen),
            receiver: base,
          })),
        )
      : [],
  );
}

function explicitlyImplemented(linker: CSharpLinker, decl: Decl): Relation[] {
  const base = linker.value(decl.bases[0]);
  const found = requiredBy(linker, [base], decl.name).find((other) => matches(linker, free(decl), other));
  return [{ kind: "OVERRIDES", to: found?.decl ?? linker.undeclaredMember(base, decl.name).targets?.[0] ?? null }];
}

/** `override` proves that a base class has the member, so one without source is where it must be. */
function overridden(linker: CSharpLinker, decl: Decl, type: Decl): Relation[] {
  const self = selfOf(linker, type);
  const isInherited = ({ decl: { parent } }: Member): boolean => !!parent && linker.index.whole(parent) !== self.decl;
  const found = membersOf(linker, self, decl.name).find((it) => isInherited(it) && matches(linker, free(decl), it));
  if (found) return [{ kind: "OVERRIDES", to: found.decl }];
  const base = linker
    .lineage(self.decl)
    .find((it) => (it.kind === "instance" ? inLibrary(it.decl) && it.decl.kind === "CLASS" && !isObject(it) : true));
  const outside =
    base?.kind === "foreign" ? foreignMember(base.origin, decl.name) : base && linker.undeclaredMember(base, decl.name);
  return [{ kind: "OVERRIDES", to: outside?.targets?.[0] ?? null }];
}

/** The members of its type's interfaces that a public member supplies, where no explicit one does. */
function implemented(linker: CSharpLinker, own: Member, type: Decl): Decl[] {
  const { name, modifiers, traits } = own.decl;
  if (modifiers.includes("private") || modifiers.includes("protected") || traits.includes("internal")) return [];
  const found = requiredBy(linker, directBases(linker, type), name).filter((other) => matches(linker, own, other));
  const explicit = linker.index.membersOf(type, name).filter((it) => it.traits.includes("explicit"));
  const taken = explicit.flatMap((it) => explicitlyImplemented(linker, it).map(({ to }) => to));
  return unique(found.map(({ decl }) => decl)).filter((decl) => !taken.includes(decl));
}

/** A class may implement an interface with a member that it inherits from a class that knows nothing of it. */
function ofClass(linker: CSharpLinker, type: Decl): Relation[] {
  const self = selfOf(linker, type);
  const interfaces = linker
    .basesOf(type)
    .flatMap((it) => (it.kind === "instance" && it.decl.kind === "INTERFACE" ? it.decl : []));
  if (interfaces.length === directBases(linker, type).length) return [];
  const required = interfaces
    .flatMap((it) => linker.lineage(it))
    .flatMap((it) => (it.kind === "instance" && !isObject(it) ? allMembers(it.decl) : []));
  return unique(required.map(({ name }) => name)).flatMap((name) => {
    const members = membersOf(linker, self, name);
    return members
      .filter((member, index) => !members.slice(0, index).some((nearer) => hasSameSignature(linker, nearer, member)))
      .filter(({ decl }) => decl.unit?.place === "own" && decl.parent && linker.index.whole(decl.parent) !== self.decl)
      .flatMap((member) =>
        implemented(linker, member, type)
          .filter(({ parent }) => !(parent && member.decl.parent && inherits(linker, member.decl.parent, parent)))
          .map((to): Relation => ({ kind: "OVERRIDES", from: member.decl, to })),
      );
  });
}

export function overrides(linker: CSharpLinker, decl: Decl): Relation[] {
  const { parent: type, kind, traits } = decl;
  if (kind === "CLASS") return ofClass(linker, decl);
  if (!type || !isType(type) || (kind !== "METHOD" && kind !== "FIELD")) return [];
  if (traits.includes("explicit")) return explicitlyImplemented(linker, decl);
  const supplied = type.kind === "CLASS" ? implemented(linker, free(decl), type) : [];
  return [
    ...(traits.includes("override") ? overridden(linker, decl, type) : []),
    ...supplied.map((to): Relation => ({ kind: "OVERRIDES", to })),
  ];
}
