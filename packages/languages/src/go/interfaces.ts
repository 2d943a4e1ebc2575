import { append } from "@codereach/model";
import { allMembers, type Decl, isType, unitOf } from "../linker/facts.js";
import type { Linker } from "../linker/linker.js";
import type { Relation } from "../linker/rules.js";
import { argsOf, sameOrigin, UNKNOWN, type Value } from "../linker/values.js";
import { isExported } from "./context.js";
import type { GoPackages } from "./packages.js";

type GoLinker = Linker<GoPackages>;
type MethodSet = Map<string, Decl>;

interface Interfaces {
  /** Each under one of its methods' names, so that a type is tried only against those that it might satisfy. */
  byMethod: Map<string, { decl: Decl; methods: MethodSet }[]>;
  satisfied: Map<Decl, Satisfaction[]>;
}

interface Satisfaction {
  contract: Decl;
  pairs: [own: Decl, required: Decl][];
}

const indexes = new WeakMap<GoLinker, Interfaces>();

/** The methods of a type, promoted ones included. */
function methodSet(linker: GoLinker, type: Decl): MethodSet {
  const methods: MethodSet = new Map();
  const hidden = new Set<string>();
  const lineage = linker.lineage(type);
  for (const [index, ancestor] of lineage.entries()) {
    if (ancestor.kind !== "instance") continue;
    const declared = [...(linker.index.methods(ancestor.decl)?.values() ?? [])].flat();
    // `type A B` has the fields of B but not its declared methods.
    const own = type.kind === "TYPE" && index === 1 ? [] : declared;
    for (const decl of [...own, ...allMembers(ancestor.decl)]) {
      if (decl.kind === "METHOD" && !hidden.has(decl.name)) methods.set(decl.name, decl);
      hidden.add(decl.name);
    }
  }
  return methods;
}

function indexInterfaces(linker: GoLinker): Interfaces {
  const byMethod: Interfaces["byMethod"] = new Map();
  for (const unit of linker.program.units) {
    for (const decl of unit.decls) {
      if (decl.kind !== "INTERFACE" || (unit.place !== "own" && !decl.visible)) continue;
      const methods = methodSet(linker, decl);
      const [longest] = [...methods.keys()].sort((a, b) => b.length - a.length);
      if (longest) append(byMethod, longest, { decl, methods });
    }
  }
  return { byMethod, satisfied: new Map() };
}

function identical(a: Value, b: Value): boolean {
  if (a.kind === "variable" || b.kind === "variable") return true;
  const parts = (): boolean =>
    argsOf(a).length === argsOf(b).length &&
    argsOf(a).every((arg, index) => identical(arg, argsOf(b)[index] ?? UNKNOWN));
  if (a.kind === "instance" && b.kind === "instance") return sameType(a.decl, b.decl) && parts();
  if (a.kind === "native" && b.kind === "native") return a.name === b.name && parts();
  return a.kind === "foreign" && b.kind === "foreign" && sameOrigin(a, b) && parts();
}

const packageOf = (decl: Decl): string => {
  const { repo, path, head } = unitOf(decl);
  return `${repo}\n${path.replace(/[^/]*$/, "")}\n${head.module}`;
};

/** Build variants of a type are one type, and types without a name are compared by their members' names. */
const sameType = (a: Decl, b: Decl): boolean =>
  a === b ||
  (a.name === b.name &&
    (a.name
      ? packageOf(a) === packageOf(b)
      : `${[...(a.members?.keys() ?? [])]}` === `${[...(b.members?.keys() ?? [])]}`));

const writtenTypes = ({ parameters, traits }: Decl): string[] =>
  [...parameters.map(({ type }) => type ?? ""), ...traits].map((type) => type.replace(/\w+\./g, ""));

const withoutMarks = (type: string): string => type.replace(/\*|<-|(?<=\[)\d+(?=\])|\s/g, "");

