import { type Decl, isCallable, membersNamed, NO_DECLS, type Unit, unitOf } from "../../linker/facts.js";
import { UNKNOWN, type Value } from "../../linker/values.js";
import { platformOf } from "../conditions.js";
import { isTestPath } from "../profile/files.js";
import { type CLinker, has, isInC, isInternal, isPrototype } from "./program.js";
import { bare, isStandard, sameType } from "./types.js";

/** The class or the namespace that a declaration with a qualified name belongs to. */
export function ownerValueOf(linker: CLinker, decl: Decl): Value {
  const [qualifier] = decl.bounds;
  const value = qualifier ? linker.step(UNKNOWN, () => linker.value(qualifier)) : UNKNOWN;
  return value.kind === "type" ? bare(value.of) : value;
}

/** The class that a member belongs to, wherever the member is written. */
export function classOf(linker: CLinker, decl: Decl): Decl | undefined {
  if (decl.bounds.length === 0) return decl.parent?.kind === "CLASS" && !has(decl, "friend") ? decl.parent : undefined;
  const owner = ownerValueOf(linker, decl);
  return owner.kind === "instance" ? owner.decl : undefined;
}

/** A pure virtual method may have a definition too. */
const isAnnounced = (decl: Decl): boolean => isPrototype(decl) || decl.modifiers.includes("abstract");

const isExternC = (decl: Decl): boolean => isInC(decl) && decl.kind === "FUNCTION";

/** Whether two declarations of one name are of the same function. */
export function sameSignature(linker: CLinker, a: Decl, b: Decl): boolean {
  if (!isCallable(a) || !isCallable(b)) return isCallable(a) === isCallable(b);
  if (a.parameters.length !== b.parameters.length) return false;
  if (has(a, "const") !== has(b, "const") || has(a, "special") !== has(b, "special")) return false;
  return a.parameters.every(({ type: left = "" }, index) => {
    const right = b.parameters[index]?.type ?? "";
    if (left === right) return true;
    if (/&*$/.exec(left)?.[0] !== /&*$/.exec(right)?.[0]) return false;
    const inputOf = (decl: Decl): Value => linker.inputsOf(decl)[index] ?? UNKNOWN;
    const [x, y] = left.endsWith("&") ? [inputOf(a), inputOf(b)] : [bare(inputOf(a)), bare(inputOf(b))];
    return sameType(x, y) ?? a.idTypes?.[index] === b.idTypes?.[index];
  });
}

/** Every declaration of the same name in the same class or namespace, in any file. */
function namesakesOf(linker: CLinker, decl: Decl): readonly Decl[] {
  const { index } = linker;
  const type = classOf(linker, decl);
  const owner = ownerValueOf(linker, decl);
  if (decl.receiver && !type && owner.kind !== "module") return NO_DECLS;
  const space = owner.kind === "module" ? owner.name : index.spaceOf(decl);
  const qualified = index.qualified(decl.name).filter((other) => {
    const value = ownerValueOf(linker, other);
    return type ? value.kind === "instance" && value.decl === type : value.kind === "module" && value.name === space;
  });
  const plain = type ? membersNamed(type, decl.name) : index.declared(space, decl.name);
  return [...plain, ...qualified].filter((other) => other.kind !== "NAMESPACE");
}

/** The definitions that a type or a function may have, in any file. */
function candidatesFor(linker: CLinker, decl: Decl): readonly Decl[] {
  return linker.fuel.remember(linker.index.definitions, decl, () => {
    const namesakes = namesakesOf(linker, decl);
    if (has(decl, "forward"))
      return namesakes.filter((it) => it.kind === decl.kind && it.visible && !has(it, "special"));
    const defined = namesakes.filter(
      (it) =>
        isCallable(it) === isCallable(decl) && /FUNC|METHOD|CONSTR|VARIABLE|FIELD/.test(it.kind) && !isAnnounced(it),
    );
    // C has no overloads, so there a name is enough. A header that reads as C may still be one of C++.
    const same = defined.filter((it) => (isExternC(it) && isExternC(decl)) || sameSignature(linker, decl, it));
    if (same.length > 0) return same;
    const others = namesakes.filter((it) => it !== decl && isAnnounced(it) && !sameSignature(linker, decl, it));
    return defined.filter(
      (it) =>
        it.parameters.length === decl.parameters.length &&
        has(it, "const") === has(decl, "const") &&
        (it.receiver !== "" || isInC(it) || isInC(decl)) &&
        !others.some((other) => sameSignature(linker, other, it)),
    );
  });
}

const preferring = (decls: readonly Decl[], test: (decl: Decl) => boolean): readonly Decl[] =>
  decls.length > 1 && decls.some(test) ? decls.filter(test) : decls;

/** What the linker of the compiler would join a use in a file to: one definition, or one for each build. */
export function definitionsOf(linker: CLinker, decl: Decl, from: Unit): readonly Decl[] {
  const { index } = linker;
  const isDeclaration = isPrototype(decl) || has(decl, "forward");
  if (isStandard(decl) || has(decl, "unnamed")) return [decl];
  const all = candidatesFor(linker, decl);
  const seen = index.visible(all, from);
  if (seen.some((it) => index.isBuilt(it, from))) return seen;
  const shared = all.filter((it) => !seen.includes(it) && !isInternal(it) && !isInternal(decl));
  if (shared.length + seen.length === 0) return isDeclaration ? index.around(all, from) : [decl];
  const platform = platformOf(from.path);
  const tests: ((it: Decl) => boolean)[] = [
    (it) => unitOf(it).repo === unitOf(decl).repo,
    (it) => !platform || (platformOf(unitOf(it).path) ?? platform) === platform,
    (it) => index.includes.areCompiledTogether(unitOf(it), unitOf(decl)),
    (it) => isTestPath(from.path) || !isTestPath(unitOf(it).path),
  ];
  return [...tests.reduce(preferring, shared), ...seen];
}

/** The prototypes of a definition. */
export function prototypesOf(linker: CLinker, decl: Decl): Decl[] {
  const { index } = linker;
  const isDeclaredBy = (other: Decl): boolean => {
    if (!isAnnounced(other) || !candidatesFor(linker, other).includes(decl)) return false;
    if (index.includes.sightOf(unitOf(decl)).has(unitOf(other))) return true;
    return definitionsOf(linker, other, unitOf(other)).includes(decl);
  };
  const namesakes = namesakesOf(linker, decl);
  if (decl.kind === "FIELD") return namesakes.filter((other) => other.kind === "FIELD" && !other.receiver);
  return isPrototype(decl) ? [] : namesakes.filter(isDeclaredBy);
}
