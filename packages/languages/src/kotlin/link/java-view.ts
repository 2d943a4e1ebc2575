import { append, baseNameOf, type Parameter } from "@codereach/model";
import { accessorNames, capitalised, propertyName } from "../../java/profile/accessors.js";
import {
  allMembers,
  type Decl,
  type Expr,
  isCallable,
  isType,
  NO_DECLS,
  NO_EXPRS,
  newDecl,
  type Unit,
} from "../../linker/facts.js";
import { isKotlin } from "./packages.js";
import { isExtension } from "./scopes.js";
import { companionOf } from "./types.js";

/*
 * Kotlin's declarations as Java sees them. Each that differs is a hidden copy whose uses lead to the original.
 */

const jvmNameOf = ({ traits }: Decl): string | undefined => traits.find((trait) => trait.startsWith("as "))?.slice(3);

const expr = (op: string, name: string, scope: Decl, of: Expr | null = null): Expr => ({
  op,
  name,
  of,
  args: NO_EXPRS,
  scope,
  use: null,
});

const copyOf = (decl: Decl, changes: Partial<Decl>): Decl => ({
  ...decl,
  visible: false,
  standIn: decl.visible ? decl : null,
  ...changes,
});

/** An extension's receiver becomes its first parameter. */
function asMethod(decl: Decl, name: string, changes: Partial<Decl> = {}): Decl {
  const method = copyOf(decl, { kind: "METHOD", name, bases: [], ...changes });
  if (!isExtension(decl)) return method;
  return { ...method, inputs: [...decl.bases, ...method.inputs], parameters: [{ name: "" }, ...method.parameters] };
}

function viewsOf(decl: Decl): Decl[] {
  if (isType(decl) || decl.kind === "CONSTRUCTOR") return [decl];
  if (isCallable(decl)) {
    const name = jvmNameOf(decl) ?? decl.name;
    const whole = name === decl.name && decl.kind === "METHOD" && !isExtension(decl) ? decl : asMethod(decl, name);
    const optional = decl.traits.includes("JvmOverloads") ? decl.parameters.filter((it) => it.optional) : [];
    const shorter = optional.map((_, count) => {
      const isKept = (_: unknown, index: number): boolean =>
        optional.indexOf(decl.parameters[index] as Parameter) < count;
      return asMethod(decl, name, { inputs: decl.inputs.filter(isKept), parameters: decl.parameters.filter(isKept) });
    });
    return [whole, ...shorter];
  }
  const { getter, setter } = accessorNames(decl.name);
  const written = {
    inputs: decl.value ? [decl.value] : [],
    parameters: [{ name: "value" }],
    value: expr("native", "void", decl),
  };
  return [
    decl.kind === "FIELD" ? decl : copyOf(decl, { kind: "FIELD" }),
    asMethod(decl, jvmNameOf(decl) ?? getter),
    // An annotation's parameters are its methods.
    ...(decl.traits.includes("attribute") ? [asMethod(decl, decl.name)] : []),
    ...(decl.modifiers.includes("readonly") ? [] : [asMethod(decl, setter, written)]),
  ];
}

const asStatic = (decl: Decl): Decl => ({
  ...decl,
  visible: false,
  standIn: decl.standIn ?? (decl.visible ? decl : null),
  modifiers: [...decl.modifiers, "static"],
});

function javaMembers(type: Decl): Decl[] {
  const facadeOf = type.traits.includes("facade") && type.parent;
  if (facadeOf)
    return allMembers(facadeOf)
      .filter((decl) => !isType(decl))
      .flatMap(viewsOf)
      .map(asStatic);
  const isShared = ({ traits }: Decl): boolean =>
    traits.some((trait) => /^(JvmStatic|JvmField|const|lateinit)$/.test(trait));
  const companion = companionOf(type);
  const members = [
    ...allMembers(type).flatMap(viewsOf),
    ...(companion ? allMembers(companion).filter(isShared).flatMap(viewsOf) : []),
  ];
  if (!type.traits.includes("object")) return members;
  const value = expr("instance", "", type, expr("declared", type.name, type));
  return [...members, { ...newDecl("FIELD", "INSTANCE", type), unit: type.unit, modifiers: ["static"], value }];
}

const views = new WeakMap<Decl, Map<string, Decl[]>>();

export function javaMembersNamed(type: Decl, name: string): readonly Decl[] {
  let members = views.get(type);
  if (!members) {
    members = new Map();
    for (const decl of javaMembers(type)) append(members, decl.name, decl);
    views.set(type, members);
  }
  return members.get(name) ?? NO_DECLS;
}

const facadeName = ({ path, file }: Unit): string =>
  jvmNameOf(file) ??
  `${capitalised(
    baseNameOf(path)
      .slice(0, -".kt".length)
      .replace(/[^\p{L}\p{N}_]/gu, "_"),
  )}Kt`;

/** The class that holds a file's top-level functions and properties. */
export function facadeOf(unit: Unit): Decl {
  return { ...newDecl("CLASS", facadeName(unit), unit.file), unit, standIn: unit.file, traits: ["public", "facade"] };
}

/** The names by which the other language of the family writes a declaration. */
export function aliasesOf(decl: Decl): string[] {
  if (!isKotlin(decl)) {
    const stem = decl.kind === "METHOD" ? /^[gs]et(\P{Ll}.*)/u.exec(decl.name)?.[1] : undefined;
    return stem ? [stem, propertyName(stem), `is${stem}`] : [];
  }
  if (!decl.parent) return decl.unit ? [facadeName(decl.unit)] : [];
  const accessors = decl.kind === "FIELD" || decl.kind === "VARIABLE" ? Object.values(accessorNames(decl.name)) : [];
  return [...accessors, jvmNameOf(decl) ?? decl.name];
}