/** Values know nothing of pointers, directions and lengths, so those are compared as written. */
function differInMarks(own: Decl, required: Decl): boolean {
  const wanted = writtenTypes(required);
  return writtenTypes(own).some((type, index) => {
    const other = wanted[index] ?? "";
    return type.replaceAll(" ", "") !== other.replaceAll(" ", "") && withoutMarks(type) === withoutMarks(other);
  });
}

function fits(linker: GoLinker, own: Decl, required: Decl): boolean {
  if (own === required) return true;
  if (own.inputs.length !== required.inputs.length || own.parameters.at(-1)?.rest !== required.parameters.at(-1)?.rest)
    return false;
  if (!isExported(own.name) && packageOf(own) !== packageOf(required)) return false;
  if (!required.parent?.typeParameters.length && differInMarks(own, required)) return false;
  const wanted = linker.inputsOf(required);
  const stars = (decl: Decl, index: number): boolean => decl.parameters[index]?.type?.startsWith("*") ?? false;
  const sameInput = (input: Value, index: number): boolean =>
    wanted[index]?.kind === "variable" ||
    (identical(input, wanted[index] ?? UNKNOWN) && stars(own, index) === stars(required, index));
  return linker.inputsOf(own).every(sameInput) && identical(linker.valueOf(own), linker.valueOf(required));
}

function satisfactions(linker: GoLinker, type: Decl): Satisfaction[] {
  const index = indexes.get(linker) ?? indexInterfaces(linker);
  indexes.set(linker, index);
  const known = index.satisfied.get(type);
  if (known) return known;
  const own = methodSet(linker, type);
  const embedsForeign = (decl: Decl): boolean => linker.lineage(decl).some(({ kind }) => kind === "foreign");
  const found: Satisfaction[] = [];
  for (const { decl: contract, methods } of [...own.keys()].flatMap((name) => index.byMethod.get(name) ?? [])) {
    if (methods.size > own.size || contract === type) continue;
    // A struct is in no set of basic types.
    if (type.kind === "CLASS" && contract.traits.includes("constraint") && !contract.value) continue;
    // An embedded interface without source asks for at least one more method.
    if (methods.size === own.size && embedsForeign(contract) && !embedsForeign(type)) continue;
    const pairs = [...methods.values()].flatMap((required): Satisfaction["pairs"] => {
      const method = own.get(required.name);
      return method && fits(linker, method, required) ? [[method, required]] : [];
    });
    if (pairs.length === methods.size) found.push({ contract, pairs });
  }
  index.satisfied.set(type, found);
  return found;
}

/** Which interfaces a type satisfies, or which of their methods a method provides. */
export function structuralRelations(linker: GoLinker, decl: Decl): Relation[] {
  const receiver = decl.receiver ? linker.index.declared(unitOf(decl), decl.receiver).find(isType) : undefined;
  const owner = receiver ?? (decl.kind === "METHOD" && decl.parent?.kind === "INTERFACE" ? decl.parent : undefined);
  if (owner) {
    // An interface's method overrides only those of the interfaces that it embeds.
    const pairs = satisfactions(linker, owner).flatMap(({ contract, pairs }) =>
      owner.kind !== "INTERFACE" || linker.asInstanceOf(linker.lineage(owner)[0] ?? UNKNOWN, contract) ? pairs : [],
    );
    return pairs
      .filter(([own, required]) => own.name === decl.name && required !== decl)
      .map(([, to]) => ({ kind: "OVERRIDES", to }));
  }
  if ((decl.kind !== "CLASS" && decl.kind !== "TYPE") || decl.traits.includes("alias")) return [];
  return satisfactions(linker, decl).flatMap(({ contract, pairs }): Relation[] => [
    { kind: "IMPLEMENTS", to: contract },
    ...pairs
      .filter(([own]) => own.receiver && !linker.index.methods(decl)?.has(own.name) && unitOf(own).place === "own")
      .map(([from, to]): Relation => ({ kind: "OVERRIDES", from, to })),
  ]);
}
