import { allMembers, type Decl, isType, unitOf } from "../linker/facts.js";
import type { Relation } from "../linker/rules.js";
import { instance, type Member } from "../linker/values.js";
import { isObject } from "./conversions.js";
import { methodsOf } from "./names.js";
import { hasSameSignature } from "./overloads.js";
import type { JavaLinker } from "./packages.js";

const isVirtual = ({ kind, modifiers }: Decl): boolean =>
  kind === "METHOD" && !modifiers.includes("static") && !modifiers.includes("private");

const inherits = (linker: JavaLinker, heir: Decl, ancestor: Decl): boolean =>
  !!heir.parent &&
  linker.lineage(heir.parent).some((type) => type.kind === "instance" && type.decl === ancestor.parent);

const virtualMethods = (linker: JavaLinker, type: Decl, name: string): Member[] =>
  methodsOf(linker, instance(type, linker.variablesOf(type)), name).filter(({ decl }) => isVirtual(decl));

/** The methods that one overrides directly, and not through another of them. */
function overridden(linker: JavaLinker, own: Member, all: readonly Member[]): Decl[] {
  const same = all
    .filter((other) => other.decl.parent !== own.decl.parent && hasSameSignature(linker, own, other))
    .map(({ decl }) => decl);
  return same.filter((decl) => !same.some((nearer) => nearer !== decl && inherits(linker, nearer, decl)));
}

function ofMethod(linker: JavaLinker, decl: Decl, type: Decl): Relation[] {
  const all = virtualMethods(linker, type, decl.name);
  const own = all.find((member) => member.decl === decl);
  const found = own ? overridden(linker, own, all) : [];
  if (found.length > 0 || !decl.traits.includes("override")) return found.map((to) => ({ kind: "OVERRIDES", to }));
  // The annotation proves that a supertype has the method, so one without source is where it must be.
  const opaque = linker
    .lineage(type)
    .find(
      (ancestor) =>
        ancestor.kind === "foreign" ||
        (ancestor.kind === "instance" &&
          ancestor.decl !== type &&
          unitOf(ancestor.decl).place === "library" &&
          !isObject(ancestor)),
    );
  if (!opaque && type.traits.includes("record")) return [];
  const inObject = /^(clone|finalize)$/.test(decl.name) ? linker.index.lang("Object") : undefined;
  const owner = opaque ?? inObject;
  return [{ kind: "OVERRIDES", to: (owner && linker.undeclaredMember(owner, decl.name).targets?.[0]) ?? null }];
}

/** A class may implement an interface with a method that it inherits from a class that knows nothing of it. */
function ofClass(linker: JavaLinker, type: Decl): Relation[] {
  if (!type.traits.includes("extends") || type.bases.length < 2) return [];
  const interfaces = linker
    .basesOf(type)
    .slice(1)
    .flatMap((base) => (base.kind === "instance" ? linker.lineage(base.decl) : []));
  const names = new Set(
    interfaces
      .flatMap((base) => (base.kind === "instance" && base.decl.kind === "INTERFACE" ? allMembers(base.decl) : []))
      .map(({ name }) => name),
  );
  return [...names].flatMap((name) => {
    const all = virtualMethods(linker, type, name);
    return all
      .filter((member, index) => !all.slice(0, index).some((nearer) => hasSameSignature(linker, nearer, member)))
      .filter(({ decl }) => decl.parent !== type && decl.parent?.kind === "CLASS" && unitOf(decl).place === "own")
      .flatMap((member) =>
        overridden(linker, member, all)
          .filter((to) => !inherits(linker, member.decl, to))
          .map((to): Relation => ({ kind: "OVERRIDES", from: member.decl, to })),
      );
  });
}

export function overrides(linker: JavaLinker, decl: Decl): Relation[] {
  if (isType(decl)) return ofClass(linker, decl);
  return isVirtual(decl) && decl.parent ? ofMethod(linker, decl, decl.parent) : [];
}
